import type { JsonObject } from '../../base/json.ts';
import type { Pair } from '../pairs.ts';
import type { Answer } from '../response.ts';

const METHODS = 'GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS';

/** Returns the headers that allow an origin. Browsers accept `*` only for requests without cookies. */
export function corsHeaders(origin: string | undefined): Pair[] {
  const allowed: Pair = ['access-control-allow-origin', origin ?? '*'];
  return origin ? [allowed, ['access-control-allow-credentials', 'true']] : [allowed];
}

/** Builds the expectation that answers CORS preflights. `names` lists the request headers that were recorded. */
export function preflight(
  origin: string | undefined,
  names: Iterable<string>,
): { httpRequest: JsonObject; httpResponse: JsonObject } {
  const headers: Pair[] = [
    ...corsHeaders(origin),
    ['access-control-allow-methods', METHODS],
    ['access-control-allow-headers', [...new Set(['authorization', 'content-type', ...names, '*'])].join(', ')],
  ];
  return {
    httpRequest: { method: 'OPTIONS', headers: { 'access-control-request-method': ['.*'] } },
    httpResponse: { statusCode: 204, headers: Object.fromEntries(headers.map(([name, value]) => [name, [value]])) },
  };
}

/** Allows whichever origin sent the request, because a page under test is rarely served from the recorded origin. */
export function reflectCors(answer: Answer, sent: readonly Pair[]): Answer {
  const asked = (name: string): string | undefined => sent.find((pair) => pair[0].toLowerCase() === name)?.[1];
  const [origin, method, names] = ['origin', 'access-control-request-method', 'access-control-request-headers'].map(
    asked,
  );
  if (!origin || answer.isDropped) return answer;
  const reflected: Pair[] = [
    ...corsHeaders(origin),
    ...(method ? [['access-control-allow-methods', method] as const] : []),
    ...(names ? [['access-control-allow-headers', names] as const] : []),
  ];
  const kept = answer.headers.filter(([name]) => !reflected.some((pair) => pair[0] === name.toLowerCase()));
  return { ...answer, headers: [...kept, ...reflected, ['vary', 'origin']] };
}
