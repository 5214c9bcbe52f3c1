import { asciiLiteral, forBytes, type Pattern, toPosix } from '@harken/analyzer';
import type { Fragment, Transaction } from './transaction.ts';

/**
 * Returns SQL that tests a text against a pattern. It uses the C collation, so that letter case and word boundaries do
 * not depend on the database's locale.
 */
export function matches(sql: Transaction, text: Fragment, pattern: Pattern): Fragment {
  const literal = asciiLiteral(pattern);
  if (literal === undefined) return sql`(${text} collate "C" ~ ${toPosix(pattern.source)})`;
  const holding = (part: string): string => `%${part.replace(/[\\%_]/g, '\\$&')}%`;
  // Lower-casing a text costs several times as much as searching it. So first search for the longest part of the
  // pattern that has no letters.
  const caseless = literal.split(/[a-z]+/).reduce((longest, part) => (part.length > longest.length ? part : longest));
  const first = sql`${text} collate "C" like ${holding(caseless)}`;
  if (caseless === literal) return sql`(${first})`;
  return sql`(${caseless ? first : sql`true`} and lower(${text} collate "C") like ${holding(literal)})`;
}

/** Returns SQL that tests the content of a row of `bodies` or `messages` against a pattern. */
export function contentMatches(sql: Transaction, pattern: Pattern): Fragment {
  return sql`(${matches(sql, sql`text`, pattern)} or ${matches(sql, sql`decoded`, pattern)} or ${matches(sql, sql`encode(bytes, 'escape')`, forBytes(pattern))})`;
}
