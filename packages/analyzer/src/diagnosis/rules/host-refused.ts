// POST https://shop.test/cart, Origin: https://shop.test → 403 "origin not allowed"

import { inlineCode } from '../../base/format.ts';
import { callerOf, isCrossOrigin } from '../../models/entry-kinds.ts';
import { adviceFor } from '../advice.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeOthers } from '../sentences.ts';
import { severityOf } from '../severity.ts';

export const hostRefused: Rule<'journey' | 'responders' | 'addresses'> = {
  name: 'host-refused',
  summary: "The application refused a request's Host, Origin or scheme, which a proxy often changes",
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: ['harmless'],
  watch:
    ({ journey, responders, claim }) =>
    (entry) => {
      const { failure } = journey;
      const meaning = entry.status === 421 ? 'host' : failure?.meaning;
      if (!failure || (meaning !== 'host' && meaning !== 'origin' && meaning !== 'https')) return;
      const form = journey.page;
      claim(`${entry.origin} ${meaning}`, ({ subject, indexes }) => {
        const own = journey.failureOf(subject) ?? failure;
        const start = describeFailure(own);
        const common = { severity: severityOf(own.request), confidence: own.meaning ? 'high' : 'medium' } as const;
        const caller = inlineCode(callerOf(own.request) ?? subject.origin, 60);
        if (meaning === 'host')
          return {
            ...common,
            title: `The application does not accept the Host header that it gets for ${subject.host}`,
            explanation: `${start}. Either the public host name is not among its allowed hosts, or the proxy replaces the Host header with the backend's address.${describeOthers(indexes)}`,
            fix: `Add ${inlineCode(subject.host, 60)} to the application's allowed hosts, and make the proxy pass the Host header unchanged.${responders.advise(subject, 'allowedHosts', 'host')}`,
          };
        if (meaning === 'https')
          return {
            ...common,
            title: `${subject.host} requires HTTPS, and sees plain HTTP`,
            explanation: `${start}. ${subject.traits.scheme === 'https' ? 'The browser did use HTTPS, so the proxy ends TLS and then speaks plain HTTP to the backend, or does not tell it the original scheme.' : 'The request was sent without TLS.'}${describeOthers(indexes)}`,
            fix: `${adviceFor(own)}${responders.advise(subject, 'scheme')}`,
          };
        const isMissing = !callerOf(own.request) || (!own.request.sent.has('referer') && /referr?er/i.test(own.text));
        if (isMissing) {
          const policy = form?.received.get('referrer-policy');
          return {
            ...common,
            confidence: policy?.includes('no-referrer') ? 'high' : 'medium',
            title: `The CSRF check at ${subject.host} fails, because a Referrer-Policy hides where the request came from`,
            explanation: `${start}. The browser sent no usable Origin or Referer${policy ? `, because the page has ${inlineCode(`Referrer-Policy: ${policy}`, 60)}` : ', as it does under `Referrer-Policy: no-referrer`'}.${describeOthers(indexes)}`,
            fix: 'Use `Referrer-Policy: same-origin` or `strict-origin-when-cross-origin`, in the application and in any proxy that adds the header.',
            causes: [policy ? form?.index : undefined],
          };
        }
        return isCrossOrigin(own.request)
          ? {
              ...common,
              title: `${subject.host} does not trust the origin ${caller}`,
              explanation: `${start}. The page is on another origin, which is not in the application's list for CORS or CSRF.${describeOthers(indexes)}`,
              fix: `Add ${caller} to the application's allowed origins.${responders.advise(subject, 'trustedOrigins')}`,
            }
          : {
              ...common,
              title: `The Origin (CSRF) check at ${subject.host} fails, because the proxy hides the public address`,
              explanation: `${start}. The request came from the site's own page, ${caller}. The application compares that with the host and scheme that it sees, and the proxy does not pass the public ones.${describeOthers(indexes)}`,
              fix: `Make the proxy pass the Host header with its port and X-Forwarded-Proto, or add ${caller} to the trusted origins.${responders.advise(subject, 'trustedOrigins', 'host')}`,
            };
      });
    },
};
