import type { Condition } from './condition.ts';
import { parseFilterWith } from './parse.ts';
import { regex } from './pattern.ts';

/**
 * Parses a filter. An empty filter matches everything. Throws a `FilterError` with the position of the problem and a
 * suggestion.
 */
export function parseFilter(text: string): Condition {
  return parseFilterWith(regex, text);
}
