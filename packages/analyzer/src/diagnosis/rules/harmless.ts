// Recognises failures that also occur in healthy traffic. This rule runs early, so that other rules do not report them
// as problems.
import { kindOf } from '../../base/handles.ts';
import type { Credential } from '../../http/credentials.ts';
import { isPersonal } from '../../http/credentials.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import {
  isCancelled,
  isCrossOrigin,
  isLongLived,
  isNavigation,
  isPlainText,
  isPreflight,
  isSafe,
  onlyReads,
} from '../../models/entry-kinds.ts';
import type { History } from '../../models/history.ts';
import {
  deniesInBody,
  headerCredentials,
  isRefused,
  isSentToSignIn,
  isSignIn,
} from '../../models/sign-in/credentials.ts';
import { hasRefusedType } from '../refused-type.ts';
import type { Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';

const OPTIONAL_FILE =
  /(?:^|\/)(?:favicon[\w-]*\.\w+|apple-touch-icon[\w-]*\.png|robots\.txt|browserconfig\.xml)$|\.map$|^\/\.well-known\/appspecific\//i;
const WHO_AM_I =
  /[/ .](?:me|who-?am-?i|self|sessions?|current[-_/]?\w*|user(?:info)?|viewer|profile|identity|account|auth(?:\/\w+)?)\/?$/i;
/** If a request is cancelled after this many milliseconds and the page stays open, the client timed out. */
const PATIENCE_MS = 2000;
/**
 * A credential that arrived less than this many milliseconds before a request started may have been too late for that
 * request.
 */
const CROSSING_MS = 20;
const RETRY_MS = 10_000;
const MAX_OPEN = 50;

const asksToRenew = (call: Call): boolean =>
  /refresh|renew/i.test(call.traits.path) || /grant_type\W+refresh_token/.test(call.payload);

const couldBeBlocked = (call: Call): boolean => call.traits.websocket || isPlainText(call) || isCrossOrigin(call);

function isRepair(refused: Call, retry: Call, { tokens, cookies, session }: History): boolean {
  if (
    refused.status === 407 ||
    /^(?:basic|digest|ntlm|negotiate)/i.test(refused.received.get('www-authenticate') ?? '')
  )
    return true;
  const sentBy = (call: Call): Credential[] => [...headerCredentials(call), ...cookies.sentWith(call)];
  const [before, after] = [sentBy(refused), sentBy(retry)];
  const since = refused.start - CROSSING_MS;
  // If the file has no credentials, a quick successful retry is the only evidence.
  if (after.length === 0)
    return (
      before.length === 0 &&
      (refused.status === 401 || session.grantedAt > since) &&
      retry.start - refused.end < RETRY_MS
    );
  const arrivalOf = (handle: string): number =>
    tokens.issueOf(handle)?.at ??
    cookies.of(retry.site).find(({ cookie }) => cookie.value.includes(handle))?.setter.end ??
    tokens.firstUseOf(handle) ??
    retry.start;
  return after.some(({ handle }) => !before.some((old) => old.handle === handle) && arrivalOf(handle) > since);
}

/**
 * A refusal may be a probe, which is a request that only checks whether anyone is signed in. Returns the condition that
 * must hold at the end for that, or undefined if it cannot be a probe.
 */
function probeCondition(call: Call, { tokens, cookies, session }: History): (() => boolean) | undefined {
  const { state, grantedAt } = session;
  // A write can be forbidden for many other reasons, such as its CSRF token.
  const isAboutWho = call.status === 401 || onlyReads(call) || asksToRenew(call);
  if (state === 'in' || isSignIn(call) || !isAboutWho) return undefined;
  const hasToken =
    headerCredentials(call).some(isPersonal) ||
    (asksToRenew(call) && call.payload.includes('REDACTED_')) ||
    cookies.sentWith(call).some(({ handle }) => kindOf(handle) === 'jwt');
  if (state === 'out' && !hasToken) return () => true;
  const signsInLater = (): boolean => session.signedInAt > call.start;
  const accepted = tokens.acceptedAt(call.host);
  if (accepted?.header === 'authorization' || accepted?.wasIssued) return undefined;
  // The credential may be left from an earlier visit, or belong to an anonymous visitor. A later sign-in confirms that.
  if (hasToken || grantedAt >= 0 || cookies.missingFrom(call).length > 0) return signsInLater;
  if (call.status === 403 && cookies.sentWith(call).length > 0) return signsInLater;
  const asksWho = !isNavigation(call) && (asksToRenew(call) || (onlyReads(call) && WHO_AM_I.test(call.endpoint)));
  // If later requests succeed without a sign-in, the client had a credential all along, and this was no probe.
  return () => session.grantedAt > call.start || (asksWho && tokens.acceptedAt(call.host)?.header !== 'authorization');
}

export const harmless: Rule = {
  name: 'request-failed',
  summary: 'A failure that is harmless',
  tier: 5,
  quiet: true,
  watch({ history, report }) {
    /** The unanswered requests that will count as cancelled if the user navigates away next. */
    let open: Call[] = [];
    const excuse = (call: Call, title: string, why: string, holds?: () => boolean): void =>
      // The key includes `grantedAt`, so that requests share a verdict only if no sign-in happened between them.
      report(`${title} ${call.endpoint} ${holds ? history.session.grantedAt : ''}`, [call.index], () => ({
        judge: (subjects) =>
          !holds || holds()
            ? {
                severity: 'info',
                confidence: 'high',
                title,
                explanation: `Request ${call.index} (${call.name}) ${outcome(call)}. ${why}${likewise(subjects)}`,
                fix: 'Nothing needs fixing.',
              }
            : undefined,
      }));
    const excuseCancelled = (call: Call): void =>
      excuse(
        call,
        'The client cancelled a request',
        'The user left the page, or the page no longer needed the response.',
      );

    function seeFailure(call: Call): void {
      const { status, entry } = call;
      if (OPTIONAL_FILE.test(call.traits.path)) {
        excuse(call, 'An optional file is missing', 'Browsers request this file automatically, and work without it.');
      } else if (status < 400 && isCancelled(call) && !hasRefusedType(call)) {
        if (status > 0 || call.end - call.start < PATIENCE_MS || isLongLived(call)) excuseCancelled(call);
        else open = [...open.slice(-MAX_OPEN), call];
      } else if (status === 0 && entry.error === null && isSafe(call) && !couldBeBlocked(call)) {
        open = [...open.slice(-MAX_OPEN), call];
      }
    }

    return (call) => {
      if (isPreflight(call) && !isCancelled(call)) return;
      if (open.length > 0 && isNavigation(call)) {
        for (const left of open) if (Math.abs(call.start - left.end) < 1000) excuseCancelled(left);
        open = [];
      }
      if (call.traits.failed) seeFailure(call);
      const isTurnedAway =
        isRefused(call) ||
        deniesInBody(call) ||
        (call.status === 400 && asksToRenew(call)) ||
        (isSentToSignIn(call) && !isNavigation(call));
      const holds = isTurnedAway && probeCondition(call, history);
      if (holds)
        excuse(
          call,
          'A probe before sign-in',
          'The page was checking whether anyone was signed in, and nobody was.',
          holds,
        );
      for (const refused of history.repairedBy(call)) {
        const wasRefusal = isRefused(refused) || refused.status === 407 || refused.succeeded;
        if (wasRefusal && !isSignIn(refused) && isRepair(refused, call, history))
          excuse(
            refused,
            `A ${refused.succeeded ? 'refusal' : refused.status} that a retry repaired`,
            `The client got new credentials, and request ${call.index} then succeeded.`,
          );
      }
    };
  },
};
