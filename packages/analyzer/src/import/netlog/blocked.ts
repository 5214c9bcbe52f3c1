// Tells a response that the browser kept from the page from one that the page cancelled. A NetLog logs both as
// cancelled, but the headers show whether the page was allowed to read it.
import { originOf } from '../../http/address.ts';
import { headerValue, headerValues } from '../../http/entry.ts';
import type { Hop } from './hop.ts';

/** Returns the error that the page saw, which is also the one that DevTools shows. */
export function errorOf({ start, sent, response, body, error }: Hop): string | undefined {
  if (error !== 'net::ERR_ABORTED' || !sent || !response || body.size > 0 || start.frame?.endsWith('frame'))
    return error;
  const asked = (name: string): string | undefined => headerValue(sent.headers, name);
  const got = (name: string): string => headerValues(response.headers, name).join(', ');
  if (asked('sec-fetch-mode') === 'no-cors') {
    const [policy, site] = [got('cross-origin-resource-policy'), asked('sec-fetch-site')];
    const isBlocked = policy === 'same-origin' ? site !== policy : policy === 'same-site' && site === 'cross-site';
    return isBlocked ? 'net::ERR_BLOCKED_BY_RESPONSE' : error;
  }
  const [origin, allowed] = [asked('origin'), got('access-control-allow-origin')];
  if (origin === undefined || origin === originOf(start.url)) return error;
  const isAllowed = asked('cookie')
    ? allowed === origin && got('access-control-allow-credentials') === 'true'
    : allowed === origin || allowed === '*';
  return isAllowed ? error : 'net::ERR_FAILED';
}
