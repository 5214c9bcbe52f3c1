import { type Json, parseJson } from '../base/json.ts';
import { matchAt, stringEnd } from '../base/scan.ts';

const TOKEN = /"|-?\d[\d.eE+-]*/g;
/**
 * Matches the line of script that Google and others put before JSON, so that another site cannot load it as a script.
 */
export const JSON_GUARD: RegExp = /^\uFEFF?(?:\)\]\}',?|while\(1\);|for ?\(;;\);)?/;

/**
 * Parses a body as JSON. Integers too large for a double become strings, because a rounded id would mislead the reader.
 */
export function parseJsonBody(body: string): Json | undefined {
  const text = body.replace(JSON_GUARD, '');
  if (!/\d{16}/.test(text)) return parseJson(text);
  let exact = '';
  let copied = 0;
  for (let token = matchAt(TOKEN, text, 0); token; ) {
    const end = token[0] === '"' ? stringEnd(text, token.index) + 1 : token.index + token[0].length;
    if (/^-?\d+$/.test(token[0]) && !Number.isSafeInteger(Number(token[0]))) {
      exact += `${text.slice(copied, token.index)}"${token[0]}"`;
      copied = end;
    }
    token = matchAt(TOKEN, text, end);
  }
  return parseJson(exact + text.slice(copied));
}
