import { asciiLiteral, forBytes, type Pattern, toPosix } from '@harken/analyzer';
import type { Fragment, Transaction } from './transaction.ts';

/** Under the C collation, so that the database's locale has no say in case or in what a word is. */
export function matches(sql: Transaction, text: Fragment, pattern: Pattern): Fragment {
  const literal = asciiLiteral(pattern);
  if (literal === undefined) return sql`(${text} collate "C" ~ ${toPosix(pattern.source)})`;
  const holding = (part: string): string => `%${part.replace(/[\\%_]/g, '\\$&')}%`;
  // Lowering a text costs several times what searching it does, so a part with no letters is looked for first.
  const caseless = literal.split(/[a-z]+/).reduce((longest, part) => (part.length > longest.length ? part : longest));
  const first = sql`${text} collate "C" like ${holding(caseless)}`;
  if (caseless === literal) return sql`(${first})`;
  return sql`(${caseless ? first : sql`true`} and lower(${text} collate "C") like ${holding(literal)})`;
}

/** For a row of `bodies` or `messages`. */
export function contentMatches(sql: Transaction, pattern: Pattern): Fragment {
  return sql`(${matches(sql, sql`text`, pattern)} or ${matches(sql, sql`encode(bytes, 'escape')`, forBytes(pattern))})`;
}
