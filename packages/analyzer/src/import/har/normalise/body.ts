import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { decodeBuffer, getEncoding } from 'encoding-sniffer';
import { isUtf8 } from '#platform';
import { formatBytes } from '../../../base/format.ts';
import { type JsonObject, parseJson } from '../../../base/json.ts';
import { LEFT_OUT } from '../../../base/limits.ts';
import type { Body } from '../../../http/entry.ts';
import { isTextType } from '../../../http/mime.ts';
import { declaredCharset, type TextEncoding } from '../../../http/text-encoding.ts';
import type { Reader } from '../read/reader.ts';
import { inflate } from './inflate.ts';

export interface BodyContext {
  readonly reader: Reader;
  readonly index: number;
  readonly mimeType: string | null;
  readonly contentEncoding: string;
  /** The name of the program that wrote the file, in lower case. */
  readonly creator?: string;
}

/** A decoded body. `size` is its length in bytes after decoding, or null if that is unknown. */
export interface SizedBody {
  readonly body: Body;
  readonly size: number | null;
  /** The text's original encoding, if it is known. */
  readonly encoding?: TextEncoding;
}

const MAX_LAYERS = 4;
const BINARY_CONTROL = /[^\P{Cc}\t\n\r\f]/u;

/** Decodes base64, and returns undefined if the text is not valid. Node's own decoder accepts any text. */
export function strictBase64(text: string): Buffer | undefined {
  if (text.length % 4 === 0 && Buffer.byteLength(text) === text.length) {
    // The decoder skips invalid characters, so a result of the full length shows that there were none.
    const bytes = Buffer.from(text, 'base64');
    const padding = text.endsWith('==') ? 2 : Number(text.endsWith('='));
    if (bytes.length === (text.length / 4) * 3 - padding) return bytes;
  }
  const compact = text.replace(/[\r\n]+/g, '');
  const aligned = compact.length % 4 === 0 || (compact.length > 16 && compact.length % 4 !== 1);
  return aligned && /^[\w+/-]*={0,2}$/.test(compact) ? Buffer.from(compact, 'base64') : undefined;
}

function tooLarge({ reader, index }: BodyContext, size: number | null = null): SizedBody {
  reader.warnings.add(`A body over ${formatBytes(reader.limits.bodyBytes)} was left out`, index);
  return { body: { state: 'too large' }, size };
}

function bodyOfBytes(bytes: Buffer, mimeType: string | null): SizedBody {
  const textual = isTextType(mimeType);
  const charset = declaredCharset(mimeType);
  const marked = getBOMEncoding(bytes);
  // Decoding a picture only to learn that it is not text would take most of the time of reading it.
  if (charset === 'utf-8' && (marked ?? 'utf-8') === 'utf-8' && !isUtf8(bytes))
    return { body: { state: 'binary', bytes }, size: bytes.length };
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: charset, defaultEncoding: 'utf-8' });
  const isBinary = (text.includes('\uFFFD') && !isUtf8(bytes)) || (!textual && BINARY_CONTROL.test(text));
  if (isBinary) return { body: { state: 'binary', bytes }, size: bytes.length };
  const encoding = { charset: marked ?? charset, hasBom: marked !== null };
  return { body: { state: 'text', text }, size: bytes.length, encoding };
}

/**
 * Finds the charset in a page's `<meta charset>` or XML declaration. A browser decodes the page with it, and exports
 * only the decoded text.
 */
function encodingNamedIn(text: string, { mimeType, creator }: BodyContext): TextEncoding | undefined {
  if (!/html|xml/i.test(mimeType ?? '') || /charset=/i.test(mimeType ?? '') || creator?.includes('harken'))
    return undefined;
  const charset = getEncoding(Buffer.from(text.slice(0, 1024)), { defaultEncoding: 'utf-8' }).toLowerCase();
  return charset === 'utf-8' ? undefined : { charset, hasBom: false };
}

export async function decodeBytes(written: Buffer, context: BodyContext): Promise<SizedBody> {
  const { reader, index } = context;
  let bytes = written;
  for (let layer = 0; layer <= MAX_LAYERS; layer += 1) {
    if (bytes.length === 0) return { body: { state: 'empty' }, size: 0 };
    const inflated = isUtf8(bytes) ? undefined : await inflate(bytes, context.contentEncoding, reader.limits.bodyBytes);
    if (!inflated) return bodyOfBytes(bytes, context.mimeType);
    reader.sizeBudget.spendOnBodies(inflated.length);
    if (inflated.outcome === 'too large') return tooLarge(context);
    if (inflated.outcome === 'damaged') {
      reader.warnings.add('A compressed body is damaged, so only the part that could be decompressed was kept', index);
      if (inflated.length === 0) return { body: { state: 'not captured' }, size: null };
    }
    bytes = Buffer.concat(inflated.chunks);
  }
  reader.warnings.add(`A body that is compressed more than ${MAX_LAYERS} times was left out`, index);
  return { body: { state: 'not captured' }, size: null };
}

/** Decodes a body that may be a JSON list of chunks, as Polly.js writes it. Older versions of Polly.js use hex. */
function joinChunks(text: string, encoding: 'hex' | 'base64'): Buffer | undefined {
  const chunks = text.startsWith('["') ? parseJson(text) : [text];
  if (!Array.isArray(chunks)) return undefined;
  const decode = (chunk: string): Buffer | undefined =>
    encoding === 'hex' && /^[\da-f]*$/i.test(chunk) ? Buffer.from(chunk, 'hex') : strictBase64(chunk);
  const parts = chunks.map((chunk) => (typeof chunk === 'string' ? decode(chunk) : undefined));
  if (parts.length === 1) return parts[0];
  return parts.every((part) => part !== undefined) ? Buffer.concat(parts) : undefined;
}

/**
 * Decodes a body that was stored as base64, as hex or with one character per byte. Returns undefined if `text` is the
 * body itself.
 */
function encodedBytes(text: string, content: JsonObject, context: BodyContext): Buffer | undefined {
  const encoding = content.encoding ?? content._encoding;
  if (content._isBinary === true) return joinChunks(text, encoding === 'base64' ? 'base64' : 'hex');
  if (typeof encoding === 'string' && encoding.toLowerCase() === 'base64') {
    const bytes = joinChunks(text, 'base64');
    if (!bytes)
      context.reader.warnings.add('A body is labelled base64 but is not, and was read as text', context.index);
    return bytes;
  }
  // Firefox writes each byte of a gzipped body as one character.
  if (text.startsWith('\x1f\x8b')) return Buffer.from(text, 'latin1');
  const isUnlabelled =
    text.startsWith('H4sI') ||
    (/^(ey[JAI]|W3s)/.test(text) && /json/i.test(context.mimeType ?? '')) ||
    (text.length > 16 && /^(image|font|audio|video)\//i.test(context.mimeType ?? ''));
  return isUnlabelled ? strictBase64(text) : undefined;
}

/**
 * Reads a HAR `content` or `postData`. Returns undefined if it has no body, which may mean that the body was empty or
 * was not captured.
 */
export async function readBody(content: JsonObject, context: BodyContext): Promise<SizedBody | undefined> {
  const { reader, index } = context;
  const written = content.text ?? '';
  const text = typeof written === 'string' ? written : JSON.stringify(written);
  if (text === '') {
    if (typeof content._file !== 'string') return undefined;
    const bytes = await reader.container.attachment(content._file, reader.limits.bodyBytes);
    if (bytes === 'too large') return tooLarge(context);
    if (!bytes)
      reader.warnings.add(
        'A body is in a separate file that was not uploaded. Zip the HAR together with its files',
        index,
      );
    reader.sizeBudget.spendOnBodies(bytes?.length ?? 0);
    return bytes && decodeBytes(bytes, context);
  }
  const size = Buffer.byteLength(text);
  if (text === LEFT_OUT || size > reader.limits.bodyBytes) return tooLarge(context);
  const bytes = encodedBytes(text, content, context);
  if (bytes) return decodeBytes(bytes, context);
  const whole = text.toWellFormed();
  if (whole !== text)
    reader.warnings.add(
      'A body contains invalid Unicode (half of a surrogate pair), which was replaced with U+FFFD',
      index,
    );
  return {
    body: { state: 'text', text: whole },
    size,
    encoding: size === whole.length ? undefined : encodingNamedIn(whole, context),
  };
}
