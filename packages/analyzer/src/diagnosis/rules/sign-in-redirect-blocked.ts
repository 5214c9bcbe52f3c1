// fetch app.test/api/items → 302 login.test/authorize
// fetch login.test/authorize → net::ERR_FAILED, which the console calls a CORS error

import { formatDuration } from '../../base/format.ts';
import { addressOf, originOf } from '../../http/address.ts';
import { isSessionName } from '../../http/credentials.ts';
import { callerOf, isApiCall, isPageLoad, isTracking } from '../../models/entry-kinds.ts';
import { isRedirectedToSignIn } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest, describeWithheld } from '../sentences.ts';

export const signInRedirectBlocked: Rule<'contrast'> = {
  name: 'sign-in-redirect-blocked',
  summary:
    "An expired session redirected a script's call to another site's sign-in page, which looks like a CORS error",
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['harmless'],
  complaints: 'login cors while idle reload',
  watch:
    ({ history, contrast, claim }) =>
    (entry) => {
      const location = entry.status >= 300 && isApiCall(entry) && !isTracking(entry) ? entry.location() : undefined;
      if (!location || !isRedirectedToSignIn(entry)) return;
      const [withheld] = history.cookieSources
        .withheldFrom(entry)
        .filter(({ cookie }) => isSessionName(cookie.name) || cookie.attributes.has('httponly'));
      // A cookie that is missing for any reason but its age is another rule's matter.
      if (withheld && !/Max-Age|Expires/.test(withheld.obstacle.attribute)) return;
      claim(entry.origin, ({ subject, entries, indexes }) => {
        const followers = contrast.sample.followersOf(subject);
        const [last = subject] = followers.slice(-1);
        const target = last.location() ?? last.url;
        const isBlocked =
          last.traits.failed || last.location() !== undefined || !last.received.has('access-control-allow-origin');
        if (
          originOf(target) === (callerOf(subject) ?? subject.origin) ||
          originOf(target) === subject.origin ||
          !isBlocked
        )
          return undefined;
        const worked = contrast
          .successesAt(subject.origin)
          .findLast((other) => other.start < subject.start && isApiCall(other));
        const targets = new Set([...entries, ...followers].map((each) => each.location()));
        return {
          severity: 'error',
          confidence: worked || withheld ? 'high' : 'medium',
          title: `The session at ${subject.host} had expired, and the redirect to sign in looks like a CORS error`,
          explanation: `${describeRequest(subject)} is a script's call, and was redirected to the sign-in page at ${addressOf(target).host}${worked ? `, although request ${worked.index} had worked ${formatDuration(subject.start - worked.start)} earlier` : ''}. A call cannot follow a redirect to another origin's login page, so the browser blocks it.${withheld ? ` ${describeWithheld(withheld)}.` : ''}${describeOthers(indexes)}`,
          fix: 'Answer API calls with 401 instead of a redirect, and let the page then sign in with a full navigation. Renew the session or lengthen its lifetime. Do not add CORS headers to the sign-in page.',
          causes: [withheld?.setter.index],
          effects: contrast.sample
            .all()
            .filter((other) => targets.has(other.target) && !isPageLoad(other))
            .map(({ index }) => index),
        };
      });
    },
};
