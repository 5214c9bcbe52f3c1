// Words the reasons for a failed CSRF check. Often the token is fine, and the fault is one hop earlier.

import { formatBytes, formatDuration, inlineCode } from '../base/format.ts';
import { sharedCacheHit } from '../http/shared-cache.ts';
import { otherBackend } from '../models/contrast/contrast.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { callerOf, hasSafeMethod, isCrossOrigin } from '../models/entry-kinds.ts';
import type { Failure } from '../models/journey/journey.ts';
import type { Models } from '../models/models.ts';
import type { WithheldCookie } from '../models/sign-in/cookie-sources.ts';
import { isSignIn, sessionCookies } from '../models/sign-in/credentials.ts';
import { SHARE_SESSIONS } from './advice.ts';
import type { Judgement } from './rule.ts';
import { describeWithheld } from './sentences.ts';

/** A form that has been open for this long may have outlived its session. */
const OLD_FORM_MS = 600_000;

const LARGE_BODY = 1_000_000;

export interface CsrfProblem extends Pick<Judgement, 'title' | 'fix' | 'confidence' | 'alternatives'> {
  /** What the request did. It follows "Request 3 (POST shop.test/cart)". */
  readonly what: string;
  /** Further sentences, with a leading space. */
  readonly explanation: string;
  readonly cause?: number;
}

export function wrongToken({ host }: DiagnosisEntry, what: string, wasSent: boolean, isStated: boolean): CsrfProblem {
  return {
    what,
    explanation: '',
    confidence: wasSent || isStated ? 'high' : 'medium',
    title: `The CSRF token sent to ${host} was ${wasSent ? 'not the current one' : 'missing'}`,
    fix: 'Read the current token just before each write request, and always send it. Signing in usually replaces it.',
  };
}

export function lostCookie({ host }: DiagnosisEntry, lost: WithheldCookie): CsrfProblem {
  const name = inlineCode(lost.cookie.name, 40);
  return {
    what: `came without the cookie ${name} that its CSRF token belongs to`,
    explanation: ` ${describeWithheld(lost)}.`,
    confidence: 'high',
    title: `The CSRF check at ${host} fails, because the cookie ${name} is lost: ${lost.obstacle.attribute}`,
    fix: lost.obstacle.fix,
    cause: lost.setter.index,
  };
}

/** Returns whether a response gives a new session to a client that sent one, as a server does if it does not know it. */
function replacesSession(entry: DiagnosisEntry): boolean {
  const set = entry.received.get('set-cookie') ?? '';
  return (
    !isSignIn(entry) &&
    sessionCookies(entry).some(({ name, handle }) => set.includes(`${name}=REDACTED_`) && !set.includes(handle))
  );
}

/** Explains why a token was refused although the request sent it as it should. `form` is the page that it came from. */
export function refusedToken(
  { request, reply, text }: Failure,
  form: DiagnosisEntry | undefined,
  models: Pick<Models, 'history' | 'responders' | 'addresses' | 'contrast'>,
): CsrfProblem {
  const { history, responders, addresses, contrast } = models;
  const { host, origin } = request;
  const common = { what: 'sent its CSRF token', confidence: 'medium' } as const;
  const hit = form && sharedCacheHit(form.received);
  if (hit)
    return {
      ...common,
      confidence: 'high',
      cause: form?.index,
      title: `A cache served the form at ${host} with another visitor's CSRF token`,
      explanation: ` The page with the form came from a shared cache (${inlineCode(hit.header, 50)}), so its token belongs to another session.`,
      fix: `Do not cache pages that have a form or set a cookie.${responders.advise(request, 'cacheBypass')}`,
    };
  if (request.cookies.length === 0 && !history.mayBeSanitized && !history.cookieSources.hasAnyFrom(request))
    return {
      ...common,
      title: `The CSRF check at ${host} fails, because the form's page sets no session cookie`,
      explanation:
        ' The request had no cookie, and no response set one. A proxy or cache strips Set-Cookie, or the application withholds a Secure cookie because it believes that it is on plain HTTP.',
      fix: `Make the proxy pass Set-Cookie and send X-Forwarded-Proto.${responders.advise(request, 'scheme', 'cacheBypass')}`,
    };
  const switched = form && otherBackend(form, request);
  if (switched)
    return {
      ...common,
      title: `The CSRF check at ${host} fails, because its backends have no sticky sessions`,
      explanation: ` The form came from one backend and was sent to another (${inlineCode(switched)}), which does not know its session or token.`,
      fix: `${SHARE_SESSIONS}${responders.advise(request, 'sticky')}`,
    };
  if (request.sent.get('origin') === 'null')
    return {
      ...common,
      title: `The CSRF check at ${host} fails, because the browser sent \`Origin: null\``,
      explanation:
        ' A browser hides the origin of a form if its page has `Referrer-Policy: no-referrer` or is in a sandboxed frame.',
      fix: 'Use `Referrer-Policy: same-origin` or `strict-origin-when-cross-origin`, in the application and in any proxy that adds the header.',
    };
  if (request.bodySize > LARGE_BODY)
    return {
      ...common,
      title: `${host} discarded a request body that was too large, and its CSRF token with it`,
      explanation: ` The body has ${formatBytes(request.bodySize)}. Some servers drop all the fields of a body that is over their size limit.`,
      fix: `Raise the application's limit on the size of a request body.${responders.advise(request, 'bodyLimit')}`,
    };
  const writes = contrast.successesAt(origin).filter((other) => !hasSafeMethod(other));
  const sessionCheck = {
    cause:
      'The session that the token belongs to is lost, because backends do not share sessions or cannot store them.',
    check: 'See whether the server sets a new session cookie in each response.',
  };
  const renewals = contrast.sample.at(origin).filter(replacesSession);
  if (form && request.start - form.end > OLD_FORM_MS)
    return {
      ...common,
      title: `The CSRF token sent to ${host} had expired with its session`,
      explanation: ` The form had been open for ${formatDuration(request.start - form.end)}.`,
      fix: 'Lengthen the session, or refresh the token before the form is sent.',
    };
  if (
    renewals.length > 0 ||
    writes.some((other) => other.endpoint === request.endpoint) ||
    (writes.length > 0 && !addresses.mismatchAt(origin))
  )
    return {
      ...common,
      title: `${host} no longer knew the session that the CSRF token belongs to`,
      explanation: ` ${renewals.length > 0 ? `The server replaced the session cookie in request ${renewals[0]?.index}` : `Request ${writes[0]?.index} had passed the same check`}, so the session expired, or another backend that does not share it answered.`,
      fix: `${SHARE_SESSIONS} Check the session's lifetime too.${responders.advise(request, 'sticky')}`,
    };
  const wrong = addresses.mismatchAt(origin);
  const caller = inlineCode(callerOf(request) ?? origin, 60);
  // A server that blames the token or the cookie has got past any check of the Origin.
  const blamesToken =
    /(?:token|cookie|session)s? (?:\w+ ){0,3}(?:missing|invalid|mismatch|not |expired)|(?:invalid|missing|requires a) (?:\w+ ){0,2}(?:token|cookie)|expired/i.test(
      reply.page?.text.slice(0, 400) ?? text,
    );
  const cache = responders.stackAt(origin).find(({ role }) => role === 'cache');
  const stripped = {
    cause: 'A proxy or cache removes the Cookie header.',
    check: 'Send the same form to the backend directly.',
  };
  if (blamesToken && !wrong && request.cookies.length > 0)
    return {
      ...common,
      what: 'sent the CSRF token and its cookie correctly',
      title: cache
        ? `${cache.name} probably removes the cookies that the CSRF check at ${host} needs`
        : `The application at ${host} does not know the session that its CSRF token belongs to`,
      explanation: cache
        ? ' So the cookie does not reach the application. A cache is often set up to strip the Cookie header from requests.'
        : ' So the backend that answered has another session store or secret key than the one that issued the token, as behind a load balancer without sticky sessions.',
      fix: cache
        ? `Make the cache pass the Cookie header on for this application.${responders.advise(request, 'cacheBypass')}`
        : `${SHARE_SESSIONS}${responders.advise(request, 'sticky')}`,
      alternatives: [cache ? sessionCheck : stripped],
    };
  if (!wrong && !responders.hasProxy(origin) && !isCrossOrigin(request))
    return {
      ...wrongToken(request, 'sent a CSRF token that the server did not accept', true, true),
      confidence: 'medium',
      alternatives: [sessionCheck],
    };
  return {
    ...common,
    what: 'sent the CSRF token and cookie that it had just been given',
    confidence: wrong ? 'high' : 'medium',
    title: `The CSRF check at ${host} fails on the Origin, because the proxy hides the public address`,
    explanation: ` The token is in order, which leaves the Origin check. The application compares ${caller} with the scheme and host that it sees, and those differ if the proxy does not pass X-Forwarded-Proto and Host.`,
    fix: `Make the proxy send X-Forwarded-Proto and the public Host, or add ${caller} to the trusted origins.${responders.advise(request, 'scheme', 'trustedOrigins')}`,
    alternatives: wrong ? [] : [sessionCheck],
  };
}
