import { time } from '../../base/format.ts';
import { numberOf } from '../../base/json.ts';
import { CSRF_NAME, isPersonal } from '../../http/credentials.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { deniesInBody, headerCredentials, isRefused, isSentToSignIn } from '../../models/sign-in/credentials.ts';
import type { Confidence } from '../finding.ts';
import type { Desk, Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';

interface Expiry {
  readonly handle: string;
  readonly how: string;
  readonly confidence: Confidence;
  /** True if the request shows no token. The conclusion then holds only if the file is sanitized. */
  readonly isInferred?: boolean;
  /** True if the token's lifetime is unknown. The conclusion then holds only if the token never works again. */
  readonly isUndated?: boolean;
}

function expiryOf(call: Call, { history: { tokens, cookies }, factsOf }: Desk): Expiry | undefined {
  // Use the later of the two clocks. A server that is a few seconds ahead refuses a token that is still valid by the
  // recorder's clock.
  const now = Math.max(call.serverTime, Date.parse(call.received.get('date') ?? '') || 0);
  const lateBy = (handle: string): number => {
    const exp = numberOf(factsOf(handle)?.jwt?.exp);
    return exp === null ? call.end - (tokens.issueOf(handle)?.expiresAt ?? Number.NaN) : now - exp * 1000;
  };
  const inHeaders = headerCredentials(call);
  const sent = inHeaders.some(isPersonal) ? inHeaders : [...cookies.sentWith(call), ...inHeaders];
  const expired = sent.find(({ handle }) => lateBy(handle) >= 0);
  if (expired)
    return {
      handle: expired.handle,
      confidence: 'high',
      how: `sent ${expired.handle} in ${expired.name}, ${time(lateBy(expired.handle))} after it expired`,
    };

  const said = `${call.message} ${call.received.get('www-authenticate')}`;
  // Trust a message such as "invalid or expired" only for a token whose own expiry is unknown.
  const unknown = sent.find(({ handle }) => Number.isNaN(lateBy(handle)));
  if (
    unknown &&
    /expired|session.{0,12}timed?.?out/i.test(said) &&
    !CSRF_NAME.test(said) &&
    !/REDACTED_password/.test(call.payload)
  )
    return {
      handle: unknown.handle,
      confidence: 'medium',
      how: `sent ${unknown.handle} in ${unknown.name}, which the server says has expired`,
    };

  if (unknown && call.status === 401 && tokens.lastAcceptanceOf(unknown.handle) !== undefined)
    return {
      handle: unknown.handle,
      confidence: 'medium',
      isUndated: true,
      how: `sent ${unknown.handle} in ${unknown.name}, which had worked until then, so it expired or was revoked`,
    };

  const last = tokens.recent.at(-1);
  if (sent.length > 0 || !last || call.status !== 401 || !(lateBy(last.handle) >= 0)) return undefined;
  return {
    handle: last.handle,
    confidence: 'medium',
    isInferred: true,
    how: `came ${time(lateBy(last.handle))} after the last token that was issued had expired (the file does not show which token it sent)`,
  };
}

export const tokenExpired: Rule = {
  name: 'token-expired',
  summary: 'A refused request sent a token that had expired',
  tier: 1,
  watch: (desk) => (call) => {
    const expiry = isRefused(call) || isSentToSignIn(call) || deniesInBody(call) ? expiryOf(call, desk) : undefined;
    if (!expiry) return;
    const { tokens } = desk.history;
    desk.report(`${expiry.handle} ${expiry.isInferred} ${expiry.isUndated}`, [call.index], () => ({
      evidence: [tokens.issueOf(expiry.handle)?.index],
      judge(subjects) {
        if (expiry.isInferred && !desk.history.mayBeSanitized) return undefined;
        if (expiry.isUndated && (subjects.length < 2 || (tokens.lastAcceptanceOf(expiry.handle) ?? 0) > call.end))
          return undefined;
        const renewal = tokens.recent.find(({ at }) => at > call.start);
        const isMended = desk.history.areRepaired(subjects);
        const after = renewal
          ? `Request ${renewal.index} got a new token${isMended ? '' : ', but the failed request was not retried'}.`
          : 'No new token was issued afterwards.';
        return {
          severity: isMended ? 'warning' : 'error',
          confidence: expiry.confidence,
          title: `The token sent to ${call.host} had expired`,
          explanation: `Request ${call.index} (${call.name}) ${expiry.how}, and ${outcome(call)}. ${after}${likewise(subjects)}`,
          fix: 'Refresh the token shortly before it expires, and on a 401 refresh once and send the request again.',
        };
      },
    }));
  },
};
