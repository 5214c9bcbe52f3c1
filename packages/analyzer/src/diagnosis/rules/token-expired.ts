import { formatDuration } from '../../base/format.ts';
import { numberOf } from '../../base/json.ts';
import { CSRF_NAME, isPersonal } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isPageLoad } from '../../models/entry-kinds.ts';
import {
  headerCredentials,
  isRedirectedToSignIn,
  isRefused,
  isRefusedInBody,
} from '../../models/sign-in/credentials.ts';
import type { Confidence } from '../finding.ts';
import type { Rule, RuleContext } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest } from '../sentences.ts';

const FRESH_MS = 4000;

interface Expiry {
  readonly handle: string;
  readonly how: string;
  readonly confidence: Confidence;
  /** True if the request shows no token. The conclusion then holds only if the file is sanitized. */
  readonly isInferred?: boolean;
  /** True if the token's lifetime is unknown. The conclusion then holds only if the token never works again. */
  readonly isUndated?: boolean;
}

function expiryOf(
  entry: DiagnosisEntry,
  { history: { tokens, cookies, session }, factsOf }: RuleContext,
): Expiry | undefined {
  // Use the later of the two clocks. A server that is a few seconds ahead refuses a token that is still valid by the
  // recorder's clock.
  const now = Math.max(entry.serverTime, Date.parse(entry.received.get('date') ?? '') || 0);
  const lateBy = (handle: string): number => {
    const exp = numberOf(factsOf(handle)?.jwt?.exp);
    return exp === null ? entry.end - (tokens.issueOf(handle)?.expiresAt ?? Number.NaN) : now - exp * 1000;
  };
  const inHeaders = headerCredentials(entry);
  const sent = inHeaders.some(isPersonal) ? inHeaders : [...cookies.sentWith(entry), ...inHeaders];
  const expired = sent.find(({ handle }) => lateBy(handle) >= 0);
  if (expired)
    return {
      handle: expired.handle,
      confidence: 'high',
      how: `sent ${expired.handle} in ${expired.name}, ${formatDuration(lateBy(expired.handle))} after it expired`,
    };

  const said = `${entry.message} ${entry.received.get('www-authenticate')}`;
  // Trust a message such as "invalid or expired" only for a token whose own expiry is unknown.
  const unknown = sent.find(({ handle }) => Number.isNaN(lateBy(handle)));
  // A server also calls a session expired if it has never heard of it. That is likelier just after a sign-in.
  const isFresh = entry.start - (session.signInAt(entry.host)?.end ?? Number.NEGATIVE_INFINITY) < FRESH_MS;
  if (unknown && isFresh && inHeaders.length === 0) return undefined;
  if (
    unknown &&
    /expired|session.{0,12}timed?.?out/i.test(said) &&
    !CSRF_NAME.test(said) &&
    !/REDACTED_password/.test(entry.payload)
  )
    return {
      handle: unknown.handle,
      confidence: 'medium',
      how: `sent ${unknown.handle} in ${unknown.name}, which the server says has expired`,
    };

  if (unknown && entry.status === 401 && tokens.lastAcceptanceOf(unknown.handle) !== undefined)
    return {
      handle: unknown.handle,
      confidence: 'medium',
      isUndated: true,
      how: `sent ${unknown.handle} in ${unknown.name}, which had worked until then, so it expired or was revoked`,
    };

  const last = tokens.recent.at(-1);
  if (sent.length > 0 || !last || entry.status !== 401 || !(lateBy(last.handle) >= 0)) return undefined;
  return {
    handle: last.handle,
    confidence: 'medium',
    isInferred: true,
    how: `came ${formatDuration(lateBy(last.handle))} after the last token that was issued had expired (the file does not show which token it sent)`,
  };
}

export const tokenExpired: Rule = {
  name: 'token-expired',
  summary: 'A refused request sent a token that had expired',
  specificity: 'cause',
  overrides: ['cookie-rejected', 'cookie-not-sent', 'credentials-missing', 'session-lost', 'wrong-auth-scheme'],
  complaints: 'login expired',
  watch: (context) => (entry) => {
    const expiry =
      isRefused(entry) || isRedirectedToSignIn(entry) || isRefusedInBody(entry) ? expiryOf(entry, context) : undefined;
    if (!expiry) return;
    const { tokens } = context.history;
    context.report(`${expiry.handle} ${expiry.isInferred} ${expiry.isUndated}`, [entry.index], () => ({
      evidence: [tokens.issueOf(expiry.handle)?.index],
      judge(subjects) {
        if (expiry.isInferred && !context.history.mayBeSanitized) return undefined;
        if (expiry.isUndated && (subjects.length < 2 || (tokens.lastAcceptanceOf(expiry.handle) ?? 0) > entry.end))
          return undefined;
        const issue = tokens.issueOf(expiry.handle);
        const lateAtIssue =
          (issue?.at ?? 0) + entry.serverTime - entry.end - Number(context.factsOf(expiry.handle)?.jwt?.exp) * 1000;
        if (issue && lateAtIssue > 0)
          return {
            severity: 'error',
            confidence: 'medium',
            title: `The token for ${entry.host} had expired before it was issued: the clocks disagree`,
            explanation: `${describeRequest(entry)} ${expiry.how}, and ${describeOutcome(entry)}. It was already ${formatDuration(lateAtIssue)} past its expiry when request ${issue.index} issued it, so the issuer's clock is behind that of this server.${describeOthers(subjects)}`,
            fix: "Synchronise both servers' clocks with NTP, and allow a minute of skew when checking tokens.",
            alternatives: [
              {
                cause: 'A cache served an old response with the token.',
                check: `Look for an Age header on request ${issue.index}.`,
              },
            ],
          };
        const renewal = tokens.recent.find(({ at }) => at > entry.start);
        const wasRetried = context.history.wereRetriedSuccessfully(subjects);
        const after = renewal
          ? `Request ${renewal.index} got a new token${wasRetried ? '' : ', but the failed request was not retried'}.`
          : 'No new token was issued afterwards.';
        return {
          severity: wasRetried ? 'warning' : 'error',
          confidence: expiry.confidence,
          title: `The token sent to ${entry.host} had expired`,
          explanation: `Request ${entry.index} (${entry.name}) ${expiry.how}, and ${describeOutcome(entry)}. ${after}${describeOthers(subjects)}`,
          fix: isPageLoad(entry)
            ? "Sign in again. If sessions end too soon, lengthen the session's lifetime or renew it while it is in use."
            : 'Refresh the token shortly before it expires, and on a 401 refresh once and send the request again.',
        };
      },
    }));
  },
};
