// Parses form bodies leniently. `Response.formData` rejects a form that is truncated or has bare line feeds, which
// captured forms often do.

interface FormBody {
  /** The body as text. A binary body has one character for each byte. */
  readonly text: string;
  readonly bytes: Uint8Array;
}

export interface FormField {
  readonly name: string;
  readonly value: string;
  readonly fileName?: string;
  readonly type?: string;
  /** The size in bytes. It is set only for a file, or for a value that is binary or too long to show. */
  readonly size?: number;
}

export const MAX_FORM_FIELDS = 5000;
/** A longer value is not decoded. It is probably a file, and decoding it would freeze the dashboard. */
const MAX_VALUE = 2 ** 20;

/** Parses a URL-encoded form. */
export function formFields(text: string): FormField[] {
  return text
    .split('&', MAX_FORM_FIELDS)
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

function partAt({ text, bytes }: FormBody, isBinary: boolean, [start, end]: [number, number]): FormField {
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

/** Parses a multipart form. The boundary is read from the body, because some exporters omit it from the type. */
export function multipartFields(content: FormBody, isBinary: boolean): FormField[] {
  const { text } = content;
  const first = /^--[^\r\n]+/m.exec(text.slice(0, 10_000));
  const fields: FormField[] = [];
  if (!first) return fields;
  const delimiter = `\n${first[0].trimEnd()}`;
  let start = first.index + first[0].length;
  while (start < text.length && !text.startsWith('--', start) && fields.length < MAX_FORM_FIELDS) {
    const next = text.indexOf(delimiter, start);
    const end = next < 0 ? text.length : next - Number(text.charAt(next - 1) === '\r');
    fields.push(partAt(content, isBinary, [start, end]));
    start = next < 0 ? text.length : next + delimiter.length;
  }
  return fields;
}
