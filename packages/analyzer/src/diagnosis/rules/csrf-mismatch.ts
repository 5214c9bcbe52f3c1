import { inlineCode } from '../../base/format.ts';
import { handlesIn } from '../../base/handles.ts';
import { CSRF_NAME, isSameValue } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { hasSafeMethod, isRateLimited } from '../../models/entry-kinds.ts';
import { whyNotSent } from '../../models/sign-in/cookie-rules.ts';
import { CsrfTokens, type SentCsrfToken } from '../../models/sign-in/csrf-tokens.ts';
import { lostCookies } from '../../models/sign-in/lost-cookie.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome } from '../sentences.ts';

const REFUSALS = new Set([400, 401, 403, 409, 412, 419, 422]);
/**
 * If a site has replaced its token this many times, assume that it does so in every response and still accepts old
 * tokens.
 */
const ALWAYS_ROTATING = 3;

interface CsrfProblem {
  readonly what: string;
  readonly evidence?: number;
}

/**
 * Returns whether the response complains about a CSRF token. A token that the response merely contains does not count.
 */
function mentionsCsrf({ message, body }: DiagnosisEntry): boolean {
  const text = body === '' ? (message ?? '') : body.slice(0, 4000);
  return CSRF_NAME.test(text.replace(/<(?:meta|input)[^>]*>|[\w-]{1,60}["']?\s*[:=]\s*["']?REDACTED_/g, ''));
}

export const csrfMismatch: Rule = {
  name: 'csrf-mismatch',
  summary: 'A write request was refused because its CSRF token was old, wrong or missing',
  tier: 1,
  watch({ history, factsOf, report, createMap }) {
    const given = new CsrfTokens(createMap);
    /** For each host, the last write that was accepted with a token, and whether the token equalled its cookie. */
    const accepted = createMap<{ index: number; name: string; wasCopy: boolean }>();
    const lengthOf = (value: string): number => factsOf(handlesIn(value)[0] ?? '')?.length ?? Number.NaN;

    /**
     * Returns whether the request also lacked its session cookie or access token, which is the more likely reason for
     * the refusal.
     */
    function isAnonymous(entry: DiagnosisEntry): boolean {
      const header = history.tokens.acceptedAt(entry.host)?.header;
      return (
        (header === 'authorization' && !entry.sent.has(header)) ||
        lostCookies(entry, history).some(
          ({ cookie, setter, rejection }) => rejection ?? whyNotSent(cookie, setter, entry),
        )
      );
    }

    function problemOf(entry: DiagnosisEntry, { token, cookie, issued }: SentCsrfToken): CsrfProblem | undefined {
      const good = accepted.get(entry.host);
      const isStated =
        mentionsCsrf(entry) ||
        (entry.status === 419 && (token ?? cookie) !== undefined && !/session|access/i.test(entry.message ?? ''));
      if (
        token &&
        issued?.before &&
        isSameValue(token.value, issued.before) &&
        (isStated || issued.replacements < ALWAYS_ROTATING)
      )
        return {
          evidence: issued.index,
          what: `sent the earlier token in ${inlineCode(token.name)}, although request ${issued.index} had replaced it`,
        };
      if (isAnonymous(entry)) return undefined;
      // Some frameworks mask the token, so that it is longer than the cookie and never equals it.
      const isMeantAsCopy =
        good?.wasCopy ??
        (isStated || (entry.status === 403 && lengthOf(token?.value ?? '') === lengthOf(cookie?.value ?? '')));
      if (token && cookie && !isSameValue(token.value, cookie.value) && isMeantAsCopy)
        return {
          evidence: issued?.index,
          what: `sent a token in ${inlineCode(token.name)} that differs from the cookie ${inlineCode(cookie.name)}`,
        };
      if (!token && (isStated || (good && entry.status === 403)))
        return {
          evidence: good?.index,
          what: `sent no CSRF token${good ? `, although request ${good.index} had ${inlineCode(good.name)}` : ''}`,
        };
      return isStated
        ? { evidence: issued?.index, what: 'sent a CSRF token that the server did not accept' }
        : undefined;
    }

    function seeWrite(entry: DiagnosisEntry): void {
      const sentToken = given.sentBy(entry);
      const { token, cookie } = sentToken;
      if (token && entry.succeeded)
        accepted.set(entry.host, {
          index: entry.index,
          name: token.name,
          wasCopy: cookie !== undefined && isSameValue(token.value, cookie.value),
        });
      const problem = REFUSALS.has(entry.status) && !isRateLimited(entry) ? problemOf(entry, sentToken) : undefined;
      if (!problem) return;
      report(`${entry.host} ${Boolean(token)}`, [entry.index], () => ({
        evidence: [problem.evidence],
        judge: (subjects) => ({
          severity: history.wereRetriedSuccessfully(subjects) ? 'warning' : 'error',
          confidence: token || CSRF_NAME.test(entry.message ?? '') ? 'high' : 'medium',
          title: `The CSRF token sent to ${entry.host} was ${token ? 'not the current one' : 'missing'}`,
          explanation: `Request ${entry.index} (${entry.name}) ${problem.what}, and ${describeOutcome(entry)}.${describeOthers(subjects)}`,
          fix: 'Read the current token just before each write request, and always send it. Signing in usually replaces it.',
        }),
      }));
    }

    return (entry) => {
      if (!hasSafeMethod(entry)) seeWrite(entry);
      given.add(entry);
    };
  },
};
