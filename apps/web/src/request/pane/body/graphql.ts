import type { Item, JsonDocument } from '../json/document.ts';
import { indentJson } from '../json/indent.ts';

export interface GraphqlCall {
  /** Absent for a persisted query, which the server looks up by its hash. */
  readonly query?: string;
  /** The call's other properties, such as `variables`, each as indented JSON. */
  readonly others: readonly (readonly [name: string, json: string])[];
}

const MAX_LENGTH = 2 ** 19;
/**
 * Matches the start of a GraphQL document. A property named `query` is not enough, because search APIs use that name
 * for free text.
 */
const DOCUMENT = /^(?:\s|#[^\n]*\n)*(?:(?:query|mutation|subscription|fragment)\b[^{]*)?\{\s*[\w.#]/;

function callAt(json: JsonDocument, item: Item): GraphqlCall | undefined {
  const members = new Map(
    json.childrenOf(item).flatMap((child) => {
      const key = json.keySpan(child);
      return key ? [[json.text.slice(key[0] + 1, key[1] - 1), json.text.slice(...json.valueSpan(child))] as const] : [];
    }),
  );
  const written: unknown = JSON.parse(members.get('query') ?? 'null');
  const query = typeof written === 'string' && DOCUMENT.test(written) ? written : undefined;
  if (query === undefined && !members.get('extensions')?.includes('"persistedQuery"')) return undefined;
  const others = [...members]
    .filter(([name, value]) => name !== 'query' && value !== 'null')
    .map(([name, value]) => [name, indentJson(value) ?? value] as const);
  return { query, others };
}

/** Returns the GraphQL call in a body, or all calls of a batch. Returns an empty list for any other body. */
export function graphqlCalls(json: JsonDocument): GraphqlCall[] {
  if (json.text.length > MAX_LENGTH) return [];
  const single = callAt(json, json.root);
  if (single) return [single];
  const batch = json.childrenOf(json.root).map((item) => (json.keySpan(item) ? undefined : callAt(json, item)));
  return batch.every((call) => call !== undefined) ? batch : [];
}

/** Formats calls for display. `format` pretty-prints a query that was sent on a single line. */
export function graphqlText(calls: readonly GraphqlCall[], format: (query: string) => string): string {
  return calls
    .flatMap(({ query, others }, position) => [
      ...(calls.length > 1 ? [`# Call ${position + 1} of ${calls.length}`] : []),
      query === undefined
        ? '# A persisted query: only its hash is sent'
        : query.trim().includes('\n')
          ? query.trim()
          : format(query),
      ...others.map(([name, json]) => `# ${name}\n${json}`),
    ])
    .join('\n\n');
}
