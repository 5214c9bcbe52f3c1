// The slow part of reading a body. A large one goes through this in a worker.
import { JSON_GUARD } from '@harken/analyzer/syntax';
import { indexValues } from '../json/value-index.ts';

export interface Encoded {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly isBinary: boolean;
}

export interface Decoded {
  /** Of a binary body, one character for each byte. */
  readonly text: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** If it is a JSON object or array. */
  readonly valueIndex?: Int32Array<ArrayBuffer>;
}

/** Judged by the text, since JSON is often sent under another type. */
export function startsAsJson(text: string): boolean {
  return /^\s*[[{]/.test(text.slice(0, 1000).replace(JSON_GUARD, ''));
}

export function decode({ bytes, isBinary }: Encoded): Decoded {
  // A byte-order mark stays, so that offsets here are those of the service.
  const text = new TextDecoder(isBinary ? 'latin1' : 'utf-8', { ignoreBOM: true }).decode(bytes);
  return { text, bytes, valueIndex: !isBinary && startsAsJson(text) ? indexValues(text) : undefined };
}
