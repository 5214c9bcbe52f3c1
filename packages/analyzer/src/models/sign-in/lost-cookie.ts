import { isSessionName } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import type { History } from '../history.ts';
import type { JarCookie } from './cookie-jar.ts';
import { headerCredentials, isRedirectedToSignIn, isRefused } from './credentials.ts';

function likelihoodOf({ cookie, isFromSignIn }: JarCookie): number {
  return 2 * Number(isFromSignIn) + Number(isSessionName(cookie.name)) + Number(cookie.attributes.has('httponly'));
}

/**
 * Returns the missing cookies that might have prevented a refusal, the most likely first. Returns none if the host
 * authenticates with a header.
 */
export function lostCookies(entry: DiagnosisEntry, { cookies, tokens }: History): JarCookie[] {
  if (!isRefused(entry) && !isRedirectedToSignIn(entry)) return [];
  const accepted = tokens.acceptedAt(entry.host);
  if (
    headerCredentials(entry).some(({ name, handle }) => name === 'authorization' || tokens.issueOf(handle)) ||
    accepted?.header === 'authorization' ||
    accepted?.wasIssued
  )
    return [];
  return cookies.missingFrom(entry).toSorted((a, b) => likelihoodOf(b) - likelihoodOf(a));
}
