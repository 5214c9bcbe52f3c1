import { code } from '../../base/format.ts';
import { isSessionName } from '../../http/credentials.ts';
import { isNavigation } from '../../models/entry-kinds.ts';
import { whyNotSent } from '../../models/sign-in/cookie-rules.ts';
import { lostCookies } from '../../models/sign-in/lost-cookie.ts';
import type { Rule } from '../rule.ts';
import { likewise, outcome } from '../sentences.ts';

export const cookieNotSent: Rule = {
  name: 'cookie-not-sent',
  summary: 'A session cookie was not sent because of one of its attributes, and the request was refused',
  tier: 1,
  watch:
    ({ history, report }) =>
    (call) => {
      for (const { cookie, setter, isFromSignIn } of lostCookies(call, history)) {
        const obstacle = whyNotSent(cookie, setter, call);
        // A sign-in page on a sibling host has its own cookie, and a redirect to that page is normal single sign-on.
        if (
          !obstacle ||
          (obstacle.attribute === 'Domain' &&
            call.status < 400 &&
            isNavigation(call) &&
            call.location()?.includes(setter.host) !== true)
        )
          continue;
        const name = code(cookie.name, 40);
        report(`${call.site} ${cookie.name} ${obstacle.attribute}`, [call.index], () => ({
          evidence: [setter.index],
          judge: (subjects) =>
            call.status < 400 && history.areRepaired(subjects)
              ? undefined
              : {
                  severity: 'error',
                  confidence: (isFromSignIn || isSessionName(cookie.name)) && call.status === 401 ? 'high' : 'medium',
                  title: `The cookie ${name} was not sent, because of ${obstacle.attribute}`,
                  explanation: `Request ${setter.index} set ${name} ${obstacle.because}, so the browser did not send it with request ${call.index} (${call.name}), which ${call.status < 400 ? 'was redirected to sign in again' : outcome(call)}.${likewise(subjects)}`,
                  fix: obstacle.fix,
                },
        }));
        return;
      }
    },
};
