import { inlineCode } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import { isSessionName } from '../../http/credentials.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import type { JarCookie } from '../../models/sign-in/cookie-jar.ts';
import { lostCookies } from '../../models/sign-in/lost-cookie.ts';
import type { Rule } from '../rule.ts';
import { describeRefusal } from '../sentences.ts';

export const cookieRejected: Rule = {
  name: 'cookie-rejected',
  summary: 'The browser refused to store a session cookie',
  specificity: 'cause',
  overrides: ['cookie-not-sent', 'credentials-missing', 'session-lost', 'sign-in-failed'],
  complaints: 'login',
  watch({ history, report, createMap }) {
    const affected = createMap<{ first: DiagnosisEntry; count: number }>();
    const keyOf = ({ cookie, setter }: JarCookie): string => `${setter.site} ${cookie.name}`;

    const reportRejected = (jarCookie: JarCookie, subject: DiagnosisEntry): void =>
      report(keyOf(jarCookie), [subject.index], () => ({
        causes: [jarCookie.setter.index],
        judge() {
          const { cookie, setter, rejection } = jarCookie;
          const hit = affected.get(keyOf(jarCookie));
          if (
            !rejection ||
            (!hit &&
              (setter.traits.thirdParty ||
                !(isSessionName(cookie.name) || (jarCookie.isFromSignIn && cookie.attributes.has('httponly')))))
          )
            return undefined;
          const others = hit && hit.count > 1 ? `, as did ${counted(hit.count - 1, 'more request')}` : '';
          return {
            severity: hit ? 'error' : 'warning',
            confidence: hit ? 'high' : 'medium',
            title: `The browser rejected the cookie ${inlineCode(cookie.name, 40)}: ${rejection.attribute}`,
            explanation: `Request ${setter.index} set ${inlineCode(cookie.name, 40)} ${rejection.because}, so the browser discarded it. ${hit ? `Request ${hit.first.index} (${hit.first.name}) was sent without it and ${describeRefusal(hit.first)}${others}.` : 'No later request sent it.'}`,
            fix: rejection.fix,
          };
        },
      }));

    return (entry) => {
      const lost = lostCookies(entry, history).find(
        // Without a Domain, another host's cookie would not have come here anyway.
        ({ rejection, cookie, setter }) => rejection && (setter.host === entry.host || cookie.attributes.has('domain')),
      );
      if (lost) {
        const hit = affected.get(keyOf(lost));
        affected.set(keyOf(lost), { first: hit?.first ?? entry, count: (hit?.count ?? 0) + 1 });
        reportRejected(lost, entry);
      }
      for (const jarCookie of history.cookies.setBy(entry))
        if (jarCookie.rejection && entry.succeeded) reportRejected(jarCookie, entry);
    };
  },
};
