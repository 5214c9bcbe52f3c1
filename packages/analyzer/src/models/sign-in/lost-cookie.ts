import { isSessionName } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { isPreflight } from '../entry-kinds.ts';
import type { History } from '../history.ts';
import type { JarCookie } from './cookie-jar.ts';
import { headerCredentials, isAnsweredWithSignIn, isRedirectedToSignIn, isRefused, isSignIn } from './credentials.ts';

function likelihoodOf({ cookie, isFromSignIn }: JarCookie): number {
  return 2 * Number(isFromSignIn) + Number(isSessionName(cookie.name)) + Number(cookie.attributes.has('httponly'));
}

/**
 * Returns the missing cookies that might have prevented a refusal, the most likely first. Returns none if the host
 * authenticates with a header.
 */
export function lostCookies(entry: DiagnosisEntry, { cookies, tokens, session }: History): JarCookie[] {
  const isSignedOutAgain = session.state === 'in' && isAnsweredWithSignIn(entry);
  if (!isRefused(entry) && !isRedirectedToSignIn(entry) && !isSignedOutAgain) return [];
  const accepted = tokens.acceptedAt(entry.host);
  if (
    headerCredentials(entry).some(({ name, handle }) => name === 'authorization' || tokens.issueOf(handle)) ||
    accepted?.header === 'authorization' ||
    accepted?.wasIssued
  )
    return [];
  return cookies.missingFrom(entry).toSorted((a, b) => likelihoodOf(b) - likelihoodOf(a));
}

/** Returns whether the server treats the client as signed out: with a 401, a redirect to sign in, or the form itself. */
export function wantsSignIn(entry: DiagnosisEntry, { session }: History): boolean {
  if (entry.status === 401 || entry.status === 440) return !isPreflight(entry) && !isSignIn(entry);
  if (
    entry.status >= 400 &&
    entry.status < 500 &&
    /session.{0,20}(?:expired|invalid)|not (?:logged|signed) in/i.test(entry.message ?? '')
  )
    return !isSignIn(entry);
  return isRedirectedToSignIn(entry)
    ? !isSignIn(entry)
    : session.signInAt(entry.host) !== undefined && isAnsweredWithSignIn(entry);
}
