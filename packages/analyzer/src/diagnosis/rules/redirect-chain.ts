import { formatDuration, inlineCode } from '../../base/format.ts';
import { isTracking } from '../../models/entry-kinds.ts';
import { isSignInPath } from '../../models/sign-in/credentials.ts';
import type { Rule } from '../rule.ts';
import { deservesWarning } from '../severity.ts';

const HOPS = 3;
const SIGN_IN = /[?&](?:client_id|code|SAMLRequest|SAMLResponse|ticket)=/;

export const redirectChain: Rule = {
  name: 'redirect-chain',
  summary: 'Three or more redirects came before the final response, outside a sign-in',
  specificity: 'advice',
  watch:
    ({ history, report }) =>
    (entry) => {
      const hops = history.hopsTo(entry);
      const [first] = hops;
      if (!first || hops.length < HOPS || entry.location() || isTracking(entry)) return;
      if ([...hops, entry].some(({ url }) => SIGN_IN.test(url) || isSignInPath(url))) return;
      const saving = hops.reduce((sum, { start, end }) => sum + end - start, 0);
      report(
        first.url.replace(/\?.*/s, ''),
        hops.map(({ index }) => index),
        () => ({
          evidence: [entry.index],
          judge: (subjects) =>
            subjects.length < HOPS
              ? undefined
              : {
                  severity: deservesWarning(entry) ? 'warning' : 'info',
                  confidence: 'high',
                  title: `${hops.length} redirects came before ${entry.name}`,
                  explanation: `Request ${first.index} asked for ${inlineCode(first.url)}, and redirects took ${formatDuration(saving)} before request ${entry.index}.`,
                  fix: 'Link to the final address, and make the first redirect go directly there.',
                  saving: Math.max(saving, 100 * hops.length),
                },
        }),
      );
    },
};
