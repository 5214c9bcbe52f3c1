// Text bodies are stored decoded. This module records their original encoding, and converts them back to the original
// bytes.
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { objectOf } from '../base/json.ts';
import { type Entry, headerValue, type Side, type SideName } from './entry.ts';
import { isTextType } from './mime.ts';

export interface TextEncoding {
  /** A lower-case name from the Encoding Standard, or `iso-8859-1` for one byte per character. */
  readonly charset: string;
  /** True if the bytes began with a byte-order mark, which the stored text does not include. */
  readonly hasBom: boolean;
}

export const UTF8: TextEncoding = { charset: 'utf-8', hasBom: false };
export const BOM = '\uFEFF';

const CONTENT_FIELDS = { request: 'postData', response: 'content' } as const;
const MULTIBYTE = /^(?:big5|euc-|gb|iso-2022-jp|shift_jis)/;

export function declaredCharset(contentType: string | null | undefined): string {
  const label = contentType && /charset="?([\w-]+)/i.exec(contentType)?.[1];
  return (label && isTextType(contentType) && normalizeEncoding(label)) || 'utf-8';
}

export const charsetOfSide = ({ headers, mimeType }: Side): string =>
  declaredCharset(headerValue(headers, 'content-type') ?? mimeType);

/** Returns a body's encoding. An encoding recorded in the entry's `extras` takes priority over the Content-Type. */
export function encodingOf(entry: Entry, side: SideName): TextEncoding {
  const { _charset, _bom } = objectOf(objectOf(entry.extras?.[side])[CONTENT_FIELDS[side]]);
  return { charset: typeof _charset === 'string' ? _charset : charsetOfSide(entry[side]), hasBom: _bom === true };
}

/** Returns the entry's `extras`, updated if necessary so that `encodingOf` returns this encoding. */
export function extrasWithEncoding(entry: Entry, side: SideName, { charset, hasBom }: TextEncoding): Entry['extras'] {
  const known = encodingOf(entry, side);
  if (known.charset === charset && known.hasBom === hasBom) return entry.extras;
  const fields = objectOf(entry.extras?.[side]);
  const content = { ...objectOf(fields[CONTENT_FIELDS[side]]), _charset: charset, _bom: hasBom };
  return { ...entry.extras, [side]: { ...fields, [CONTENT_FIELDS[side]]: content } };
}

/** Encodes a text. Returns undefined if the charset is unknown or cannot represent one of the characters. */
export function encodeExactly(text: string, { charset, hasBom }: TextEncoding): Buffer | undefined {
  const whole = hasBom && !text.startsWith(BOM) ? BOM + text : text;
  if (charset === 'utf-8') return Buffer.from(whole);
  if (charset === 'utf-16le') return Buffer.from(whole, 'utf16le');
  if (charset === 'utf-16be') return Buffer.from(whole, 'utf16le').swap16();
  try {
    return Buffer.from((MULTIBYTE.test(charset) ? createMultibyteEncoder : createSinglebyteEncoder)(charset)(whole));
  } catch {
    return undefined;
  }
}

/**
 * Encodes a text, and falls back to UTF-8. If the declared charset cannot represent the text, that declaration must
 * have been wrong.
 */
export function encodeText(text: string, encoding: TextEncoding): Buffer {
  return encodeExactly(text, encoding) ?? Buffer.from(text);
}

/** Returns the body's bytes as they were sent, but decompressed and with handles in place of secrets. */
export function bytesOfBody(entry: Entry, side: SideName): Buffer {
  const { body } = entry[side];
  if (body.state === 'binary') return body.bytes;
  return body.state === 'text' ? encodeText(body.text, encodingOf(entry, side)) : Buffer.alloc(0);
}
