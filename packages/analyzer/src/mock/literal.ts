import { HANDLE } from '../base/handles.ts';
import { isObject, type JsonObject, parseJson } from '../base/json.ts';
import { isCacheBuster, stabilityOf } from './volatile.ts';

/** Escapes a text for use as a regex. Dots are left unescaped, to keep the result readable. */
export function literalPattern(text: string): string {
  return text.replace(/^!|[\\^$|?*+()[\]{}]/g, '\\$&');
}

/** Returns the regex for a recorded path. Where the path had a secret, any segment matches. */
export function pathPattern(path: string): string {
  return path.split(HANDLE).map(literalPattern).join('[^/]+');
}

export interface ListedRequest {
  readonly method: string;
  readonly path: string;
  readonly queryStringParameters: Record<string, string[]>;
  readonly body?: string;
  readonly timestamp: string | null;
}

/**
 * Builds a matcher for a request from a mock's request log, which also matches its repeats. A text that ends in … was
 * truncated.
 */
export function matcherOfListed({ method, path, queryStringParameters, body, timestamp }: ListedRequest): JsonObject {
  const open = (pattern: string): string => pattern.replace(/…$/, '.*');
  const time = timestamp === null ? null : Date.parse(timestamp);
  const query = Object.entries(queryStringParameters).flatMap(([name, values]): [string, string[]][] => {
    const lasting = values.filter(
      (value) => !isCacheBuster(name, value) && stabilityOf(name, value, time) !== 'volatile',
    );
    const patterns = [...new Set(lasting)].map((value) => open(literalPattern(value)));
    return name !== '' && patterns.length > 0 ? [[open(literalPattern(name)), patterns]] : [];
  });
  const json = parseJson(body ?? '');
  const named = isObject(json) && 'jsonrpc' in json ? 'method' : 'operationName';
  const operation = new RegExp(`^\\s*\\{.*?"${named}"\\s*:\\s*"([\\w./-]+)"`, 's').exec(body ?? '')?.[1];
  return {
    method,
    path: open(pathPattern(path)),
    ...(query.length > 0 && { queryStringParameters: Object.fromEntries(query) }),
    ...(operation && { body: { type: 'JSON', json: { [named]: operation } } }),
  };
}
