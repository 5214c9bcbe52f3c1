// A lenient parser for form bodies. `Response.formData` rejects forms that are truncated or have bare line feeds, which
// is common in captures.

import type { Span } from '../text/find.ts';
import type { Decoded } from './decode.ts';

export interface Field {
  readonly name: string;
  readonly value: string;
  readonly fileName?: string;
  readonly type?: string;
  /** The size in bytes, for a part that is a file or is not text. */
  readonly size?: number;
}

export const MAX_FIELDS = 5000;
/** Longer values are not decoded. They are probably files, and decoding them would block the page. */
const MAX_VALUE = 2 ** 20;

export function formFields(text: string): Field[] {
  return text
    .split('&', MAX_FIELDS)
    .flatMap((pair) =>
      Array.from(new URLSearchParams(`&${pair.slice(0, MAX_VALUE)}`), ([name, value]) =>
        pair.length > MAX_VALUE ? { name, value: '', size: pair.length - pair.indexOf('=') - 1 } : { name, value },
      ),
    );
}

function parameterOf(head: string, name: string): string | undefined {
  const [, quoted, bare] = new RegExp(`;\\s*${name}=(?:"((?:\\\\"|[^"\\r\\n])*)"|([^;\\s]+))`, 'i').exec(head) ?? [];
  return quoted?.replaceAll('\\"', '"') ?? bare;
}

function partAt({ text, bytes }: Decoded, isBinary: boolean, [start, end]: Span): Field {
  const read = (from: number, to: number): string =>
    isBinary ? new TextDecoder().decode(bytes.subarray(from, to)) : text.slice(from, to);
  const gap = /\r?\n\r?\n/.exec(text.slice(start, Math.min(end + 2, start + 10_000)));
  const from = gap ? Math.min(start + gap.index + gap[0].length, end) : end;
  const head = read(start, Math.min(from, start + 10_000));
  const fileName = parameterOf(head, 'filename');
  const value = end - from > MAX_VALUE ? undefined : read(from, end);
  const isText = value !== undefined && !value.includes('\0') && !(isBinary && value.includes('\uFFFD'));
  const size = (): number => (isBinary ? end - from : new Blob([text.slice(from, end)]).size);
  return {
    name: parameterOf(head, 'name') ?? '',
    value: isText ? value : '',
    fileName,
    type: /^content-type:[ \t]*(.+)/im.exec(head)?.[1],
    size: isText && fileName === undefined ? undefined : size(),
  };
}

/**
 * Parses a multipart body. The boundary is taken from the body, because some programs record the content type without
 * it.
 */
export function multipartFields(content: Decoded, isBinary: boolean): Field[] {
  const { text } = content;
  const first = /^--[^\r\n]+/m.exec(text.slice(0, 10_000));
  const fields: Field[] = [];
  if (!first) return fields;
  const delimiter = `\n${first[0].trimEnd()}`;
  let start = first.index + first[0].length;
  while (start < text.length && !text.startsWith('--', start) && fields.length < MAX_FIELDS) {
    const next = text.indexOf(delimiter, start);
    const end = next < 0 ? text.length : next - Number(text.charAt(next - 1) === '\r');
    fields.push(partAt(content, isBinary, [start, end]));
    start = next < 0 ? text.length : next + delimiter.length;
  }
  return fields;
}

export interface FieldList {
  /** The searchable text, which has each field's name, file name and value on separate lines. */
  readonly text: string;
  readonly rows: { readonly field: Field; readonly name: Span; readonly fileName: Span; readonly value: Span }[];
}

export function listFields(fields: readonly Field[]): FieldList {
  let text = '';
  const add = (piece = ''): Span => {
    text += `${piece}\n`;
    return [text.length - piece.length - 1, text.length - 1];
  };
  const rows = fields.map((field) => ({
    field,
    name: add(field.name),
    fileName: add(field.fileName),
    value: add(field.value),
  }));
  return { text, rows };
}
