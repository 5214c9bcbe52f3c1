import type { JsonObject } from '../../json.ts';
import type { Pair } from '../pairs.ts';
import type { Answer } from '../response.ts';

const METHODS = 'GET, HEAD, POST, PUT, PATCH, DELETE, OPTIONS';

/** A browser takes `*` only for a call without cookies. */
export function corsHeaders(origin: string | undefined): Pair[] {
  const allowed: Pair = ['access-control-allow-origin', origin ?? '*'];
  return origin ? [allowed, ['access-control-allow-credentials', 'true']] : [allowed];
}

/** `names` are the request headers that were recorded. */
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

/** A page under test is seldom at the origin that was recorded. The built-in mock lets in whichever one asks. */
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
