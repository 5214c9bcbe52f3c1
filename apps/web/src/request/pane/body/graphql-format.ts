import { parse, print } from 'graphql';

/**
 * Pretty-prints a query. A query that does not parse is returned unchanged, because its syntax error may be the bug.
 */
export function formatQuery(query: string): string {
  try {
    return print(parse(query, { noLocation: true, maxTokens: 20_000 }));
  } catch {
    return query;
  }
}
