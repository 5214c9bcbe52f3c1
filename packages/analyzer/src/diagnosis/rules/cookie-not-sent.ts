import { inlineCode } from '../../base/format.ts';
import { isSessionName } from '../../http/credentials.ts';
import { isNavigation } from '../../models/entry-kinds.ts';
import { whyNotSent } from '../../models/sign-in/cookie-rules.ts';
import { lostCookies } from '../../models/sign-in/lost-cookie.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRefusal } from '../sentences.ts';

export const cookieNotSent: Rule = {
  name: 'cookie-not-sent',
  summary: 'A session cookie was not sent because of one of its attributes, and the request was refused',
  specificity: 'cause',
  skipsSuccesses: true,
  overrides: ['credentials-missing', 'session-lost', 'sign-in-failed'],
  complaints: 'login',
  watch:
    ({ history, report }) =>
    (entry) => {
      for (const { cookie, setter, isFromSignIn } of lostCookies(entry, history)) {
        const obstacle = whyNotSent(cookie, setter, entry);
        // A sign-in page on a sibling host has its own cookie, and a redirect to that page is normal single sign-on.
        if (
          !obstacle ||
          (obstacle.attribute === 'Domain' &&
            entry.status < 400 &&
            isNavigation(entry) &&
            (entry.location()?.includes(setter.host) !== true ||
              /[?&](?:client_id|SAMLRequest)=/.test(entry.location() ?? '')))
        )
          continue;
        const name = inlineCode(cookie.name, 40);
        report(`${entry.site} ${cookie.name} ${obstacle.attribute}`, [entry.index], () => ({
          causes: [setter.index],
          judge: (subjects) =>
            entry.status < 400 && history.wereRetriedSuccessfully(subjects)
              ? undefined
              : {
                  severity: 'error',
                  confidence: (isFromSignIn || isSessionName(cookie.name)) && entry.status === 401 ? 'high' : 'medium',
                  title: `The cookie ${name} was not sent, because of ${obstacle.attribute}`,
                  explanation: `Request ${setter.index} set ${name} ${obstacle.because}, so the browser did not send it with request ${entry.index} (${entry.name}), which ${describeRefusal(entry)}.${describeOthers(subjects)}`,
                  fix: obstacle.fix,
                },
        }));
        return;
      }
    },
};
