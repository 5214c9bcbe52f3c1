// Recovers the bytes of a binary body that a capture has as text, and converts edited bytes back to that form.
import { isUtf8 } from '#platform';
import { type Body, contentOf } from '../entry.ts';
import { LOST_BYTE } from './tree.ts';

export interface StoredBytes {
  readonly bytes: Buffer;
  readonly isDamaged: boolean;
  toBody(bytes: Buffer): Body;
}

const LOST = '\uFFFD';
const asBinary = (bytes: Buffer): Body => ({ state: 'binary', bytes });
const asText = (text: string): Body => ({ state: 'text', text });

/** gRPC-web's text form pads each chunk on its own, so one call of a base64 decoder would stop after the first. */
function fromBase64(text: string): StoredBytes[] {
  if (/[^\w+/=\s-]/.test(text)) return [];
  const bytes = Buffer.concat(Array.from(text.matchAll(/[^=]+/g), ([chunk]) => Buffer.from(chunk, 'base64')));
  return [{ bytes, isDamaged: false, toBody: (edited) => asText(edited.toString('base64')) }];
}

/** Playwright and others decode a body as UTF-8, which turns each byte that is not valid into U+FFFD. */
function fromDamaged(text: string): StoredBytes {
  const marked = Buffer.from(text).toString('latin1').replaceAll('\xef\xbf\xbd', String.fromCharCode(LOST_BYTE));
  return { bytes: Buffer.from(marked, 'latin1'), isDamaged: true, toBody: (edited) => asText(edited.toString()) };
}

/** Returns the bytes that a body may stand for, the likeliest first. */
export function storedBytesOf(body: Body, isBase64 = false): StoredBytes[] {
  const decoded = isBase64 ? fromBase64(contentOf(body)) : [];
  if (decoded.length > 0) return decoded;
  if (body.state === 'binary') return [{ bytes: body.bytes, isDamaged: false, toBody: asBinary }];
  if (body.state !== 'text') return [];
  const { text } = body;
  const toBody = (edited: Buffer): Body => (isUtf8(edited) ? asText(edited.toString()) : asBinary(edited));
  const asUtf8 = { bytes: Buffer.from(text), isDamaged: false, toBody };
  if (text.includes(LOST)) return [fromDamaged(text), asUtf8];
  // Firefox and Chrome write each byte as one character.
  const mayBeLatin1 = asUtf8.bytes.length > text.length && !/[\u0100-\uffff]/.test(text);
  return mayBeLatin1 ? [asUtf8, { bytes: Buffer.from(text, 'latin1'), isDamaged: false, toBody: asBinary }] : [asUtf8];
}
