// Finds the credentials in a redacted request. Redaction has replaced each secret with a handle, which marks its place.

import { handlesIn, identityOf, kindOf } from '../base/handles.ts';
import { requestCookies } from './cookies.ts';
import type { Header } from './entry.ts';

export const CSRF_NAME: RegExp =
  /csrf|xsrf|verification.?token|authenticity.?token|forgery|(?<![a-z])form.?token|^_token$/i;
const CREDENTIAL_HEADER = /^(?!proxy-|if-|sec-|:).*(?:auth|token|key|jwt|session|secret)/;
const SESSION_NAME = /sess|(?:^|[\W_])s?sid(?:$|[\W_])|auth|token|jwt|login|identity|remember|aspnet/i;
/** Matches the cookies of analytics tools. Their names may contain a project's token or the word "session". */
const ANALYTICS_NAME =
  /^(?:mp_|_+(?:ga|gid|hj|utm|fb|pk_|uet|cl[cs]k)|ajs_|amp(?:litude)?_|optimizely|ph_|s_sess|AMCV)/i;
const WHOLE_SECRET = /^(?:\w+ )?REDACTED_(?:jwt|token|session|key|secret)_\w+$/;

export interface Credential {
  /** The name of the header or cookie. */
  readonly name: string;
  readonly handle: string;
}

/**
 * Returns whether a credential identifies a person. An API key identifies the application, and is sent before anyone
 * signs in.
 */
export function isPersonal({ name, handle }: Credential): boolean {
  return name === 'authorization' || kindOf(handle) !== 'key';
}

export function isSessionName(name: string): boolean {
  return SESSION_NAME.test(name) && !CSRF_NAME.test(name) && !ANALYTICS_NAME.test(name);
}

/** Returns whether two values are the same secret, even if they were encoded differently. */
export function isSameValue(a: string, b: string): boolean {
  const [[first], [second]] = [handlesIn(a), handlesIn(b)];
  return first && second ? identityOf(first) === identityOf(second) : a === b;
}

/** Returns the headers that identify the caller. CSRF tokens and idempotency keys are secret, but identify nobody. */
export function credentialsInHeaders(headers: ReadonlyMap<string, string>): Credential[] {
  const found: Credential[] = [];
  for (const [name, value] of headers) {
    // Some recorders keep the request line as if it were a header.
    if (!value.includes('REDACTED_') || name.includes(' ')) continue;
    const [handle] = handlesIn(value);
    const isCredential = CREDENTIAL_HEADER.test(name) || WHOLE_SECRET.test(value);
    if (handle && isCredential && !CSRF_NAME.test(name) && !name.includes('idempot')) found.push({ name, handle });
  }
  return found;
}

/** Returns the cookies that identify the caller, because they have a session's name or contain a JWT. */
export function credentialsInCookies(cookies: readonly Header[]): Credential[] {
  return cookies.flatMap(({ name, value }) => {
    const [handle] = handlesIn(value);
    return handle && (isSessionName(name) || kindOf(handle) === 'jwt') ? [{ name, handle }] : [];
  });
}

/**
 * Lists every header, parameter and cookie in which a request sent a secret, for a person to read. This is broader than
 * the two functions above, because any of them may explain a refusal. An Authorization header is listed even if it has
 * no secret, as in `Bearer undefined`.
 */
export function describeCredentials(url: string, headers: readonly Header[]): string[] {
  const hasHandle = (text: string): boolean => handlesIn(text).length > 0;
  const isCredential = ({ name, value }: Header): boolean =>
    /authorization$/i.test(name) || (hasHandle(value) && !/^(?:cookie|referer|:path|if-.*)$/i.test(name));
  return [
    ...headers.filter(isCredential).map(({ name, value }) => `${name}: ${value}`),
    ...url
      .split(/[?&]/)
      .slice(1)
      .filter(hasHandle)
      .map((parameter) => `query ${parameter}`),
    ...requestCookies(headers)
      .filter(({ value }) => hasHandle(value))
      .map(({ name, value }) => `cookie ${name}=${value}`),
  ];
}
