// Tells a response that the browser kept from the page from one that the page cancelled. A NetLog logs both as
// cancelled, but the headers show whether the page was allowed to read it.
import { originOf } from '../../http/address.ts';
import { headerValue, headerValues } from '../../http/entry.ts';
import type { Hop } from './hop.ts';

/** Returns the error that the page saw, which is also the one that DevTools shows. */
export function errorOf({ start, sent, response, body, error }: Hop, allowsCredentials = false): string | undefined {
  if (error !== 'net::ERR_ABORTED' || !sent || !response || start.frame?.endsWith('frame')) return error;
  const asked = (name: string): string | undefined => headerValue(sent.headers, name);
  const got = (name: string): string => headerValues(response.headers, name).join(', ');
  if (asked('sec-fetch-mode') === 'no-cors') {
    const [policy, site] = [got('cross-origin-resource-policy'), asked('sec-fetch-site')];
    const isBlocked = policy === 'same-origin' ? site !== policy : policy === 'same-site' && site === 'cross-site';
    if (isBlocked) return 'net::ERR_BLOCKED_BY_RESPONSE';
    // Chrome gives no document from another origin to an image, script or style sheet.
    const isDocument = /html|json/.test(got('content-type')) && site !== 'same-origin';
    return isDocument && /^(?:image|script|style)$/.test(asked('sec-fetch-dest') ?? '')
      ? 'net::ERR_BLOCKED_BY_ORB'
      : error;
  }
  const [origin, allowed] = [asked('origin'), got('access-control-allow-origin')];
  if (body.size > 0 || origin === undefined || origin === originOf(start.url)) return error;
  const isAllowed =
    asked('cookie') || allowsCredentials
      ? allowed === origin && got('access-control-allow-credentials') === 'true'
      : allowed === origin || allowed === '*';
  return isAllowed ? error : 'net::ERR_FAILED';
}
