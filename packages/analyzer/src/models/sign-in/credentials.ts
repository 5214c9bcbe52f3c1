// Recognises the credentials in a request, sign-ins and sign-outs, and the ways in which a server refuses a credential.
import { addressOf } from '../../http/address.ts';
import type { Header } from '../../http/entry.ts';
import { keepingLast } from '../../base/memoize.ts';
import { handlesIn, identityOf, kindOf } from '../../base/handles.ts';
import { type Call, onceForEach } from '../diagnosis-entry.ts';
import { isPreflight, isRateLimited, isSafe } from '../entry-kinds.ts';

export const CSRF_NAME: RegExp =
  /csrf|xsrf|verification.?token|authenticity.?token|forgery|(?<![a-z])form.?token|^_token$/i;
const CREDENTIAL_HEADER = /^(?!proxy-|if-|sec-|:).*(?:auth|token|key|jwt|session|secret)/;
const SESSION_NAME = /sess|(?:^|[\W_])s?sid(?:$|[\W_])|auth|token|jwt|login|identity|remember|aspnet/i;
const WHOLE_SECRET = /^(?:\w+ )?REDACTED_(?:jwt|token|session|key|secret)_\w+$/;
// Matches sign-in paths. The word must end at a non-letter or a capital, or `/signing-keys` and `/catalog-offers` would
// match.
const SIGN_IN_PATH =
  /(?:[Ll]og|LOG|[Ss]ign|SIGN)[-_]?[IiOo][Nn](?![a-z])|\/(?:sso|authorize|authenticate)\b|\/auth(?:\/start)?\/?$|sessions?\/new/;
const SIGN_OUT_PATH = /(?:[Ll]og|LOG|[Ss]ign|SIGN)[-_]?[Oo](?:ut|ff|UT|FF)(?![a-z])|end.?session/;
const ABOUT_CREDENTIALS =
  /unauth|authoriz\w+ header|not.?(?:authenticated|(?:signed|logged).?in)|authentication|(?:sign|log).?in.?required|(?:access|auth|bearer|session).?token|api.?key|\bjwt\b|(?:token|session).{0,12}expired|(?:expired|invalid).token/i;

export interface Credential {
  /** The name of the header or cookie. */
  readonly name: string;
  readonly handle: string;
}

type Reader = (call: Call) => readonly Credential[];

const credentialsAmong = keepingLast((sent: Call['sent']) => {
  const found: Credential[] = [];
  for (const [name, value] of sent) {
    if (!value.includes('REDACTED_')) continue;
    const [handle] = handlesIn(value);
    const isCredential = CREDENTIAL_HEADER.test(name) || WHOLE_SECRET.test(value);
    if (handle && isCredential && !CSRF_NAME.test(name) && !name.includes('idempot')) found.push({ name, handle });
  }
  return found;
});

export const headerCredentials: Reader = ({ sent }) => credentialsAmong(sent);

/**
 * Returns whether a credential identifies a person. An API key identifies the application, and is sent before anyone
 * signs in.
 */
export function isPersonal({ name, handle }: Credential): boolean {
  return name === 'authorization' || kindOf(handle) !== 'key';
}

export function isSessionName(name: string): boolean {
  return SESSION_NAME.test(name) && !CSRF_NAME.test(name);
}

const sessionsAmong = keepingLast((cookies: readonly Header[]) =>
  cookies.flatMap(({ name, value }) => {
    const [handle] = handlesIn(value);
    return handle && (isSessionName(name) || kindOf(handle) === 'jwt') ? [{ name, handle }] : [];
  }),
);

export const sessionCookies: Reader = ({ cookies }) => sessionsAmong(cookies);

/** Returns whether two values are the same secret, even if they were encoded differently. */
export function isSameValue(a: string, b: string): boolean {
  const [[first], [second]] = [handlesIn(a), handlesIn(b)];
  return first && second ? identityOf(first) === identityOf(second) : a === b;
}

export function isRefused(call: Call): boolean {
  const { status } = call;
  if (status < 400 || isPreflight(call) || isRateLimited(call)) return false;
  return (
    [401, 403, 419, 440, 498].includes(status) ||
    ((status === 400 || status === 422) && ABOUT_CREDENTIALS.test(call.message ?? ''))
  );
}

/** Returns whether a 200 response refuses the credentials in its body, as GraphQL and similar APIs do. */
export const deniesInBody: (call: Call) => boolean = onceForEach(({ status, body }) => {
  if (status !== 200 || body.length > 2000 || !body.includes('"error')) return false;
  const start = body.search(/"errors?"\s*:\s*(?:\[\s*)?[{"]/);
  return start >= 0 && ABOUT_CREDENTIALS.test(body.slice(start, start + 300));
});

export function isSignInPath(url: string): boolean {
  return SIGN_IN_PATH.test(addressOf(url).path);
}

/** Returns whether the request is a sign-in, which sends a password, an assertion or an authorization code. */
export function isSignIn(call: Call): boolean {
  if (isSafe(call)) return call.url.includes('code=REDACTED_');
  return (
    /REDACTED_(?:password|saml)_/.test(call.payload) ||
    (SIGN_IN_PATH.test(call.traits.path) && !/refresh|renew/i.test(call.traits.path))
  );
}

export function isSignOut({ method, traits: { path } }: Call): boolean {
  return SIGN_OUT_PATH.test(path) || (method === 'DELETE' && /\/(?:sessions?|auth)(?:\/current)?\/?$/.test(path));
}

/**
 * Returns whether the response redirects to a sign-in page. Such a page is recognised by its path, or by a parameter
 * that holds the path to return to.
 */
export function isSentToSignIn(call: Call): boolean {
  const location = call.location();
  if (location === undefined || isSignInPath(call.url) || isSignOut(call)) return false;
  const { path } = call.traits;
  return (
    isSignInPath(location) ||
    (path !== '/' && [...parametersOf(location).values()].some((value) => addressOf(value).path === path))
  );
}

/** Returns the parameters in a URL's query and fragment. */
export function parametersOf(url: string): URLSearchParams {
  const start = url.search(/[?#]/);
  return new URLSearchParams(start < 0 ? '' : url.slice(start + 1).replace(/#(?:[^=?]*\?)?/, '&'));
}

/** Returns a field of a form or JSON request body. */
export function payloadField({ payload }: Call, name: string): string | undefined {
  if (!payload.includes(name)) return undefined;
  if (!/^\s*\{/.test(payload)) return new URLSearchParams(payload).get(name) ?? undefined;
  return new RegExp(String.raw`"${name}"\s*:\s*"([^"]*)"`).exec(payload)?.[1]?.replaceAll('\\/', '/');
}
