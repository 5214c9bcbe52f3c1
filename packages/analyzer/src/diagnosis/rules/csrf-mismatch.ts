import { code } from '../../base/format.ts';
import { handlesIn } from '../../base/handles.ts';
import { CSRF_NAME, isSameValue } from '../../http/credentials.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isRateLimited, isSafe } from '../../models/entry-kinds.ts';
import { whyNotSent } from '../../models/sign-in/cookie-rules.ts';
import { CsrfTokens, type Proof } from '../../models/sign-in/csrf-tokens.ts';
import { lostCookies } from '../../models/sign-in/lost-cookie.ts';
import type { Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';

const REFUSALS = new Set([400, 401, 403, 409, 412, 419, 422]);
/**
 * If a site has replaced its token this many times, assume that it does so in every response and still accepts old
 * tokens.
 */
const ALWAYS_TURNING = 3;

interface Fault {
  readonly what: string;
  readonly evidence?: number;
}

/**
 * Returns whether the response complains about a CSRF token. A token that the response merely contains does not count.
 */
function complains({ message, body }: Call): boolean {
  const text = body === '' ? (message ?? '') : body.slice(0, 4000);
  return CSRF_NAME.test(text.replace(/<(?:meta|input)[^>]*>|[\w-]{1,60}["']?\s*[:=]\s*["']?REDACTED_/g, ''));
}

export const csrfMismatch: Rule = {
  name: 'csrf-mismatch',
  summary: 'A write request was refused because its CSRF token was old, wrong or missing',
  tier: 1,
  watch({ history, factsOf, report, remember }) {
    const given = new CsrfTokens(remember);
    /** For each host, the last write that was accepted with a token, and whether the token equalled its cookie. */
    const accepted = remember<{ index: number; name: string; wasCopy: boolean }>();
    const lengthOf = (value: string): number => factsOf(handlesIn(value)[0] ?? '')?.length ?? Number.NaN;

    /**
     * Returns whether the request also lacked its session cookie or access token, which is the more likely reason for
     * the refusal.
     */
    function isAnonymous(call: Call): boolean {
      const header = history.tokens.acceptedAt(call.host)?.header;
      return (
        (header === 'authorization' && !call.sent.has(header)) ||
        lostCookies(call, history).some(
          ({ cookie, setter, rejection }) => rejection ?? whyNotSent(cookie, setter, call),
        )
      );
    }

    function faultOf(call: Call, { token, cookie, setting }: Proof): Fault | undefined {
      const good = accepted.get(call.host);
      const isSaid =
        complains(call) ||
        (call.status === 419 && (token ?? cookie) !== undefined && !/session|access/i.test(call.message ?? ''));
      if (
        token &&
        setting?.before &&
        isSameValue(token.value, setting.before) &&
        (isSaid || setting.turns < ALWAYS_TURNING)
      )
        return {
          evidence: setting.index,
          what: `sent the earlier token in ${code(token.name)}, although request ${setting.index} had replaced it`,
        };
      if (isAnonymous(call)) return undefined;
      // Some frameworks mask the token, so that it is longer than the cookie and never equals it.
      const isMeantAsCopy =
        good?.wasCopy ??
        (isSaid || (call.status === 403 && lengthOf(token?.value ?? '') === lengthOf(cookie?.value ?? '')));
      if (token && cookie && !isSameValue(token.value, cookie.value) && isMeantAsCopy)
        return {
          evidence: setting?.index,
          what: `sent a token in ${code(token.name)} that differs from the cookie ${code(cookie.name)}`,
        };
      if (!token && (isSaid || (good && call.status === 403)))
        return {
          evidence: good?.index,
          what: `sent no CSRF token${good ? `, although request ${good.index} had ${code(good.name)}` : ''}`,
        };
      return isSaid
        ? { evidence: setting?.index, what: 'sent a CSRF token that the server did not accept' }
        : undefined;
    }

    function seeChange(call: Call): void {
      const proof = given.proofOf(call);
      const { token, cookie } = proof;
      if (token && call.succeeded)
        accepted.set(call.host, {
          index: call.index,
          name: token.name,
          wasCopy: cookie !== undefined && isSameValue(token.value, cookie.value),
        });
      const fault = REFUSALS.has(call.status) && !isRateLimited(call) ? faultOf(call, proof) : undefined;
      if (!fault) return;
      report(`${call.host} ${Boolean(token)}`, [call.index], () => ({
        evidence: [fault.evidence],
        judge: (subjects) => ({
          severity: history.areRepaired(subjects) ? 'warning' : 'error',
          confidence: token || CSRF_NAME.test(call.message ?? '') ? 'high' : 'medium',
          title: `The CSRF token sent to ${call.host} was ${token ? 'not the current one' : 'missing'}`,
          explanation: `Request ${call.index} (${call.name}) ${fault.what}, and ${outcome(call)}.${likewise(subjects)}`,
          fix: 'Read the current token just before each write request, and always send it. Signing in usually replaces it.',
        }),
      }));
    }

    return (call) => {
      if (!isSafe(call)) seeChange(call);
      given.add(call);
    };
  },
};
