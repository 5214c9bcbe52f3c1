import { inlineCode } from '../../base/format.ts';
import { adviceOn, type BlockedCookie, blockedCookiesIn } from '../../http/blocked-cookies.ts';
import { CSRF_NAME, isSessionName } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isRedirectedToSignIn, isRefused, sessionCookies } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRefusal } from '../sentences.ts';

const MAX_PER_SITE = 10;

function isSession({ name, httpOnly }: BlockedCookie): boolean {
  // A NetLog in the default mode names no cookie.
  if (name === '') return true;
  return (isSessionName(name) || httpOnly) && !CSRF_NAME.test(name) && !/refresh|^_*cf|^awsalb/i.test(name);
}

/**
 * Chrome also lists the cookies of sibling hosts and other paths as blocked, on most requests of a healthy site. A
 * redirect to sign in at such a host is normal single sign-on, and a challenge asks for something other than a cookie.
 * For a NetLog, `cookie-not-sent` judges these cookies from where they were set.
 */
function isForElsewhere({ reasons }: BlockedCookie, { status, received, connection }: DiagnosisEntry): boolean {
  const isOtherHost = reasons.includes('DomainMismatch');
  if (!isOtherHost && !reasons.includes('NotOnPath')) return false;
  return connection !== undefined || received.has('www-authenticate') || (isOtherHost && status < 400);
}

export const cookieBlocked: Rule = {
  name: 'cookie-blocked',
  summary: 'The browser said that it blocked a session cookie, and a request without it was refused',
  specificity: 'stated',
  overrides: ['harmless'],
  complaints: 'login',
  watch({ history, report, createMap }) {
    const unstored = createMap<{ cookie: BlockedCookie; setter: DiagnosisEntry }[]>();

    function reportBlocked(entry: DiagnosisEntry, cookie: BlockedCookie, setter?: DiagnosisEntry): void {
      const name = cookie.name ? inlineCode(cookie.name, 40) : 'a cookie';
      const reasons = inlineCode(cookie.reasons.join(', '));
      const { because, fix } = adviceOn(cookie);
      const refusal = describeRefusal(entry);
      report(`${entry.site} ${cookie.name}`, [entry.index], () => ({
        causes: [setter?.index],
        judge: (subjects) =>
          (entry.status < 400 || entry.received.has('www-authenticate')) && history.wereRetriedSuccessfully(subjects)
            ? undefined
            : {
                severity: 'error',
                confidence:
                  isSessionName(cookie.name) && !cookie.reasons.includes('DomainMismatch') ? 'high' : 'medium',
                title: `The browser blocked ${cookie.name ? `the cookie ${name}` : `a cookie for ${entry.host}`}: ${reasons}`,
                explanation: setter
                  ? `Request ${setter.index} set ${name}, and the browser did not store it, because ${because}. Request ${entry.index} (${entry.name}) was sent without it and ${refusal}.${describeOthers(subjects)}`
                  : `The browser did not send ${name} with request ${entry.index} (${entry.name}), because ${because}. The request ${refusal}.${describeOthers(subjects)}`,
                fix,
              },
      }));
    }

    return (entry) => {
      const blocked = entry.source.extras ? blockedCookiesIn(entry.source.extras).filter(isSession) : [];
      const wasRefused = entry.status >= 300 && (isRefused(entry) || isRedirectedToSignIn(entry));
      const hasToken =
        entry.sent.has('authorization') || entry.connection?.strippedFromRequest?.includes('authorization');
      if (wasRefused && !hasToken && sessionCookies(entry).length === 0) {
        const isMissing = ({ name }: BlockedCookie): boolean => entry.cookies.every((sent) => sent.name !== name);
        const withheld = blocked.find(
          (cookie) => cookie.side === 'request' && isMissing(cookie) && !isForElsewhere(cookie, entry),
        );
        const earlier = unstored.get(entry.site)?.findLast(({ cookie }) => isMissing(cookie));
        if (earlier) reportBlocked(entry, earlier.cookie, earlier.setter);
        else if (withheld) reportBlocked(entry, withheld);
      }
      const refused = blocked.filter(({ side }) => side === 'response').map((cookie) => ({ cookie, setter: entry }));
      if (refused.length > 0)
        unstored.set(entry.site, [...(unstored.get(entry.site) ?? []), ...refused].slice(-MAX_PER_SITE));
    };
  },
};
