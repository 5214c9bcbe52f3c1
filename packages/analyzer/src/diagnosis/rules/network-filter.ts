// POST app.test/session → 403 "Blocked by your organisation's web filter", Server: Zscaler

import { blockPageKind } from '../../models/responder/block-pages.ts';
import { authorOf } from '../../models/responder/responders.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest, quote } from '../sentences.ts';
import { severityOf } from '../severity.ts';

/** With any other status, a proxy reports its own trouble in reaching the site, and blocks nothing. */
const BLOCKING_STATUSES = new Set([200, 302, 403, 407, 451, 511]);

export const networkFilter: Rule<'responders' | 'contrast'> = {
  name: 'network-filter',
  summary: "The proxy or web filter of the user's own network blocked a request",
  specificity: 'stated',
  skipsSuccesses: true,
  overrides: ['harmless'],
  complaints: 'blocked office network vpn company',
  watch:
    ({ responders, contrast, claim }) =>
    (entry) => {
      if (!BLOCKING_STATUSES.has(entry.status) || (entry.status < 400 && !entry.page?.isShort)) return;
      const author = authorOf(entry);
      if (author ? author.role !== 'company proxy' : blockPageKind(entry) !== 'company proxy') return;
      claim(`${entry.status === 407} ${author?.name}`, ({ subject, entries, indexes }) => {
        const redirect = contrast.sample.redirectTo(subject);
        const hosts = [...new Set(entries.map((each) => (contrast.sample.redirectTo(each) ?? each).host))]
          .slice(0, 3)
          .join(', ');
        const wantsSignIn = subject.status === 407 || subject.status === 511;
        const product = author ? ` (${author.name})` : '';
        return {
          severity: severityOf(subject),
          confidence: author || subject.page ? 'high' : 'medium',
          title: `A company proxy${product} ${wantsSignIn ? 'wants its own sign-in for' : 'blocked'} ${hosts}`,
          explanation: `${describeRequest(subject)} got ${subject.status} with a block page from the proxy or web filter of the user's network${subject.page?.errorText ? ` (${quote(subject.page.errorText)})` : ''}. The request never reached the application.${describeOthers(indexes)}`,
          fix: wantsSignIn
            ? "Sign in to the network or its proxy, or configure the client with the proxy's credentials."
            : `Ask the network's administrators to allow ${hosts} in the proxy's policy. Trying from another network confirms it.${responders.advise(subject, 'exclusion')}`,
          causes: [redirect?.index],
        };
      });
    },
};
