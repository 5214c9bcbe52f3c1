// How a request says who sent it, and how a server says that it does not believe it.
import { addressOf } from '../../address.ts';
import type { Header } from '../../entry.ts';
import { keepingLast } from '../../keeping-last.ts';
import { handlesIn, identityOf, kindOf } from '../../secrets/handles.ts';
import { type Call, onceForEach } from '../call.ts';
import { isPreflight, isRateLimited, isSafe } from '../kinds.ts';

export const CSRF_NAME: RegExp =
  /csrf|xsrf|verification.?token|authenticity.?token|forgery|(?<![a-z])form.?token|^_token$/i;
const CREDENTIAL_HEADER = /^(?!proxy-|if-|sec-|:).*(?:auth|token|key|jwt|session|secret)/;
const SESSION_NAME = /sess|(?:^|[\W_])s?sid(?:$|[\W_])|auth|token|jwt|login|identity|remember|aspnet/i;
const WHOLE_SECRET = /^(?:\w+ )?REDACTED_(?:jwt|token|session|key|secret)_\w+$/;
// The words must end there, or `/signing-keys` and `/catalog-offers` would count. A capital begins a new word.
const SIGN_IN_PATH =
  /(?:[Ll]og|LOG|[Ss]ign|SIGN)[-_]?[IiOo][Nn](?![a-z])|\/(?:sso|authorize|authenticate)\b|\/auth(?:\/start)?\/?$|sessions?\/new/;
const SIGN_OUT_PATH = /(?:[Ll]og|LOG|[Ss]ign|SIGN)[-_]?[Oo](?:ut|ff|UT|FF)(?![a-z])|end.?session/;
const ABOUT_CREDENTIALS =
  /unauth|authoriz\w+ header|not.?(?:authenticated|(?:signed|logged).?in)|authentication|(?:sign|log).?in.?required|(?:access|auth|bearer|session).?token|api.?key|\bjwt\b|(?:token|session).{0,12}expired|(?:expired|invalid).token/i;

export interface Credential {
  /** The header's or cookie's name. */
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

/** An API key names the application, and is there before anyone signs in. */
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

/** Two values that are one secret, however each was written. */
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

/** GraphQL and its like refuse with 200. */
export const deniesInBody: (call: Call) => boolean = onceForEach(({ status, body }) => {
  if (status !== 200 || body.length > 2000 || !body.includes('"error')) return false;
  const start = body.search(/"errors?"\s*:\s*(?:\[\s*)?[{"]/);
  return start >= 0 && ABOUT_CREDENTIALS.test(body.slice(start, start + 300));
});

export function isSignInPath(url: string): boolean {
  return SIGN_IN_PATH.test(addressOf(url).path);
}

/** It offers proof of who someone is: a password, an assertion or an authorization code. */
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

/** A site of pages says "who are you?" with a redirect, to a page that is named for it or told where to come back to. */
export function isSentToSignIn(call: Call): boolean {
  const location = call.location();
  if (location === undefined || isSignInPath(call.url) || isSignOut(call)) return false;
  const { path } = call.traits;
  return (
    isSignInPath(location) ||
    (path !== '/' && [...parametersOf(location).values()].some((value) => addressOf(value).path === path))
  );
}

/** A URL's query and fragment. */
export function parametersOf(url: string): URLSearchParams {
  const start = url.search(/[?#]/);
  return new URLSearchParams(start < 0 ? '' : url.slice(start + 1).replace(/#(?:[^=?]*\?)?/, '&'));
}

/** A field of a form or of a JSON payload. */
export function payloadField({ payload }: Call, name: string): string | undefined {
  if (!payload.includes(name)) return undefined;
  if (!/^\s*\{/.test(payload)) return new URLSearchParams(payload).get(name) ?? undefined;
  return new RegExp(String.raw`"${name}"\s*:\s*"([^"]*)"`).exec(payload)?.[1]?.replaceAll('\\/', '/');
}
