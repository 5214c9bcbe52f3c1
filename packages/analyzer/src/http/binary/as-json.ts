// Writes a decoded body as JSON, for reading, searching and comparing.
import { parseJson } from '../../base/json.ts';
import { type Carrier, decodeBody } from './decode.ts';
import type { Value } from './tree.ts';
import { packedVarints } from './varint.ts';

const LONGEST_PACKED = 1024;

function bytesJson(text: string, mayBePacked: boolean): string {
  const bytes = Buffer.from(text, 'latin1');
  const packed = mayBePacked && bytes.length <= LONGEST_PACKED ? packedVarints(bytes) : undefined;
  return JSON.stringify({ base64: bytes.toString('base64'), packed });
}

function nameJson(name: Value): string {
  const json = jsonOf(name);
  if (json.startsWith('"')) return json;
  // A name that is itself a list or a map loses its quotes, because escaping them at each level would double its size.
  return JSON.stringify(json.replace(/["\\]/g, ''));
}

export function jsonOf(value: Value, isInMessage = false): string {
  switch (value.kind) {
    case 'fixed':
      return value.json;
    case 'list':
      return `[${value.items.map((item) => jsonOf(item, isInMessage)).join(',')}]`;
    case 'map':
    case 'message': {
      const isMessage = value.kind === 'message';
      return `{${value.members.map(([name, item]) => `${nameJson(name)}:${jsonOf(item, isMessage)}`).join(',')}}`;
    }
    case 'bytes':
      return bytesJson(value.text, isInMessage);
    case 'number':
      return Number.isSafeInteger(Number(value.text)) ? value.text : `"${value.text}"`;
    default:
      return value.kind === 'json' && parseJson(value.text) !== undefined ? value.text : JSON.stringify(value.text);
  }
}

/** Returns a binary body as JSON, or undefined if it is in none of the binary formats. */
export function decodedJson(carrier: Carrier): string | undefined {
  const decoded = decodeBody(carrier);
  return decoded && jsonOf(decoded.value);
}

export interface DecodedText {
  readonly text: string;
  readonly format: string;
  /** Sentences that tell a reader how far to trust the text. */
  readonly notes: string[];
}

export function decodedText(carrier: Carrier): DecodedText | undefined {
  const decoded = decodeBody(carrier);
  if (!decoded) return undefined;
  const { format, value, isPartial, stored } = decoded;
  const notes = [
    !format.hasNames &&
      'Protobuf is decoded without a schema, so the keys are field numbers and the types are guesses.',
    stored.isDamaged && 'The program that saved the capture lost the bytes that were not text. Numbers may be wrong.',
    isPartial && 'The body is cut off, damaged or very large, so only a part of it is decoded.',
  ];
  return { text: jsonOf(value), format: format.name, notes: notes.filter((note) => typeof note === 'string') };
}
