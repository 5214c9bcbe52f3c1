import { inlineCode } from '../../base/format.ts';
import { addressOf, withoutQuery } from '../../http/address.ts';
import type { Rule } from '../rule.ts';
import { severityOf } from '../severity.ts';

/** A loop needs this many visits to one URL, because a normal sign-in visits its first URL twice. */
const VISITS = 3;

export const redirectLoop: Rule = {
  name: 'redirect-loop',
  summary: 'Redirects led in a circle',
  tier: 2,
  watch:
    ({ history, report }) =>
    (entry) => {
      const gaveUp = /(?:too.many|max(?:imum)?).?redirects|REDIRECT_LOOP/i.test(entry.source.error ?? '');
      if (!gaveUp && !entry.location()) return;
      const hops = [...history.hopsTo(entry), entry];
      const places = hops.map(({ url }) => withoutQuery(url));
      const here = withoutQuery(entry.url);
      // Allow more visits when the query differs, because a sign-in may use one path for several steps.
      const isCircle =
        hops.filter(({ url }) => url === entry.url).length >= VISITS ||
        places.filter((place) => place === here).length >= 2 * VISITS;
      if (!gaveUp && !isCircle) return;
      const circle = [...new Set(places.slice(Math.max(0, places.slice(0, -1).lastIndexOf(here))))];
      const returns = places.indexOf(here) < places.length - 1;
      const schemes = new Set(circle.map((place) => addressOf(place).scheme));
      report(
        `${hops[0]?.url}`,
        hops.map(({ index }) => index),
        () => ({
          effectOf: hops.slice(0, -1).map(({ index }) => index),
          judge: (subjects) =>
            subjects.length < 2 && !gaveUp
              ? undefined
              : {
                  severity: severityOf(entry),
                  confidence: 'high',
                  title: `Redirects at ${entry.host} ${returns ? 'go in a circle' : 'went on until the client gave up'}`,
                  explanation: `From request ${hops[0]?.index}, ${[...circle.slice(0, 4).map((place) => inlineCode(place, 80)), returns ? 'back again' : 'onwards'].join(' → ')}: ${subjects.length} requests, and no page loads.`,
                  fix:
                    schemes.size > 1 || circle.length === 1
                      ? 'The application probably does not know that a proxy ended TLS. Configure it to use X-Forwarded-Proto.'
                      : 'These routes send the user to each other. Check the cookie or condition that each one tests, and make one of them serve the page.',
                },
        }),
      );
    },
};
