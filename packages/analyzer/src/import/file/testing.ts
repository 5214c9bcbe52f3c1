import { type Json, textOf } from '../../base/json.ts';

/** Returns the bytes of a body or a message in a HAR entry, for tests that write the entry in another format. */
export function sentBytes(text: Json | undefined, isBase64: boolean): Buffer {
  return Buffer.from(textOf(text), isBase64 ? 'base64' : 'utf8');
}
