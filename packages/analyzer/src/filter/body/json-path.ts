import { FunctionExpressionType, JSONPathEnvironment, JSONPathError, type JSONValue } from 'json-p3';
import { RE2JS, RE2JSException } from 're2js';
import type { Json } from '../../base/json.ts';
import { FilterError } from '../filter-error.ts';

export interface JsonPathMatch {
  readonly path: string;
  readonly value: JSONValue;
}

const environment = new JSONPathEnvironment({ maxRecursionDepth: 1000 });

// Replace the library's `match` and `search` with RE2. The originals backtrack, so a bad pattern could hang them.
for (const name of ['match', 'search']) {
  let last: RE2JS | undefined;
  environment.functionRegister.set(name, {
    argTypes: [FunctionExpressionType.ValueType, FunctionExpressionType.ValueType],
    returnType: FunctionExpressionType.LogicalType,
    call(text: unknown, source: unknown): boolean {
      if (typeof text !== 'string' || typeof source !== 'string') return false;
      if (last?.pattern() !== source) last = RE2JS.compile(source);
      return name === 'match' ? last.testExact(text) : last.test(text);
    },
  });
}

/** Yields the values at a JSONPath (RFC 9535). The leading `$` is optional. */
export function* selectJson(document: Json, path: string): Generator<JsonPathMatch> {
  const query = path.startsWith('$') ? path : `$${/^[.[]/.test(path) ? '' : '.'}${path}`;
  try {
    for (const node of environment.lazyQuery(query, document)) yield { path: node.getPath(), value: node.value };
  } catch (error) {
    if (!(error instanceof JSONPathError || error instanceof RE2JSException)) throw error;
    throw new FilterError(`The JSONPath is not valid: ${error.message}. Write it like $.items[0].id or $..error.`);
  }
}
