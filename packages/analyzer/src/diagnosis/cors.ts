// Implements the CORS check and the preflight check of the Fetch standard.

import { inlineCode } from '../base/format.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { callerOf } from '../models/entry-kinds.ts';

export interface CorsProblem {
  readonly header: string;
  /** Describes the problem. It completes a sentence that begins "The response". */
  readonly what: string;
  readonly fix: string;
}

const listIn = (value = ''): string[] => value.split(',').flatMap((item) => item.trim() || []);

export function responseProblem(
  entry: DiagnosisEntry,
  withCredentials: boolean,
  origin: string = entry.sent.get('origin') ?? callerOf(entry) ?? '',
): CorsProblem | undefined {
  const allowed = entry.received.get('access-control-allow-origin')?.trim();
  const header = 'Access-Control-Allow-Origin';
  const fix = `Send a single ${inlineCode(`${header}: ${origin}`)} header, together with \`Vary: Origin\`.`;
  if (allowed === undefined)
    return {
      header,
      what: `has no ${header}`,
      fix,
    };
  if (listIn(allowed).length > 1)
    return {
      header: `more than one ${header}`,
      what: `has ${header} twice (${inlineCode(allowed)}), and browsers accept only one value`,
      fix: 'Set the CORS headers in one place only. Usually both the proxy and the application add them.',
    };
  if (allowed === '*' && withCredentials)
    return {
      header,
      what: `has ${inlineCode(`${header}: *`)}, which browsers do not accept for a request with cookies`,
      fix,
    };
  if (allowed !== '*' && allowed !== origin)
    return { header, what: `allows ${inlineCode(allowed)}, but the page is at ${inlineCode(origin)}`, fix };
  if (withCredentials && entry.received.get('access-control-allow-credentials') !== 'true')
    return {
      header: 'Access-Control-Allow-Credentials',
      what: 'lacks `Access-Control-Allow-Credentials: true`, which a request with cookies needs',
      fix: 'Add that header to this response and to the preflight response.',
    };
  return undefined;
}

export function preflightProblem(entry: DiagnosisEntry, withCredentials: boolean): CorsProblem | undefined {
  if (entry.status >= 300)
    return {
      header: `preflight status ${entry.status}`,
      what: `has status ${entry.status}, but a preflight needs a 2xx`,
      fix: 'Respond to OPTIONS with 204 and the CORS headers, before any authentication or redirect.',
    };
  const isAny = (allowed: string[]): boolean => allowed.includes('*') && !withCredentials;
  const method = entry.sent.get('access-control-request-method') ?? 'GET';
  const methods = listIn(entry.received.get('access-control-allow-methods'));
  const names = listIn(entry.received.get('access-control-allow-headers')?.toLowerCase());
  const refused = listIn(entry.sent.get('access-control-request-headers')?.toLowerCase()).filter(
    (name) => !names.includes(name) && !isAny(names),
  );
  const lacking = (header: string, items: string): CorsProblem => ({
    header,
    what: `does not list ${inlineCode(items)} in ${header}`,
    fix: `Add ${inlineCode(items)} to ${header}.`,
  });
  const isMethodRefused = !['GET', 'HEAD', 'POST', ...methods].includes(method) && !isAny(methods);
  return (
    responseProblem(entry, withCredentials) ??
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
export function statedProblem({ source }: DiagnosisEntry): { reason: string; fix: string } | undefined {
  const reason = /\bCORS: (\w+(?: [^)]+)?)/.exec(source.error ?? '')?.[1];
  if (!reason) return undefined;
  const [, fix = "Send a single Access-Control-Allow-Origin header with the page's origin."] =
    STATED.find(([pattern]) => pattern.test(reason.split(' ', 1).join())) ?? [];
  return { reason, fix };
}

/** Restates a problem for a response that a cache had stored for a request with another Origin, or with none. */
export function cachedProblem({ header, what }: CorsProblem): CorsProblem {
  return {
    header: `a cached copy with the wrong ${header}`,
    what: `came from a cache, which had stored it for another request because it lacks \`Vary: Origin\`. It ${what}`,
    fix: 'Send `Vary: Origin` with every response for this URL, also when the request has no Origin, and purge the cache.',
  };
}
