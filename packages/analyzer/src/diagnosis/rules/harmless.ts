// Recognises failures that also occur in healthy traffic, so that other rules do not report them as problems.

import { kindOf } from '../../base/handles.ts';
import { type Credential, isPersonal } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import {
  callerOf,
  hasSafeMethod,
  isCancelled,
  isCrossOrigin,
  isDiscarded,
  isLongLived,
  isNavigation,
  isPreflight,
  isTracking,
  isUnencrypted,
  onlyReads,
} from '../../models/entry-kinds.ts';
import type { History } from '../../models/history.ts';
import {
  headerCredentials,
  isRedirectedToSignIn,
  isRefused,
  isRefusedInBody,
  isSignIn,
} from '../../models/sign-in/credentials.ts';
import { hasRefusedType } from '../refused-type.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome } from '../sentences.ts';

const OPTIONAL_FILE =
  /(?:^|\/)(?:favicon[\w-]*\.\w+|apple-touch-icon[\w-]*\.png|robots\.txt|browserconfig\.xml)$|\.map$|^\/\.well-known\/appspecific\//i;
const WHO_AM_I =
  /[/ .](?:me|who-?am-?i|self|sessions?|current[-_/]?\w*|user(?:info)?|viewer|profile|identity|account|auth(?:\/\w+)?)\/?$/i;
/** If a request is cancelled after this many milliseconds and the page stays open, the client timed out. */
const TIMEOUT_MS = 2000;
/**
 * A credential that arrived less than this many milliseconds before a request started may have been too late for that
 * request.
 */
const RACE_MS = 20;
const RETRY_MS = 10_000;
const MAX_OPEN = 50;
const SECOND_FACTOR = /\b(?:mfa|2fa|t?otp|(?:two|second|multi).?factor).{0,30}(?:required|needed)/i;

const asksToRenew = (entry: DiagnosisEntry): boolean =>
  /refresh|renew/i.test(entry.traits.path) || /grant_type\W+refresh_token/.test(entry.payload);

const couldBeBlocked = (entry: DiagnosisEntry): boolean =>
  entry.traits.websocket || isUnencrypted(entry) || isCrossOrigin(entry);

function isRetryWithNewCredentials(
  refused: DiagnosisEntry,
  retry: DiagnosisEntry,
  { tokens, cookies, session }: History,
): boolean {
  if (
    refused.status === 407 ||
    /^(?:basic|digest|ntlm|negotiate)/i.test(refused.received.get('www-authenticate') ?? '')
  )
    return true;
  const sentBy = (entry: DiagnosisEntry): Credential[] => [...headerCredentials(entry), ...cookies.sentWith(entry)];
  const [before, after] = [sentBy(refused), sentBy(retry)];
  const since = refused.start - RACE_MS;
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
function probeCondition(entry: DiagnosisEntry, { tokens, cookies, session }: History): (() => boolean) | undefined {
  const { state, grantedAt } = session;
  // A write can be forbidden for many other reasons, such as its CSRF token.
  const isAboutWho = entry.status === 401 || onlyReads(entry) || asksToRenew(entry);
  if (state === 'in' || isSignIn(entry) || !isAboutWho) return undefined;
  const hasToken =
    headerCredentials(entry).some(isPersonal) ||
    (asksToRenew(entry) && entry.payload.includes('REDACTED_')) ||
    cookies.sentWith(entry).some(({ handle }) => kindOf(handle) === 'jwt');
  if (state === 'out' && !hasToken) return () => true;
  const signsInLater = (): boolean => session.signedInAt > entry.start;
  const accepted = tokens.acceptedAt(entry.host);
  if (accepted?.header === 'authorization' || accepted?.wasIssued) return undefined;
  // The credential may be left from an earlier visit, or belong to an anonymous visitor. A later sign-in confirms that.
  if (hasToken || grantedAt >= 0 || cookies.missingFrom(entry).length > 0) return signsInLater;
  if (entry.status === 403 && cookies.sentWith(entry).length > 0) return signsInLater;
  const asksWho = !isNavigation(entry) && (asksToRenew(entry) || (onlyReads(entry) && WHO_AM_I.test(entry.endpoint)));
  // If later requests succeed without a sign-in, the client had a credential all along, and this was no probe.
  return () =>
    session.grantedAt > entry.start || (asksWho && tokens.acceptedAt(entry.host)?.header !== 'authorization');
}

export const harmless: Rule<'contrast'> = {
  name: 'harmless',
  reportsAs: 'request-failed',
  summary: 'A failure that is harmless',
  specificity: 'stated',
  quiet: true,
  watch({ history, contrast, createMap, report }) {
    const deleted = createMap<true>(RETRY_MS);
    /** The unanswered requests that will count as cancelled if the user navigates away next. */
    let open: DiagnosisEntry[] = [];
    const reportHarmless = (entry: DiagnosisEntry, title: string, why: string, holds?: () => boolean): void =>
      // The key includes `grantedAt`, so that requests share a verdict only if no sign-in happened between them.
      report(
        `${title} ${isTracking(entry) ? '' : entry.endpoint} ${holds ? history.session.grantedAt : ''}`,
        [entry.index],
        () => ({
          judge: (subjects) =>
            !holds || holds()
              ? {
                  severity: 'info',
                  confidence: 'high',
                  title,
                  explanation: `Request ${entry.index} (${entry.name}) ${describeOutcome(entry)}. ${why}${describeOthers(subjects)}`,
                  fix: 'Nothing needs fixing.',
                }
              : undefined,
        }),
      );
    /** A page never stops needing its style sheet, so one is cancelled only if the person leaves at that moment. */
    const wasLeft = (sheet: DiagnosisEntry): boolean => {
      const others = contrast.sample.all();
      const next = others.find((other) => other.start >= sheet.start && isNavigation(other));
      const page = others.findLast((other) => other.start <= sheet.start && isNavigation(other));
      const isRepeated = others.filter((other) => other.url === sheet.url && isDiscarded(other)).length > 1;
      const leaves = next !== undefined && next.start < sheet.end + 50;
      return (
        page === undefined ||
        sheet.traits.thirdParty ||
        (leaves && !isRepeated) ||
        (!isRepeated && others.some((other) => other.url === sheet.url && other.succeeded))
      );
    };
    const reportCancelled = (entry: DiagnosisEntry, holds?: () => boolean): void =>
      reportHarmless(
        entry,
        'The client cancelled a request',
        'The user left the page, or the page no longer needed the response.',
        holds,
      );

    function seeFailure(entry: DiagnosisEntry): void {
      const { status, source } = entry;
      // A call with a credential is to an API that somebody uses on purpose, whatever its host is called.
      if (isTracking(entry) && !entry.sent.has('authorization')) {
        reportHarmless(
          entry,
          'A request for analytics, advertising or the browser itself failed',
          'The page works without it.',
        );
      } else if (status === 0 && entry.sent.get('service-worker') === 'script' && source.error === null) {
        reportHarmless(
          entry,
          "A service worker's script has no recorded response",
          'Chrome does not record that response.',
        );
      } else if (
        status === 0 &&
        source.error === null &&
        source.duration === 0 &&
        !entry.sent.has('user-agent') &&
        !callerOf(entry) &&
        !entry.traits.priority
      ) {
        reportHarmless(
          entry,
          'A request was never sent',
          'An API client exports the requests that were only drafted too.',
        );
      } else if (status === 404 && hasSafeMethod(entry) && deleted.get(entry.target)) {
        reportHarmless(entry, 'A deleted item is gone', 'The client had just deleted it.');
      } else if (status === 404 && entry.method === 'HEAD') {
        reportHarmless(entry, 'A check before an upload', 'The client then created it.', () =>
          contrast
            .successesAt(entry.origin)
            .some((other) => other.method === 'PUT' && other.traits.path === entry.traits.path),
        );
      } else if (isRefused(entry) && isSignIn(entry) && SECOND_FACTOR.test(entry.message ?? '')) {
        reportHarmless(
          entry,
          'A sign-in asked for a second factor',
          'The person then gave it.',
          () => history.session.grantedAt > entry.start,
        );
      } else if (isDiscarded(entry)) {
        reportCancelled(entry, () => wasLeft(entry));
      } else if (OPTIONAL_FILE.test(entry.traits.path)) {
        reportHarmless(
          entry,
          'An optional file is missing',
          'Browsers request this file automatically, and work without it.',
        );
      } else if (status < 400 && isCancelled(entry) && !hasRefusedType(entry)) {
        if (status > 0 || entry.end - entry.start < TIMEOUT_MS || isLongLived(entry)) reportCancelled(entry);
        else open = [...open.slice(-MAX_OPEN), entry];
      } else if (status === 0 && source.error === null && hasSafeMethod(entry) && !couldBeBlocked(entry)) {
        open = [...open.slice(-MAX_OPEN), entry];
      }
    }

    return (entry) => {
      if (isPreflight(entry) && !isCancelled(entry)) return;
      if (open.length > 0 && isNavigation(entry)) {
        for (const left of open) if (Math.abs(entry.start - left.end) < 1000) reportCancelled(left);
        open = [];
      }
      if (entry.method === 'DELETE' && entry.succeeded) deleted.set(entry.target, true);
      if (entry.traits.failed && entry.traits.scheme !== 'file') seeFailure(entry);
      const wasRefused =
        isRefused(entry) ||
        isRefusedInBody(entry) ||
        (entry.status === 400 && asksToRenew(entry)) ||
        (isRedirectedToSignIn(entry) && !isNavigation(entry));
      const holds = wasRefused && probeCondition(entry, history);
      if (holds)
        reportHarmless(
          entry,
          'A probe before sign-in',
          'The page was checking whether anyone was signed in, and nobody was.',
          holds,
        );
      for (const refused of history.retriedBy(entry)) {
        const wasRefusal = isRefused(refused) || refused.status === 407 || refused.succeeded;
        if (wasRefusal && !isSignIn(refused) && isRetryWithNewCredentials(refused, entry, history))
          reportHarmless(
            refused,
            `A ${refused.succeeded ? 'refusal' : refused.status} that a retry repaired`,
            `The client got new credentials, and request ${entry.index} then succeeded.`,
          );
      }
    };
  },
};
