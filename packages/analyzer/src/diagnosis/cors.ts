// Implements the CORS check and the preflight check of the Fetch standard.

import { code } from '../base/format.ts';
import type { Call } from '../models/diagnosis-entry.ts';
import { callerOf } from '../models/entry-kinds.ts';

export interface CorsFault {
  readonly header: string;
  /** Describes the problem. It completes a sentence that begins "The response". */
  readonly what: string;
  readonly fix: string;
}

const listIn = (value = ''): string[] => value.split(',').flatMap((item) => item.trim() || []);

export function responseFault(call: Call, withCredentials: boolean): CorsFault | undefined {
  const origin = call.sent.get('origin') ?? callerOf(call) ?? '';
  const allowed = call.received.get('access-control-allow-origin')?.trim();
  const header = 'Access-Control-Allow-Origin';
  const fix = `Send ${code(`${header}: ${origin}`)} only once, together with \`Vary: Origin\`.`;
  if (allowed === undefined)
    return {
      header,
      what: `has no ${header}`,
      fix:
        call.status >= 400
          ? `Find the cause of the ${call.status}, and add the CORS headers to error responses too.`
          : fix,
    };
  if (allowed === '*' && withCredentials)
    return {
      header,
      what: `has ${code(`${header}: *`)}, which browsers do not accept for a request with cookies`,
      fix,
    };
  if (allowed !== '*' && allowed !== origin)
    return { header, what: `allows ${code(allowed)}, but the page is at ${code(origin)}`, fix };
  if (withCredentials && call.received.get('access-control-allow-credentials') !== 'true')
    return {
      header: 'Access-Control-Allow-Credentials',
      what: 'lacks `Access-Control-Allow-Credentials: true`, which a request with cookies needs',
      fix: 'Add that header to this response and to the preflight response.',
    };
  return undefined;
}

export function preflightFault(call: Call, withCredentials: boolean): CorsFault | undefined {
  if (call.status >= 300)
    return {
      header: `preflight status ${call.status}`,
      what: `has status ${call.status}, but a preflight needs a 2xx`,
      fix: 'Respond to OPTIONS with 204 and the CORS headers, before any authentication or redirect.',
    };
  const isAny = (allowed: string[]): boolean => allowed.includes('*') && !withCredentials;
  const method = call.sent.get('access-control-request-method') ?? 'GET';
  const methods = listIn(call.received.get('access-control-allow-methods'));
  const names = listIn(call.received.get('access-control-allow-headers')?.toLowerCase());
  const refused = listIn(call.sent.get('access-control-request-headers')?.toLowerCase()).filter(
    (name) => !names.includes(name) && !isAny(names),
  );
  const lacking = (header: string, items: string): CorsFault => ({
    header,
    what: `does not list ${code(items)} in ${header}`,
    fix: `Add ${code(items)} to ${header}.`,
  });
  const isMethodRefused = !['GET', 'HEAD', 'POST', ...methods].includes(method) && !isAny(methods);
  return (
    responseFault(call, withCredentials) ??
    (isMethodRefused
      ? lacking('Access-Control-Allow-Methods', method)
      : refused.length > 0
        ? lacking('Access-Control-Allow-Headers', refused.join(', '))
        : undefined)
  );
}

/** The fix for each of Chrome's CORS error names. */
const STATED: readonly (readonly [RegExp, string])[] = [
  [
    /LocalNetwork|PrivateNetwork|AddressSpace/,
    'A public page may not call a private address unless the user allows it. Serve the API from a public address, over HTTPS.',
  ],
  [/Redirect/, 'Call the final URL directly: this redirect is not allowed in a cross-origin call.'],
  [/ByMode/, "Leave `mode: 'same-origin'` out of the call."],
  [/Method/, 'Add the method to Access-Control-Allow-Methods.'],
  [/HeaderDisallowed|AllowHeaders/, 'Add the header to Access-Control-Allow-Headers.'],
  [
    /Credentials|Wildcard/,
    "Name the page's origin in Access-Control-Allow-Origin, and add `Access-Control-Allow-Credentials: true`.",
  ],
  [/Status/, 'Respond to OPTIONS with 204 and the CORS headers, before any authentication or redirect.'],
];

/**
 * Returns the reason that the browser itself gave for a CORS failure. Harken's extension writes it into the entry's
 * error.
 */
export function statedFault({ entry }: Call): { reason: string; fix: string } | undefined {
  const reason = /\bCORS: (\w+(?: [^)]+)?)/.exec(entry.error ?? '')?.[1];
  if (!reason) return undefined;
  const [, fix = "Send the page's origin in Access-Control-Allow-Origin, only once."] =
    STATED.find(([pattern]) => pattern.test(reason.split(' ', 1).join())) ?? [];
  return { reason, fix };
}
