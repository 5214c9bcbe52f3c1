import { code } from '../../base/format.ts';
import { CSRF_NAME, isSessionName } from '../../http/credentials.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { adviceOn, type BlockedCookie, blockedCookiesIn } from '../../models/sign-in/blocked-cookies.ts';
import { isRefused, isSentToSignIn, sessionCookies } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';

const MAX_PER_SITE = 10;

const isSession = ({ name, httpOnly }: BlockedCookie): boolean =>
  (isSessionName(name) || httpOnly) && !CSRF_NAME.test(name) && !/refresh|^_*cf|^awsalb/i.test(name);

export const cookieBlocked: Rule = {
  name: 'cookie-blocked',
  summary: 'The browser said that it blocked a session cookie, and a request without it was refused',
  tier: 1,
  watch({ history, report, remember }) {
    const unstored = remember<{ cookie: BlockedCookie; setter: Call }[]>();

    function suspect(call: Call, cookie: BlockedCookie, setter?: Call): void {
      const [name, reasons] = [code(cookie.name, 40), code(cookie.reasons.join(', '))];
      const { because, fix } = adviceOn(cookie);
      const refusal = call.status < 400 ? 'was redirected to sign in again' : outcome(call);
      report(`${call.site} ${cookie.name}`, [call.index], () => ({
        evidence: [setter?.index],
        judge: (subjects) =>
          call.status < 400 && history.areRepaired(subjects)
            ? undefined
            : {
                severity: 'error',
                confidence:
                  isSessionName(cookie.name) && !cookie.reasons.includes('DomainMismatch') ? 'high' : 'medium',
                title: `The browser blocked the cookie ${name}: ${reasons}`,
                explanation: setter
                  ? `Request ${setter.index} set ${name}, and the browser did not store it, because ${because}. Request ${call.index} (${call.name}) was sent without it and ${refusal}.${likewise(subjects)}`
                  : `The browser did not send ${name} with request ${call.index} (${call.name}), because ${because}. The request ${refusal}.${likewise(subjects)}`,
                fix,
              },
      }));
    }

    return (call) => {
      const blocked = call.entry.extras ? blockedCookiesIn(call.entry.extras).filter(isSession) : [];
      const isTurnedAway = call.status >= 300 && (isRefused(call) || isSentToSignIn(call));
      if (isTurnedAway && !call.sent.has('authorization') && sessionCookies(call).length === 0) {
        const isMissing = ({ name }: BlockedCookie): boolean => call.cookies.every((sent) => sent.name !== name);
        // Chrome also lists the cookies of sibling hosts as blocked. A redirect to sign in at such a host is normal
        // single sign-on.
        const withheld = blocked.find(
          (cookie) =>
            cookie.side === 'request' &&
            isMissing(cookie) &&
            (call.status >= 400 || !cookie.reasons.includes('DomainMismatch')),
        );
        const earlier = unstored.get(call.site)?.findLast(({ cookie }) => isMissing(cookie));
        if (earlier) suspect(call, earlier.cookie, earlier.setter);
        else if (withheld) suspect(call, withheld);
      }
      const refused = blocked.filter(({ side }) => side === 'response').map((cookie) => ({ cookie, setter: call }));
      if (refused.length > 0)
        unstored.set(call.site, [...(unstored.get(call.site) ?? []), ...refused].slice(-MAX_PER_SITE));
    };
  },
};
