// Prepares a captured request body so that a client can send it again.

import { sizeOf } from '../../base/json.ts';
import { formatOfType } from '../../http/binary/formats.ts';
import { type Entry, hasContent, headerValue } from '../../http/entry.ts';
import { essenceOf, isTextType } from '../../http/mime.ts';
import { bytesOfBody, encodeExactly, encodingOf, type TextEncoding } from '../../http/text-encoding.ts';
import { escapingRestorerOf } from './spellings.ts';
import { guessSyntax, isPlaceholder, type Syntax, type Template, templateFrom } from './template.ts';

export interface OutgoingBody {
  readonly content: Template;
  /** If true, each character of `content` represents one byte. */
  readonly isBinary: boolean;
  /** The text's original encoding. It is set only if that gives different bytes from plain UTF-8. */
  readonly encoding?: TextEncoding;
}

const EMPTY_FILE = /filename="[^"\r\n]+"\r\n(?:[^\r\n]+\r\n)?\r\n\r\n--/;

export function bodySyntax(type: string, text: string): Syntax {
  if (type.startsWith('multipart/')) return 'multipart';
  // Check the text as well as the type, because `curl -d` labels every body as a form.
  if (type.includes('json') || guessSyntax(text) === 'json') return 'json';
  if (type.includes('urlencoded')) return 'url';
  return /[/+]xml$/.test(type) ? 'xml' : 'plain';
}

/** Returns a note if the captured body visibly differs from the body that was sent. */
function damageOf({ request }: Entry, type: string, text: string, length: number): string | undefined {
  const isCompressed = headerValue(request.headers, 'content-encoding') !== undefined;
  // The lengths cannot be compared after redaction, because a handle and its secret differ in length.
  const sent =
    isCompressed || text.includes('REDACTED_') ? null : sizeOf(headerValue(request.headers, 'content-length'));
  if (sent === length) return undefined;
  if (text.includes('\uFFFD') && (sent !== null || !isTextType(type)))
    return 'The body is damaged: the program that saved the capture replaced the bytes that were not text. The code cannot send the original bytes.';
  if (/^multipart\//i.test(type) && EMPTY_FILE.test(text))
    return "A file in the form is empty: browsers leave a file's content out of a capture.";
  return sent
    ? `The code sends a body of ${length} bytes where ${sent} were sent, so the captured body is not exact.`
    : undefined;
}

export function bodyFor(entry: Entry, type: string, notes: string[]): OutgoingBody | undefined {
  const { body } = entry.request;
  if (!hasContent(body)) {
    if (body.state !== 'empty') notes.push(`The request's body is missing (${body.state}), so the code sends none.`);
    return undefined;
  }
  const isBinary = body.state === 'binary';
  const text = isBinary ? body.bytes.toString('latin1') : body.text;
  const syntax = bodySyntax(essenceOf(type), text);
  const content = escapingRestorerOf(entry)('body', templateFrom(text, syntax));
  const bytes = bytesOfBody(entry, 'request');
  const damage = damageOf(entry, type, text, bytes.length);
  if (damage) notes.push(damage);
  if (isBinary && syntax !== 'multipart' && !formatOfType(entry.request.mimeType) && content.some(isPlaceholder))
    notes.push("The body is binary and may encode a secret's length. Use a value of the same length as the original.");
  const isPlain = isBinary || bytes.equals(Buffer.from(text));
  return { content, isBinary, encoding: isPlain ? undefined : encodingOf(entry, 'request') };
}

/**
 * Converts the body to bytes in its original charset. Returns undefined for UTF-16 with a secret, because generated
 * code inserts a secret as single bytes.
 */
export function inOwnCharset({ content }: OutgoingBody, { charset, hasBom }: TextEncoding): OutgoingBody | undefined {
  if (charset.startsWith('utf-16') && content.some(isPlaceholder)) return undefined;
  const parts = content[0] !== undefined && isPlaceholder(content[0]) && hasBom ? ['', ...content] : content;
  const encode = (text: string, at: number): string =>
    encodeExactly(text, { charset, hasBom: hasBom && at === 0 })?.toString('latin1') ?? '';
  return { content: parts.map((part, at) => (isPlaceholder(part) ? part : encode(part, at))), isBinary: true };
}
