// Decodes and indexes a body. This is slow, so it runs in a worker for large bodies.
import { JSON_GUARD } from '@harken/analyzer/syntax';
import { indexValues } from '../json/value-index.ts';

export interface BodyBytes {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly isBinary: boolean;
}

export interface DecodedBody {
  /** The decoded text. For a binary body, it has one character per byte. */
  readonly text: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The result of `indexValues`, if the body is a JSON object or array. */
  readonly valueIndex?: Int32Array<ArrayBuffer>;
}

/** Checks the text rather than the content type, because JSON is often sent with another type. */
export function startsAsJson(text: string): boolean {
  return /^\s*[[{]/.test(text.slice(0, 1000).replace(JSON_GUARD, ''));
}

export function decode({ bytes, isBinary }: BodyBytes): DecodedBody {
  // Keep a byte-order mark, so that offsets here match the offsets that the service reports.
  const text = new TextDecoder(isBinary ? 'latin1' : 'utf-8', { ignoreBOM: true }).decode(bytes);
  return { text, bytes, valueIndex: !isBinary && startsAsJson(text) ? indexValues(text) : undefined };
}
