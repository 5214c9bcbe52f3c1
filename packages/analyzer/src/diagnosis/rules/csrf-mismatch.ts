import { inlineCode } from '../../base/format.ts';
import { CSRF_NAME, isSameValue, isSessionName } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { hasSafeMethod, isPageLoad, isRateLimited } from '../../models/entry-kinds.ts';
import type { History } from '../../models/history.ts';
import type { Failure } from '../../models/journey/journey.ts';
import { whyNotSent } from '../../models/sign-in/cookie-rules.ts';
import { CsrfTokens, type SentCsrfToken } from '../../models/sign-in/csrf-tokens.ts';
import { lostCookies } from '../../models/sign-in/lost-cookie.ts';
import { type CsrfProblem, lostCookie, refusedToken, wrongToken } from '../csrf-problems.ts';
import type { Rule, RuleContext } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest, quote } from '../sentences.ts';

const REFUSALS = new Set([400, 401, 403, 409, 412, 419, 422]);
/**
 * If a site has replaced its token this many times, assume that it does so in every response and still accepts old
 * tokens.
 */
const ALWAYS_ROTATING = 3;

type Context = RuleContext<'journey' | 'responders' | 'addresses' | 'contrast'>;

/** For a host, the last write that was accepted with a token, and whether the token equalled its cookie. */
interface Accepted {
  readonly index: number;
  readonly name: string;
  readonly wasCopy: boolean;
}

/**
 * Returns whether the response complains about a CSRF token. A token that the response merely contains does not count.
 */
function mentionsCsrf({ reply: { page, body }, meaning }: Failure): boolean {
  if (meaning === 'csrf' || page) return meaning === 'csrf' || (page?.isShort === true && CSRF_NAME.test(page.text));
  return CSRF_NAME.test(body.slice(0, 4000).replace(/[\w-]{1,60}["']?\s*[:=]\s*["']?REDACTED_/g, ''));
}

/** Returns whether the request lacked its session cookie or access token, which is the likelier reason for a refusal. */
function isAnonymous(entry: DiagnosisEntry, history: History): boolean {
  const header = history.tokens.acceptedAt(entry.host)?.header;
  return (
    (header === 'authorization' && !entry.sent.has(header)) ||
    lostCookies(entry, history).some(({ cookie, setter, rejection }) => rejection ?? whyNotSent(cookie, setter, entry))
  );
}

function problemOf(
  failure: Failure,
  { token, cookie, issued }: SentCsrfToken,
  good: Accepted | undefined,
  context: Context,
): (() => CsrfProblem) | undefined {
  const { request, reply } = failure;
  const { history, journey } = context;
  const isStated =
    mentionsCsrf(failure) ||
    (reply.status === 419 && (token ?? cookie) !== undefined && !/session|access/i.test(failure.text));
  const tokenProblem = (what: string, cause?: number): (() => CsrfProblem) => {
    const problem = wrongToken(request, what, token !== undefined, isStated);
    return () => ({ ...problem, cause });
  };
  if (
    token &&
    issued?.before &&
    isSameValue(token.value, issued.before) &&
    (isStated || issued.replacements < ALWAYS_ROTATING)
  )
    return tokenProblem(
      `sent the earlier token in ${inlineCode(token.name)}, although request ${issued.index} had replaced it`,
      issued.index,
    );
  const withheld = history.cookieSources.withheldFrom(request);
  const lost =
    withheld.find((each) => CSRF_NAME.test(each.cookie.name)) ??
    (history.cookies.sentWith(request).length > 0
      ? undefined
      : withheld.find((each) => isSessionName(each.cookie.name) || each.cookie.attributes.has('httponly')));
  if (isStated && lost) return () => lostCookie(request, lost);
  if (isAnonymous(request, history)) return undefined;
  // Many frameworks mask the token, so that it never equals its cookie. A masked token has another length.
  const isMeantAsCopy =
    good?.wasCopy ??
    ((isStated || reply.status === 403) &&
      history.cookieSources.lengthOf(token?.value ?? '') === history.cookieSources.lengthOf(cookie?.value ?? ''));
  if (token && cookie && !isSameValue(token.value, cookie.value) && isMeantAsCopy)
    return tokenProblem(
      `sent a token in ${inlineCode(token.name)} that differs from the cookie ${inlineCode(cookie.name)}`,
      issued?.index,
    );
  // A form's token may have any name, so only a script's call can be said to lack one.
  const hasToken =
    token !== undefined || (isPageLoad(request) && /(?:token|nonce|sectok|crumb)\w*["=]/i.test(request.payload));
  if (!hasToken && (isStated || (good && reply.status === 403)))
    return tokenProblem(
      `sent no CSRF token${good ? `, although request ${good.index} had ${inlineCode(good.name)}` : ''}`,
      good?.index,
    );
  const form = journey.pageOf(request);
  return isStated ? () => refusedToken(failure, form, context) : undefined;
}

export const csrfMismatch: Rule<'journey' | 'responders' | 'addresses' | 'contrast'> = {
  name: 'csrf-mismatch',
  summary: 'A write failed the CSRF check, because of its token, its cookie or its Origin',
  specificity: 'cause',
  overrides: [
    'stale-token',
    'token-expired',
    'cookie-rejected',
    'cookie-not-sent',
    'credentials-missing',
    'session-lost',
    'sign-in-failed',
  ],
  complaints: 'save csrf',
  watch(context) {
    const { history, journey, report, createMap } = context;
    const given = new CsrfTokens(createMap);
    const accepted = createMap<Accepted>();

    function seeRefusal(failure: Failure): void {
      const { request, reply } = failure;
      const sent = given.sentBy(request);
      const describe = problemOf(failure, sent, accepted.get(request.host), context);
      if (!describe) return;
      report(`${request.host} ${Boolean(sent.token)}`, [...new Set([request.index, reply.index])], () => ({
        judge(subjects) {
          const { what, cause, ...problem } = describe();
          const outcome = failure.text ? `got ${reply.status} (${quote(failure.text, 120)})` : describeOutcome(reply);
          return {
            ...problem,
            // Some servers hand out the token in a refusal, so a first attempt without one is part of their protocol.
            severity: history.wereRetriedSuccessfully(subjects) ? (sent.token ? 'warning' : 'info') : 'error',
            explanation: `${describeRequest(request)} ${what}, and ${outcome}.${problem.explanation}${request === reply ? describeOthers(subjects) : ''}`,
            causes: [cause],
          };
        },
      }));
    }

    return (entry) => {
      const { failure } = journey;
      if (failure && !hasSafeMethod(failure.request)) {
        const isRefusal =
          entry.status < 400 ? failure.meaning === 'csrf' : REFUSALS.has(entry.status) || failure.meaning === 'csrf';
        if (isRefusal && !isRateLimited(entry)) seeRefusal(failure);
      } else if (!hasSafeMethod(entry) && entry.succeeded) {
        const { token, cookie } = given.sentBy(entry);
        if (token)
          accepted.set(entry.host, {
            index: entry.index,
            name: token.name,
            wasCopy: cookie !== undefined && isSameValue(token.value, cookie.value),
          });
      }
      given.add(entry);
    };
  },
};
