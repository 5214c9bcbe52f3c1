// Parses the parts of a request as MockServer does, where that differs from how Harken shows them.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { type Entry, hasContent, headerValue } from '../http/entry.ts';
import { essenceOf } from '../http/mime.ts';
import { bytesOfBody, declaredCharset } from '../http/text-encoding.ts';
import type { Pair } from './pairs.ts';

/** MockServer treats a type as text if its name contains one of these words. */
const TEXT_TYPE = /json|xml|text|css|html|form|(?:java|ecma)script|wsdl|csv|yaml|graphql/;

/**
 * Returns the charset that MockServer decodes a body with. The default is Latin-1, except for JSON and XML. A
 * byte-order mark stays in the text.
 */
function charsetOf(type: string): string {
  const label = /charset="?([\w-]+)/i.exec(type)?.[1] ?? '';
  if (/^(?:iso-?8859-1|latin1)$/i.test(label)) return 'latin1';
  if (/^(?:us-)?ascii$/i.test(label)) return 'ascii';
  const charset = declaredCharset(`text/plain; charset=${label}`);
  if (charset !== 'utf-8' || /^utf-?8$/i.test(label)) return charset;
  return !type.includes('/') || /(?<!nd)json|xml/.test(essenceOf(type)) ? 'utf-8' : 'latin1';
}

/** Returns the text that a body matcher sees. For a binary type, that is the body in base64. */
export function bodyAsMatched(entry: Entry): string {
  if (!hasContent(entry.request.body)) return '';
  const type = headerValue(entry.request.headers, 'content-type') ?? entry.request.mimeType ?? '';
  const bytes = bytesOfBody(entry, 'request');
  if (type.includes('/') && !TEXT_TYPE.test(essenceOf(type))) return bytes.toString('base64');
  const charset = charsetOf(type);
  if (charset === 'ascii') return bytes.toString('latin1').replace(/[\x80-\xff]/g, '\uFFFD');
  return charset === 'latin1' ? bytes.toString('latin1') : new TextDecoder(charset, { ignoreBOM: true }).decode(bytes);
}

/**
 * Parses a query or form. MockServer drops all parameters if one escape is invalid, and ignores an `=` before a name.
 */
export function parametersIn(text: string): Pair[] {
  if (/%(?![\da-f]{2})/i.test(text)) return [];
  return [...new URLSearchParams(`?${text.replace(/(^|&)=+/g, '$1')}`)];
}

/**
 * Parses a Cookie header. MockServer keeps the spaces around `=`, and removes quotes only if the value both starts and
 * ends with a quote.
 */
export function cookiesIn(line: string): Pair[] {
  return line.split(';').flatMap((cookie): Pair[] => {
    const [, name, value = ''] = /^[\s,]*([^=]+)=(.*)$/s.exec(cookie) ?? [];
    if (name === undefined) return [];
    if (!value.startsWith('"')) return [[name, value]];
    return value.length > 1 && value.endsWith('"') ? [[name, value.slice(1, -1)]] : [];
  });
}
