// Finds secrets that have no quotes around them, in queries, fragments, forms, multipart bodies, header dumps and
// settings files.

import { matchAt } from '../../base/scan.ts';
import { isExpression } from '../code/expressions.ts';
import { unescapeAs } from '../escapes.ts';
import type { Search } from '../search.ts';
import { isPlainWords, UNGUESSABLE_LENGTH } from '../values.ts';
import { claim, claimNamed } from './claim.ts';
import type { NameMatch } from './name-match.ts';

const PAIRS = { url: /[?&#]([^?&#=]{1,200})=([^&#]*)/g, form: /(?:^|&)([^&=]{1,200})=([^&\r\n]*)/g };
const EQUALS = /\]?=(?![=>])/y;
const VALUES = {
  url: /[^&#]*/y,
  form: /[^&\r\n]*/y,
  path: /[^&#;?/]*/y,
  link: /[^&#;\s"'`<>\\]*/y,
  // In a settings file or a connection string, `#` and `&` are part of the value unless another pair follows.
  word: /[^;\s"'`<>\\]*?(?=&[\w.%+[\]-]{1,80}=|[;\s"'`<>\\]|$)/y,
  line: /[^\r\n"<]*?(?=[&; ] ?[\w.%+[\]-]{1,80}=| #|; |[\r\n"<]|$)/y,
};
/** Matches the text before a parameter's name, including a nested name such as `user[password]`. */
const AFTER_SEPARATOR = /(?:^|[?#]|(?<!&)&|&amp;)(?:[\w.-]*(?:\[\w*\])*\[)?$/;
const LINE_START = /(?:^|\n)[ \t]*(?:- |[<>] |export |\[)?$/;
const LINE_SEPARATOR = /\]?[ \t]{0,40}(?::|=>|=(?!=))[ \t]{0,200}/y;
const PART_HEADERS = /[^\r\n]{0,400}(?:\r?\n[^\r\n]{1,400}){0,8}\r?\n\r?\n/y;
const PART_END = /\r?\n--/g;
const RESCAN_LIMIT = 512;

/** Finds secrets in the parameters of a URL or form. Names are decoded first, as `user%5Bpassword%5D` requires. */
export function findInPairs(search: Search): void {
  const { text, format, names } = search;
  if ((format !== 'url' && format !== 'form') || !text.includes('=')) return;
  for (const { 0: pair, 1: name = '', 2: value = '', index } of text.matchAll(PAIRS[format])) {
    const rule = names.ruleFor(unescapeAs('%', name));
    const end = index + pair.length;
    if (rule) claim(search, rule, { start: end - value.length, end, escapes: '%', isParameter: true });
  }
}

function valuePattern({ search: { format }, before, rule }: NameMatch, inCode: boolean): RegExp {
  if (format === 'url' || format === 'form') return VALUES[before.endsWith(';') ? 'path' : format];
  if ((inCode && !before.endsWith(';')) || format === 'decoded pairs' || /[?#&[]$|&amp;$/.test(before))
    return VALUES.link;
  const mayHaveSpaces = rule.kind === 'password' || rule.kind === 'secret';
  return mayHaveSpaces && LINE_START.test(before) ? VALUES.line : VALUES.word;
}

/** Reads `name=value` in any kind of text. */
export function readParameter(nameMatch: NameMatch): number | undefined {
  const { search, rule, before } = nameMatch;
  const equals = !nameMatch.quoted && matchAt(EQUALS, search.text, nameMatch.end);
  if (!equals) return undefined;
  const inCode = search.inCode(nameMatch.start);
  const isParameter = AFTER_SEPARATOR.test(before) || /["'`]$/.test(before);
  // After a semicolon in code, a capital letter distinguishes part of a connection string from a statement.
  if (!isParameter && inCode && !(before.endsWith(';') && /^[A-Z][a-z]/.test(nameMatch.name))) return undefined;
  const start = nameMatch.end + equals[0].length;
  const isWhole = search.format === 'url' || search.format === 'form';
  if (!isWhole && search.received && !/[?&#]$/.test(before) && isExpression(search.text, start, before)) return start;
  let value = matchAt(valuePattern(nameMatch, inCode), search.text, start)?.[0] ?? '';
  if (!isWhole && !isParameter && rule.kind !== 'password') value = value.replace(/,.*|[).]{1,3}$/, '');
  else if (!isWhole && /\([^)]*$/.test(before) && !value.includes('(')) value = value.replace(/[,)]$/, '');
  const end = start + value.length;
  // Minified code such as `a?token=b.c:d` is not a query.
  const isCode = inCode && !/["'`&]$/.test(before) && value.length < UNGUESSABLE_LENGTH && /[(){}[\]:,|.]/.test(value);
  if (!isCode) claim(search, rule, { start, end, escapes: '%', isParameter });
  return value.length > RESCAN_LIMIT ? end : start;
}

/**
 * Returns whether this is a GraphQL variable, which is declared as `$password: String` and used as `password:
 * $password`.
 */
function isGraphqlVariable({ search, before, start }: NameMatch, value: string): boolean {
  const variable = /^\$\w+/.exec(value)?.[0];
  return (
    before.endsWith('$') ||
    (variable !== undefined && search.text.slice(Math.max(start - 2000, 0), start).includes(`${variable}:`))
  );
}

/**
 * Reads `Name: value` on its own line. Inside a sentence, it reads one word after the name if that word is not plain
 * text.
 */
export function readLine(nameMatch: NameMatch): number | undefined {
  const { search, rule, before } = nameMatch;
  const { text } = search;
  const separator = !nameMatch.quoted && matchAt(LINE_SEPARATOR, text, nameMatch.end);
  if (!separator || search.format === 'url' || search.inCode(nameMatch.start)) return undefined;
  const start = nameMatch.end + separator[0].length;
  if (search.received && isExpression(text, start, before)) return start;
  const isLine = LINE_START.test(before);
  const isHeader = rule.syntax !== undefined || /^x-/i.test(nameMatch.name);
  const pattern = isLine ? /[^\r\n<]*/y : isHeader ? /\w+ \\?["'][^\s"'\\]+|[^\r\n<"'\\]*/y : /[^\s<"'\\,;)]*/y;
  const value = matchAt(pattern, text, start)?.[0] ?? '';
  const isValue = isLine ? !/^[|>{[]|[,{(]$/.test(value) : value.length >= 6 && !isPlainWords(value);
  if (isValue && !isGraphqlVariable(nameMatch, value))
    claimNamed(search, nameMatch.name, rule, { start, end: start + value.length });
  return value.length > RESCAN_LIMIT ? start + value.length : start;
}

/** Reads one part of a multipart form. */
export function readPart(nameMatch: NameMatch): number | undefined {
  const { search, rule } = nameMatch;
  if (!/form-data;\s*name=(?:"[^"\r\n]*)?$/i.test(nameMatch.before)) return undefined;
  const headers = matchAt(PART_HEADERS, search.text, nameMatch.end);
  if (!headers) return nameMatch.end;
  const start = nameMatch.end + headers[0].length;
  const end = matchAt(PART_END, search.text, start)?.index ?? search.text.length;
  claim(search, rule, { start, end, isParameter: true });
  return end - start > RESCAN_LIMIT ? end : start;
}
