// GET crm.shop.test/, Cookie: session=a; session=b → 302 /login

import { inlineCode } from '../../base/format.ts';
import { CSRF_NAME, isSessionName } from '../../http/credentials.ts';
import { duplicateCookieIn, scopeOf } from '../../models/sign-in/cookie-sources.ts';
import { isRefused } from '../../models/sign-in/credentials.ts';
import { wantsSignIn } from '../../models/sign-in/lost-cookie.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRefusal, describeRequest } from '../sentences.ts';

export const cookieDuplicate: Rule<'journey'> = {
  name: 'cookie-duplicate',
  summary: 'A refused request sent two cookies of one name, and the server read the wrong one',
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['harmless'],
  complaints: 'login private incognito',
  watch:
    ({ history, journey, claim }) =>
    (entry) => {
      const { failure } = journey;
      if (
        !(
          wantsSignIn(entry, history) ||
          isRefused(entry) ||
          failure?.meaning === 'csrf' ||
          failure?.kind === 'back at the sign-in form'
        )
      )
        return;
      const name = duplicateCookieIn(entry);
      if (name === undefined || failure?.meaning === 'password') return;
      const sources = entry.cookies
        .filter((cookie) => cookie.name === name)
        .map((cookie) => history.cookieSources.sourceOf(entry, cookie));
      const matters =
        isSessionName(name) ||
        CSRF_NAME.test(name) ||
        sources.some((source) => source?.cookie.attributes.has('httponly'));
      if (!matters) return;
      const scopes = sources.flatMap((source) =>
        source
          ? [`request ${source.setter.index} at ${source.setter.host} set one for ${inlineCode(scopeOf(source), 70)}`]
          : [],
      );
      claim(`${entry.host} ${name}`, ({ subject, indexes }) => ({
        severity: 'error',
        confidence: 'high',
        title: `${subject.host} receives two cookies named ${inlineCode(name, 40)}, and reads the wrong one`,
        explanation: `${describeRequest(subject)} sent that name twice with different values, and ${describeRefusal(subject)}. Cookies of the same name exist side by side if their Domain or Path differs${scopes.length > 0 ? `: ${scopes.slice(0, 2).join(', and ')}` : ''}. One shadows the other.${describeOthers(indexes)}`,
        fix: 'Give each application its own cookie name, or drop the wider Domain or Path. Then delete the old cookie, with the Domain and Path that it was set with.',
        causes: sources.map((source) => source?.setter.index).toReversed(),
      }));
    },
};
