// Infers security schemes from a request. Redaction has already found the secrets, so a handle marks each place that
// has a credential.

import { handlesIn, isHandle, kindOf } from '../../base/handles.ts';
import { requestCookies } from '../../http/cookies.ts';
import type { Header } from '../../http/entry.ts';

export type SecurityScheme =
  | { type: 'http'; scheme: string; bearerFormat?: 'JWT' }
  | { type: 'apiKey'; in: 'header' | 'query' | 'cookie'; name: string };

const HTTP_SCHEME = /^(bearer|basic|digest|dpop|negotiate|oauth) /i;
/**
 * Matches the query parameters that hold an API key. An OAuth `code` or a reset token is secret too, but does not
 * authenticate API calls.
 */
const KEY_PARAMETER = /^(?:(?:api|app|access|auth|subscription)[_-]?)?(?:key|token)$|^appid$/i;

const holds = (value: string, kinds: string[]): boolean =>
  handlesIn(value).some((handle) => kinds.includes(kindOf(handle)));

/** Returns the request's security schemes, keyed by a name that is valid in an OpenAPI document's `components`. */
export function schemesOf(headers: readonly Header[], query: URLSearchParams): Map<string, SecurityScheme> {
  const schemes = new Map<string, SecurityScheme>();
  const addKey = (place: 'header' | 'query' | 'cookie', name: string): void => {
    if (name !== '' && name.length <= 100)
      schemes.set(`${place}.${name.replace(/[^\w.-]/g, '_')}`, { type: 'apiKey', in: place, name });
  };
  for (const { name, value } of headers) {
    const lower = name.toLowerCase();
    const scheme = lower === 'authorization' ? HTTP_SCHEME.exec(value)?.[1]?.toLowerCase() : undefined;
    if (scheme === 'bearer' && holds(value, ['jwt'])) schemes.set('jwt', { type: 'http', scheme, bearerFormat: 'JWT' });
    else if (scheme) schemes.set(scheme, { type: 'http', scheme });
    else if (
      lower === 'authorization' ||
      (isHandle(value) && holds(value, ['key', 'token', 'jwt', 'secret', 'session']))
    )
      addKey('header', lower);
  }
  for (const { name, value } of requestCookies(headers))
    if (holds(value, ['session', 'jwt', 'token']) && !/[cx]srf/i.test(name)) addKey('cookie', name);
  for (const [name, value] of query) if (KEY_PARAMETER.test(name) && isHandle(value)) addKey('query', name);
  return schemes;
}
