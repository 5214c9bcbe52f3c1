// Failures that healthy traffic has too. This claims them first, so that no other rule makes a fault of them.
import { kindOf } from '../../secrets/handles.ts';
import type { Call } from '../call.ts';
import type { History } from '../history.ts';
import {
  isCancelled,
  isCrossOrigin,
  isLongLived,
  isNavigation,
  isPlainText,
  isPreflight,
  isSafe,
  onlyReads,
} from '../kinds.ts';
import { hasRefusedType } from '../refused-type.ts';
import type { Rule } from '../rule.ts';
import {
  type Credential,
  deniesInBody,
  headerCredentials,
  isPersonal,
  isRefused,
  isSentToSignIn,
  isSignIn,
} from '../sign-in/credentials.ts';
import { likewise, outcome } from '../words.ts';

const OPTIONAL_FILE =
  /(?:^|\/)(?:favicon[\w-]*\.\w+|apple-touch-icon[\w-]*\.png|robots\.txt|browserconfig\.xml)$|\.map$|^\/\.well-known\/appspecific\//i;
const WHO_AM_I =
  /[/ .](?:me|who-?am-?i|self|sessions?|current[-_/]?\w*|user(?:info)?|viewer|profile|identity|account|auth(?:\/\w+)?)\/?$/i;
/** A request that is given up after this long, on a page that stays, was timed out. */
const PATIENCE_MS = 2000;
/** A credential that arrived this long before a request started may not have reached the code that sent it. */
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
  // Where the file hides credentials, a quick retry is all that shows.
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

/** For a refusal that may be a probe, what must hold at the end for it to be one. */
function probeCondition(call: Call, { tokens, cookies, session }: History): (() => boolean) | undefined {
  const { state, grantedAt } = session;
  // A change may be forbidden for many reasons, such as its CSRF token.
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
  // What was left from an earlier visit, or given to a visitor, is shown to be so by a sign-in.
  if (hasToken || grantedAt >= 0 || cookies.missingFrom(call).length > 0) return signsInLater;
  if (call.status === 403 && cookies.sentWith(call).length > 0) return signsInLater;
  const asksWho = !isNavigation(call) && (asksToRenew(call) || (onlyReads(call) && WHO_AM_I.test(call.endpoint)));
  // Calls that succeed later with no sign-in show that the client had a credential all along.
  return () => session.grantedAt > call.start || (asksWho && tokens.acceptedAt(call.host)?.header !== 'authorization');
}

export const harmless: Rule = {
  name: 'request-failed',
  summary: 'A failure that is no fault',
  tier: 5,
  quiet: true,
  watch({ history, report }) {
    /** Unanswered requests that the page's leaving would explain. */
    let open: Call[] = [];
    const excuse = (call: Call, title: string, why: string, holds?: () => boolean): void =>
      // Requests share a verdict only if they come between the same two sign-ins.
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
      excuse(call, 'The client cancelled a request', 'The page moved on, or no longer needed the answer.');

    function seeFailure(call: Call): void {
      const { status, entry } = call;
      if (OPTIONAL_FILE.test(call.traits.path)) {
        excuse(call, 'An optional file is missing', 'Browsers ask for this file by themselves, and do without it.');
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
        excuse(call, 'A probe before sign-in', 'Nobody was signed in, and this is how the page found out.', holds);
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
