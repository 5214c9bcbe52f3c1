// POST /login → 302 /, with no Set-Cookie
// GET  /      → 302 /login

import { inlineCode } from '../../base/format.ts';
import { CSRF_NAME, isSessionName } from '../../http/credentials.ts';
import { otherBackend } from '../../models/contrast/contrast.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isBackAtSignIn } from '../../models/journey/hidden-failures.ts';
import type { Failure } from '../../models/journey/journey.ts';
import type { WithheldCookie } from '../../models/sign-in/cookie-sources.ts';
import { headerCredentials, isSignIn } from '../../models/sign-in/credentials.ts';
import { adviceFor, SHARE_SESSIONS } from '../advice.ts';
import type { Judgement, Rule, RuleContext } from '../rule.ts';
import { describeFailure, describeRequest, describeWithheld, quote } from '../sentences.ts';

type Context = RuleContext<'journey' | 'responders' | 'addresses' | 'contrast'>;
type Wording = Pick<
  Judgement,
  'confidence' | 'title' | 'explanation' | 'fix' | 'alternatives' | 'causes' | 'isSymptom'
>;

/** Returns whether a sign-in form's URL reports a refusal, as `/login?error` does. */
const reportsRefusal = ({ url }: DiagnosisEntry): boolean => /[?&](?:\w+=)?(?:error|fail|invalid)/i.test(url);

function withoutSession(signIn: DiagnosisEntry, outcome: string, { history, responders }: Context): Wording {
  const isBehindTls = signIn.traits.scheme === 'https';
  const mayBeHidden = history.mayBeSanitized;
  return {
    confidence: mayBeHidden ? 'low' : 'medium',
    title: `The sign-in at ${signIn.host} sets no session cookie`,
    explanation: `${describeRequest(signIn)} got ${signIn.status} with no complaint, but set no cookie, so ${outcome}. ${isBehindTls ? 'An application withholds a Secure cookie if it believes that the request came over plain HTTP, as it does when the proxy that ends TLS sends no X-Forwarded-Proto.' : 'Either the application withholds a Secure cookie on plain HTTP, or a proxy or cache removes Set-Cookie.'}`,
    fix: `${isBehindTls ? 'Make the proxy send X-Forwarded-Proto, and the application trust it.' : 'Serve the site over HTTPS.'} Check that no proxy or cache strips Set-Cookie.${responders.advise(signIn, 'scheme')}`,
    alternatives: [
      mayBeHidden
        ? {
            cause: 'The cookie was set, and the export removed it.',
            check: 'Export the capture again with sensitive data.',
          }
        : {
            cause: 'A proxy or cache removes the Set-Cookie header.',
            check: 'Sign in at the backend directly, and look for the header.',
          },
    ],
  };
}

function describeBounce(
  failure: Failure,
  { withheld, setsCookie, form }: { withheld?: WithheldCookie; setsCookie: boolean; form?: DiagnosisEntry },
  context: Context,
): Wording {
  const { request, reply, text, meaning } = failure;
  const outcome =
    reply === request ? 'the sign-in form came back' : `request ${reply.index} showed the sign-in form again`;
  if (withheld && meaning !== 'password')
    return {
      confidence: 'high',
      title: `Signing in at ${request.host} fails, because the cookie ${inlineCode(withheld.cookie.name, 40)} is lost: ${withheld.obstacle.attribute}`,
      explanation: `${describeWithheld(withheld)}. ${describeRequest(request)} therefore had no session, and ${outcome}${text && ` (${quote(text)})`}.`,
      fix: withheld.obstacle.fix,
      causes: [withheld.setter.index],
    };
  const switched = form && meaning !== 'password' && otherBackend(form, request);
  if (switched)
    return {
      confidence: 'medium',
      title: `Signing in at ${request.host} fails, because its backends have no sticky sessions`,
      explanation: `${describeFailure(failure)}. The form came from one backend and was sent to another (${inlineCode(switched)}), which does not know its session.`,
      fix: `${SHARE_SESSIONS}${context.responders.advise(request, 'sticky')}`,
      causes: [form.index],
    };
  const hasNoCookies = !setsCookie && request.cookies.length === 0;
  if (
    hasNoCookies &&
    (meaning === 'cookies' ||
      meaning === 'csrf' ||
      meaning === 'expired' ||
      meaning === 'unknown session' ||
      (text === '' && reply !== request && !reportsRefusal(reply)))
  )
    return withoutSession(request, `${outcome}${text && ` (${quote(text)})`}`, context);
  return {
    confidence: meaning ? 'high' : text ? 'medium' : 'low',
    isSymptom: text === '',
    title: text
      ? `${request.host} refused the sign-in: ${quote(text, 100)}`
      : `Signing in at ${request.host} leads back to the sign-in form`,
    explanation: `${describeFailure(failure)}${text ? '' : ', and the form gives no reason'}.`,
    fix: text
      ? adviceFor(failure)
      : "Check the password, and the application's log for why it refused it or lost the session.",
  };
}

export const signInFailed: Rule<'journey' | 'responders' | 'addresses' | 'contrast'> = {
  name: 'sign-in-failed',
  summary: 'A sign-in was refused, led back to its form, or set no cookie',
  specificity: 'cause',
  skipsSuccesses: true,
  complaints: 'login',
  watch(context) {
    const attempts = context.createMap<number[]>(300_000);
    return (entry) => {
      const { history, journey, report } = context;
      const { failure } = journey;
      const hops = history.hopsTo(entry);
      if (
        failure &&
        (isBackAtSignIn(failure.request, entry) || (failure.meaning === 'password' && isSignIn(failure.request)))
      ) {
        const { request } = failure;
        const isNeeded = ({ cookie }: WithheldCookie): boolean =>
          isSessionName(cookie.name) || CSRF_NAME.test(cookie.name) || cookie.attributes.has('httponly');
        const withheld = history.cookieSources.withheldFrom(entry).find(isNeeded);
        const setsCookie = [...hops, entry].some(({ received }) => received.has('set-cookie'));
        const form = journey.pageOf(request);
        const earlier = attempts.get(request.endpoint) ?? [];
        if (failure.meaning !== 'password') attempts.set(request.endpoint, [...earlier.slice(-5), entry.index]);
        const chain = [...hops, entry].map(({ index }) => index);
        return report(`${request.endpoint} ${failure.meaning}`, chain, () => ({
          // Earlier attempts may have failed in a way that a more specific rule explains, and then this one did too.
          effectOf: [...chain, ...earlier],
          judge: () => ({
            ...describeBounce(failure, { withheld, setsCookie, form }, context),
            // If a later attempt worked, the person had most likely mistyped their password.
            severity:
              (history.session.signInAt(request.host)?.start ?? 0) > request.start &&
              (failure.meaning === 'password' ||
                entry === request ||
                (!failure.meaning && (failure.text !== '' || reportsRefusal(entry))))
                ? 'info'
                : 'error',
          }),
        }));
      }
      // A script's sign-in shows no form. Its failure is the refusal of the next call.
      const signIn = entry.status === 401 && !isSignIn(entry) ? history.session.signInAt(entry.host) : undefined;
      const gaveNothing =
        signIn && !signIn.received.has('set-cookie') && !history.tokens.recent.some(({ at }) => at >= signIn.start);
      if (!signIn || !gaveNothing || entry.sent.has('cookie') || headerCredentials(entry).length > 0) return;
      report(`${signIn.endpoint} nothing`, [entry.index], () => ({
        causes: [signIn.index],
        // The token may be in a body that the file does not have.
        judge: () =>
          history.mayBeSanitized || history.tokens.acceptedAt(entry.host) || signIn.wasBodyMissing
            ? undefined
            : {
                ...withoutSession(signIn, `request ${entry.index} (${entry.name}) had no session and got 401`, context),
                severity: 'error',
              },
      }));
    };
  },
};
