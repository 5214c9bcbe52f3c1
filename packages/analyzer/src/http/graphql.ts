// These patterns search the text without parsing it, because only the start of a body may be available.
const NAMED = /"operationName"\s*:\s*"([_a-z]\w{0,99})"/gi;
const QUERY = /"query"\s*:\s*"((?:[^"\\]|\\.)*)/gs;
const DEFINITION = /(?:^|\})\s*(query|mutation|subscription)\b\s*([_A-Za-z]\w{0,99})?\s*[({@]/;
const SELECTION = /^\s*\{\s*[_A-Za-z]\w*\s*[\w{}(:@,]/;

/**
 * Returns the name of a document's first operation, or its kind if it has no name. Returns undefined for text that is
 * not GraphQL, such as a search box's `query`.
 */
function operationOf(document: string): string | undefined {
  const text = document.replace(/#.*/g, '');
  const [, kind, name] = DEFINITION.exec(text) ?? [];
  if (kind && text.includes('{', 1)) return name ?? kind;
  return SELECTION.test(text) ? 'query' : undefined;
}

function inJson(text: string): string[] {
  const documents = Array.from(text.matchAll(QUERY), ([, escaped = '']) =>
    operationOf(escaped.replace(/\\[nr]/g, '\n').replaceAll('\\t', ' ')),
  ).filter((name) => name !== undefined);
  const names = Array.from(text.matchAll(NAMED), ([, name = '']) => name);
  const isGraphql = documents.length > 0 || /"(?:variables|persistedQuery)"\s*:/.test(text);
  return isGraphql && names.length >= documents.length ? names : documents;
}

function inQuery(url: string): string[] {
  const parameters = new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]);
  const document = operationOf(parameters.get('query') ?? '');
  const isGraphql = document !== undefined || parameters.has('variables') || parameters.has('extensions');
  const name = /^[_a-z]\w{0,99}$/i.exec(parameters.get('operationName') ?? '')?.[0] ?? document;
  return isGraphql && name ? [name] : [];
}

/**
 * Returns the GraphQL operations that a request runs. A batch has several, and a request that is not GraphQL has none.
 */
export function graphqlOperations(url: string, mimeType: string | null, bodyStart: string | null): string[] {
  const body = bodyStart ?? '';
  const sent = /graphql\s*(?:;|$)/i.test(mimeType ?? '') ? [operationOf(body) ?? []].flat() : inJson(body);
  return sent.length > 0 ? sent : inQuery(url);
}
