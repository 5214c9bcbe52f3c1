import { inlineCode } from '../../base/format.ts';
import { addressOf, withoutQuery } from '../../http/address.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { firstDirectoryOf } from '../../models/public-address.ts';
import type { Responders } from '../../models/responder/responders.ts';
import type { WithheldCookie } from '../../models/sign-in/cookie-sources.ts';
import { isSignInPath } from '../../models/sign-in/credentials.ts';
import { addressFix } from '../address-advice.ts';
import type { Judgement, Rule } from '../rule.ts';
import { describeWithheld } from '../sentences.ts';
import { severityOf } from '../severity.ts';

/** A loop needs this many visits to one URL, because a normal sign-in visits its first URL twice. */
const VISITS = 3;

type Reason = Pick<Judgement, 'confidence' | 'fix' | 'alternatives' | 'causes'> & { why: string };

function reasonOf(
  entry: DiagnosisEntry,
  circle: readonly string[],
  returns: boolean,
  withheld: WithheldCookie | undefined,
  responders: Responders,
): Reason {
  if (withheld)
    return {
      confidence: 'high',
      why: `${describeWithheld(withheld)}, and the server asks again.`,
      fix: withheld.obstacle.fix,
      causes: [withheld.setter.index],
    };
  const prefixFix = `Make the proxy and the application agree on whether the path prefix is stripped.${responders.advise(entry, 'prefix')}`;
  if (!returns || (circle.length === 1 && entry.traits.scheme === 'http'))
    return {
      confidence: 'medium',
      why: 'The application keeps redirecting to its own base URL, because the proxy changes the host or strips the path prefix each time.',
      fix: prefixFix,
    };
  const addresses = circle.map(addressOf);
  if (circle.length === 1 || new Set(addresses.map(({ scheme }) => scheme)).size > 1)
    return {
      confidence: 'medium',
      why: `The application redirects to the address that the browser already uses, so it sees another one. Most often the proxy terminates TLS, and the application believes that the request is plain HTTP.${firstDirectoryOf(entry.traits.path) ? ' A stripped path prefix or a changed Host has the same effect.' : ''}`,
      fix: addressFix(
        { parts: ['scheme', 'host'], publicOrigin: `https://${entry.origin.split('//')[1]}` },
        entry,
        responders,
      ),
      alternatives: [
        {
          cause: 'The proxy strips a path prefix or changes the Host, which the application then tries to restore.',
          check: "Compare the URL in the application's access log with the public one.",
        },
      ],
    };
  if (circle.some(isSignInPath))
    return {
      confidence: 'medium',
      why: 'The sign-in page sends the user on, and the next page does not accept the session.',
      fix: 'Check that both see the same session cookie and session store, and that the sign-in page itself needs no sign-in.',
    };
  return {
    confidence: 'medium',
    why: `Two redirect rules contradict each other${new Set(addresses.map(({ host }) => host)).size > 1 ? ' about the canonical host' : new Set(addresses.map(({ path }) => path.replace(/\/$/, ''))).size === 1 ? ' about the trailing slash' : ''}, often one in the proxy and one in the application.`,
    fix: 'Check the cookie or condition that each one tests, and make one of them serve the page.',
  };
}

export const redirectLoop: Rule<'responders'> = {
  name: 'redirect-loop',
  summary: 'Redirects led in a circle',
  specificity: 'kind',
  skipsSuccesses: true,
  overrides: ['cors-blocked', 'wrong-content-type'],
  complaints: 'redirect loop',
  watch:
    ({ history, responders, report }) =>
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
      const [withheld] = history.cookieSources.withheldFrom(entry).filter(({ setter }) => hops.includes(setter));
      report(
        `${hops[0]?.url}`,
        hops.map(({ index }) => index),
        () => ({
          effectOf: hops.slice(0, -1).map(({ index }) => index),
          judge(subjects) {
            if (subjects.length < 2 && !gaveUp) return undefined;
            const { why, ...reason } = reasonOf(entry, circle, returns, withheld, responders);
            return {
              ...reason,
              severity: severityOf(entry),
              title: `Redirects at ${entry.host} ${returns ? 'go in a circle' : 'went on until the client gave up'}`,
              explanation: `From request ${hops[0]?.index}, ${[...circle.slice(0, 3).map((place) => inlineCode(place, 70)), returns ? 'back again' : 'onwards'].join(' → ')}: ${subjects.length} requests, and no page loads. ${why}`,
            };
          },
        }),
      );
    },
};
