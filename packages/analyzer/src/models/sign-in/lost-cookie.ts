import { isSessionName } from '../../http/credentials.ts';
import type { Call } from '../diagnosis-entry.ts';
import type { History } from '../history.ts';
import type { Stored } from './cookie-jar.ts';
import { headerCredentials, isRefused, isSentToSignIn } from './credentials.ts';

function likelihoodOf({ cookie, isFromSignIn }: Stored): number {
  return 2 * Number(isFromSignIn) + Number(isSessionName(cookie.name)) + Number(cookie.attributes.has('httponly'));
}

/**
 * Returns the missing cookies that might have prevented a refusal, the most likely first. Returns none if the host
 * authenticates with a header.
 */
export function lostCookies(call: Call, { cookies, tokens }: History): Stored[] {
  if (!isRefused(call) && !isSentToSignIn(call)) return [];
  const accepted = tokens.acceptedAt(call.host);
  if (
    headerCredentials(call).some(({ name, handle }) => name === 'authorization' || tokens.issueOf(handle)) ||
    accepted?.header === 'authorization' ||
    accepted?.wasIssued
  )
    return [];
  return cookies.missingFrom(call).toSorted((a, b) => likelihoodOf(b) - likelihoodOf(a));
}
