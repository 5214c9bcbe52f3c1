// POST /login   → 302, signs Bob in
// GET  /account → 200, Age: 40, Cache-Control: private

import { inlineCode } from '../../base/format.ts';
import { isSessionName } from '../../http/credentials.ts';
import { sharedCacheHit } from '../../http/shared-cache.ts';
import { isApiCall, isCached, isPageLoad, isStatic, isTracking } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { capitalised, describeOthers, describeRequest } from '../sentences.ts';

const UNCACHEABLE = /\b(?:private|no-store)\b/i;
/** Matches a path whose response depends on who asks, because it names no one. */
const PERSONAL_PATH =
  /\/(?:me|whoami)(?:\/|$)|\/(?:user|profile|account|session|dashboard|inbox|cart)(?:\.php)?\/?$|^\/(?:account|dashboard|inbox|cart)\//i;

export const sharedCacheLeak: Rule<'responders'> = {
  name: 'shared-cache-leak',
  summary: 'A shared cache gave a signed-in user a response that was made for someone else',
  specificity: 'underlying',
  complaints: 'someone else another other user account name person colleague login stale',
  watch:
    ({ history, responders, claim }) =>
    (entry) => {
      const hit =
        entry.method === 'GET' && entry.status < 400 && !isStatic(entry) ? sharedCacheHit(entry.received) : undefined;
      if (!hit || isCached(entry) || isTracking(entry) || !(isPageLoad(entry) || isApiCall(entry))) return;
      const control = entry.received.get('cache-control') ?? '';
      const signIn = history.session.signInAt(entry.host);
      const sharedSession = history.cookies.setBy(entry).find(({ cookie }) => isSessionName(cookie.name))?.cookie.name;
      const hasCredential = entry.sent.has('authorization') || history.cookies.sentWith(entry).length > 0;
      // With these headers, the application tells the cache to keep what browsers must not.
      const isMeantForCache =
        /s-maxage=[1-9]|\bpublic\b/i.test(control) ||
        entry.received.has('surrogate-control') ||
        entry.received.has('cdn-cache-control');
      // With `no-cache` and a validator, a cache may serve its copy after asking the application.
      const canBeValidated =
        entry.received.has('etag') ||
        entry.received.has('last-modified') ||
        /refresh|revalid/i.test(entry.received.get('x-cache') ?? '');
      const isPrivate =
        (UNCACHEABLE.test(control) || (/no-cache/i.test(control) && !canBeValidated)) && !isMeantForCache;
      const isOlder = signIn !== undefined && hit.age !== undefined && entry.start - hit.age < signIn.start;
      const looksPersonal = PERSONAL_PATH.test(entry.traits.path);
      if (!sharedSession && !(hasCredential && (isPrivate || (signIn && looksPersonal && !isMeantForCache)))) return;
      // Anonymous visitors often have a session too, and large sites serve them from a cache on purpose.
      const isSignedIn = signIn !== undefined || entry.sent.has('authorization');
      const personal = isSignedIn || UNCACHEABLE.test(control);
      if (!sharedSession && !personal) return;
      // A CDN can add a visitor's own cookie to a page that is cached on purpose.
      const isServerSession = sharedSession !== undefined && (isSignedIn || !isMeantForCache);
      claim(`${entry.origin} ${Boolean(sharedSession)}`, ({ subject, indexes }) => ({
        severity: isSignedIn || isServerSession ? 'error' : 'warning',
        confidence: isServerSession || (isSignedIn && isPrivate) ? 'high' : 'medium',
        title: `${capitalised(responders.of(subject).product?.name ?? 'a shared cache')} served a ${isSignedIn ? 'signed-in user' : 'visitor'} a response that was stored for another user`,
        explanation: `${describeRequest(entry)} ${hasCredential ? "carried this user's credentials, but " : ''}came from the cache (${inlineCode(hit.header, 50)})${isPrivate ? `, although it is marked ${inlineCode(control, 60)}` : ''}.${sharedSession ? ` It also sets the cookie ${inlineCode(sharedSession, 40)}, so every visitor ${isServerSession ? 'gets' : 'may get'} the same session.` : ''}${isOlder ? ' The copy is older than the sign-in.' : ''} The cache ignores who is asking, so one person's private page, or a stale signed-out one, is shown to someone else.${describeOthers(indexes)}`,
        fix: `Make the cache pass requests that have a session cookie or Authorization, and obey \`Cache-Control: private\`. Then purge it.${responders.advise(subject, 'cacheBypass')}`,
      }));
    },
};
