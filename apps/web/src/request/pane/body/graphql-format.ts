import { parse, print } from 'graphql';

/** A query that does not parse may be the very fault, so it shows as it was sent. */
export function formatQuery(query: string): string {
  try {
    return print(parse(query, { noLocation: true, maxTokens: 20_000 }));
  } catch {
    return query;
  }
}
