// GET https://blog.test/          → 200
// GET http://blog.test/style.css  → blocked by the browser

import { inlineCode } from '../../base/format.ts';
import { callerOf, isNavigation, isUnencrypted } from '../../models/entry-kinds.ts';
import { mismatchOf } from '../../models/public-address.ts';
import { addressFix } from '../address-advice.ts';
import type { Rule } from '../rule.ts';
import { describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const mixedContent: Rule<'journey' | 'responders'> = {
  name: 'mixed-content',
  summary: 'A page on HTTPS asked for something over plain HTTP',
  specificity: 'underlying',
  overrides: ['csp-blocked'],
  complaints: 'style https secure',
  watch:
    ({ history, journey, responders, claim }) =>
    (entry) => {
      const error = entry.source.error ?? '';
      const isNamed = error !== '' && /mixed.?content/i.test(error);
      if (!isNamed && (!isUnencrypted(entry) || isNavigation(entry))) return;
      const isBlocked =
        isNamed ||
        (entry.status === 0 &&
          entry.traits.failed &&
          /^$|BLOCKED|ERR_FAILED|insecure/i.test(error) &&
          !/BY_CLIENT/.test(error));
      // A browser sends no Referer from HTTPS to HTTP, so assume that a blocked request came from the last page.
      const pageUrl = callerOf(entry) ?? (isBlocked ? history.page.url : '');
      if (!isNamed && (!pageUrl.startsWith('https:') || (!isBlocked && !entry.succeeded))) return;
      const source = history.hopsTo(entry).at(-1) ?? journey.page;
      const wrong = source && mismatchOf(source.url, entry.url);
      claim(`${entry.site} ${isBlocked}`, ({ subject, indexes }) => ({
        severity: severityOf(subject, !isBlocked),
        confidence: isNamed || !isBlocked ? 'high' : 'medium',
        title: wrong
          ? `The application at ${source.host} writes http:// URLs into its HTTPS pages`
          : `A secure page asked ${subject.host} for something over plain HTTP`,
        explanation: `Request ${subject.index} asked for ${inlineCode(subject.url)} from a page on HTTPS. ${isBlocked ? 'The browser blocked it as mixed content.' : 'It loaded, but anyone on the network could change it, and current browsers block or upgrade it.'}${wrong ? " The URL is the application's own, so it does not know its public scheme: the proxy ends TLS, or its base URL is wrong." : ''}${describeOthers(indexes)}`,
        fix: wrong
          ? addressFix(wrong, source, responders)
          : `Use ${subject.traits.websocket ? 'wss' : 'https'}:// in that URL. If a server generated the URL, correct its base URL, or make it use X-Forwarded-Proto.`,
        causes: [wrong && source.index],
      }));
    },
};
