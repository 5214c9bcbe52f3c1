// Recognises sign-ins, sign-outs, and the ways in which a server refuses a credential.

import { memoizeLast } from '../../base/memoize.ts';
import { addressOf, parametersOf } from '../../http/address.ts';
import { type Credential, credentialsInCookies, credentialsInHeaders } from '../../http/credentials.ts';
import { type DiagnosisEntry, memoizePerEntry } from '../diagnosis-entry.ts';
import { hasSafeMethod, isPreflight, isRateLimited } from '../entry-kinds.ts';

// Matches sign-in paths. The word must end at a non-letter or a capital, so that `/signing-keys` and `/catalog-offers`
// are not taken for sign-ins.
const SIGN_IN_PATH =
  /(?:[Ll]og|LOG|[Ss]ign|SIGN)[-_]?[IiOo][Nn](?![a-z])|\/(?:sso|authorize|authenticate)\b|\/auth(?:\/start)?\/?$|sessions?\/new/;
const SIGN_OUT_PATH = /(?:[Ll]og|LOG|[Ss]ign|SIGN)[-_]?[Oo](?:ut|ff|UT|FF)(?![a-z])|end.?session/;
const SIGN_IN_WORDS = /(?<![a-z])(?:log|sign).?(?:in|on)(?![a-z])/i;
const ABOUT_CREDENTIALS =
  /unauth|authoriz\w+ header|not.?(?:authenticated|(?:signed|logged).?in)|authentication|(?:sign|log).?in.?required|(?:access|auth|bearer|session).?token|api.?key|\bjwt\b|(?:token|session).{0,12}expired|(?:expired|invalid).token/i;

type Reader = (entry: DiagnosisEntry) => readonly Credential[];

const credentialsAmong = memoizeLast(credentialsInHeaders);
const sessionsAmong = memoizeLast(credentialsInCookies);

export const headerCredentials: Reader = ({ sent }) => credentialsAmong(sent);

export const sessionCookies: Reader = ({ cookies }) => sessionsAmong(cookies);

export function isRefused(entry: DiagnosisEntry): boolean {
  const { status } = entry;
  if (status < 400 || isPreflight(entry) || isRateLimited(entry)) return false;
  return (
    [401, 403, 419, 440, 498].includes(status) ||
    ((status === 400 || status === 422) && ABOUT_CREDENTIALS.test(entry.message ?? ''))
  );
}

/** Returns whether a 200 response refuses the credentials in its body, as GraphQL and similar APIs do. */
export const isRefusedInBody: (entry: DiagnosisEntry) => boolean = memoizePerEntry(({ status, body }) => {
  if (status !== 200 || body.length > 2000 || !body.includes('"error')) return false;
  const start = body.search(/"errors?"\s*:\s*(?:\[\s*)?[{"]/);
  return start >= 0 && ABOUT_CREDENTIALS.test(body.slice(start, start + 300));
});

export function isSignInPath(url: string): boolean {
  return SIGN_IN_PATH.test(addressOf(url).path);
}

/** Returns whether a page is there to sign in. A settings page may have a password field too, so its words must agree. */
export function showsSignInForm({ page, url }: DiagnosisEntry): boolean {
  if (page?.passwordFields.length !== 1) return false;
  return (
    isSignInPath(url) || SIGN_IN_WORDS.test(`${url} ${page.title} ${page.heading} ${page.isShort ? page.text : ''}`)
  );
}

/** Returns whether a sign-in form came in place of the page that was asked for, without a redirect. */
export function isAnsweredWithSignIn(entry: DiagnosisEntry): boolean {
  return (
    entry.page !== undefined &&
    showsSignInForm(entry) &&
    !SIGN_IN_PATH.test(entry.url) &&
    !isSignIn(entry) &&
    !isSignOut(entry)
  );
}

/** Returns whether the request is a sign-in, which sends a password, an assertion or an authorization code. */
export function isSignIn(entry: DiagnosisEntry): boolean {
  if (hasSafeMethod(entry)) return entry.url.includes('code=REDACTED_');
  return (
    /REDACTED_(?:password|saml)_/.test(entry.payload) ||
    (SIGN_IN_PATH.test(entry.traits.path) && !/refresh|renew/i.test(entry.traits.path))
  );
}

export function isSignOut({ method, url, payload, traits: { path } }: DiagnosisEntry): boolean {
  // Some applications name the action in a parameter, as in `?do=logout`.
  const isInParameter = (text: string): boolean =>
    text.includes('out') && /(?:^|[?&=])(?:log|sign)_?out(?:[&=]|$)/i.test(text);
  return (
    SIGN_OUT_PATH.test(path) ||
    isInParameter(url) ||
    isInParameter(payload.slice(0, 200)) ||
    (method === 'DELETE' && /\/(?:sessions?|auth)(?:\/current)?\/?$/.test(path))
  );
}

/**
 * Returns whether the response redirects to a sign-in page. Such a page is recognised by its path, or by a parameter
 * that holds the path to return to.
 */
export function isRedirectedToSignIn(entry: DiagnosisEntry): boolean {
  const location = entry.location();
  if (location === undefined || isSignInPath(entry.url) || isSignOut(entry)) return false;
  const { path } = entry.traits;
  return (
    isSignInPath(location) ||
    (/[?&]client_id=/.test(location) && /[?&]response_type=/.test(location)) ||
    /[?&](?:SAMLRequest=|(?:do|action|_task)=login\b)/.test(location) ||
    (path !== '/' && [...parametersOf(location).values()].some((value) => addressOf(value).path === path))
  );
}

/** Returns a field of a form or JSON request body. */
export function payloadField({ payload }: DiagnosisEntry, name: string): string | undefined {
  if (!payload.includes(name)) return undefined;
  if (!/^\s*\{/.test(payload)) return new URLSearchParams(payload).get(name) ?? undefined;
  return new RegExp(String.raw`"${name}"\s*:\s*"([^"]*)"`).exec(payload)?.[1]?.replaceAll('\\/', '/');
}
