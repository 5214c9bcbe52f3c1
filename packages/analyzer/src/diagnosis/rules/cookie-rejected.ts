import { code } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import { isSessionName } from '../../http/credentials.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import type { Stored } from '../../models/sign-in/cookie-jar.ts';
import { lostCookies } from '../../models/sign-in/lost-cookie.ts';
import type { Rule } from '../rule.ts';
import { outcome } from '../sentences.ts';

export const cookieRejected: Rule = {
  name: 'cookie-rejected',
  summary: 'The browser refused to store a session cookie',
  tier: 1,
  watch({ history, report, remember }) {
    const victims = remember<{ first: Call; count: number }>();
    const keyOf = ({ cookie, setter }: Stored): string => `${setter.site} ${cookie.name}`;

    const suspect = (stored: Stored, subject: Call): void =>
      report(keyOf(stored), [subject.index], () => ({
        evidence: [stored.setter.index],
        judge() {
          const { cookie, setter, rejection } = stored;
          const hit = victims.get(keyOf(stored));
          if (
            !rejection ||
            (!hit &&
              (setter.traits.thirdParty ||
                !(isSessionName(cookie.name) || (stored.isFromSignIn && cookie.attributes.has('httponly')))))
          )
            return undefined;
          const others = hit && hit.count > 1 ? `, as did ${counted(hit.count - 1, 'more request')}` : '';
          return {
            severity: hit ? 'error' : 'warning',
            confidence: hit ? 'high' : 'medium',
            title: `The browser rejected the cookie ${code(cookie.name, 40)}: ${rejection.attribute}`,
            explanation: `Request ${setter.index} set ${code(cookie.name, 40)} ${rejection.because}, so the browser discarded it. ${hit ? `Request ${hit.first.index} (${hit.first.name}) was sent without it and ${outcome(hit.first)}${others}.` : 'No later request sent it.'}`,
            fix: rejection.fix,
          };
        },
      }));

    return (call) => {
      const lost = lostCookies(call, history).find(({ rejection }) => rejection);
      if (lost) {
        const hit = victims.get(keyOf(lost));
        victims.set(keyOf(lost), { first: hit?.first ?? call, count: (hit?.count ?? 0) + 1 });
        suspect(lost, call);
      }
      for (const stored of history.cookies.setBy(call)) if (stored.rejection && call.succeeded) suspect(stored, call);
    };
  },
};
