// Learns and replaces the secrets in one body. A binary body that was decoded is searched value by value, and any other
// body as one text.
import { type Body, contentOf, type Header, type Side, withContent } from '../http/entry.ts';
import type { BinaryBody } from './binary-body.ts';
import type { BinaryParts } from './binary-entry.ts';
import type { TextContext } from './search.ts';
import { TEXT } from './text-context.ts';
import type { TextRedactor } from './text-redactor.ts';

/** Returns whether the body has a secret. */
export function learnBody(
  texts: TextRedactor,
  body: Body,
  decoded: BinaryBody | undefined,
  context: TextContext,
): boolean {
  return decoded ? decoded.learn(texts, context) : texts.learn(contentOf(body), context);
}

/** Returns the same body if nothing changes. */
export function redactBody(
  texts: TextRedactor,
  body: Body,
  decoded: BinaryBody | undefined,
  context: TextContext,
  sweepOnly: boolean,
): { body: Body; guessableGrowth: number } {
  if (decoded) return decoded.redact(texts, context, sweepOnly) ?? { body, guessableGrowth: 0 };
  const content = contentOf(body);
  const { text, guessableGrowth } = texts.redact(content, context, undefined, sweepOnly);
  return { body: text === content ? body : withContent(body, text), guessableGrowth };
}

/**
 * Replaces the message in a Connect URL if it has a secret. Like any other base64 it becomes one handle, which a replay
 * and generated code can restore.
 */
export function withoutSecretMessage(
  texts: TextRedactor,
  url: string,
  { query }: BinaryParts,
  context: TextContext,
): string {
  if (!query?.message.redact(texts, context, false)) return url;
  const value = decodeURIComponent(query.written);
  const { text: handle } = texts.redact(value, TEXT, ({ found }) => {
    found.push({ start: 0, end: value.length, kind: 'encoded', value, local: true });
    return true;
  });
  return url.replace(`message=${query.written}`, `message=${handle}`);
}

/**
 * Adjusts a body's recorded length to its redacted length. With the original length, anyone could compute the length of
 * the password in a form.
 */
export function growLength(side: Side, growth: number): void {
  const grown = ({ name, value }: Header): Header => ({ name, value: String(Math.max(Number(value) + growth, 0)) });
  side.headers = side.headers.map((header) =>
    /^content-length$/i.test(header.name) && /^\d+$/.test(header.value) ? grown(header) : header,
  );
  side.bodySize &&= Math.max(side.bodySize + growth, 0);
}
