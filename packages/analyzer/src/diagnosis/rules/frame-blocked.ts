// GET intranet.test/  → 200, a page with a frame
// GET crm.test/panel  → 200, X-Frame-Options: DENY, net::ERR_BLOCKED_BY_RESPONSE

import { inlineCode } from '../../base/format.ts';
import { originOf } from '../../http/address.ts';
import { policiesIn, urlViolation } from '../../http/content-security-policy.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { callerOf, isFrame } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

/** Returns the header that forbids `parentUrl` to show a response in a frame. */
function forbiddingHeader(entry: DiagnosisEntry, parentUrl: string): string | undefined {
  const policies = policiesIn(entry.received.get('content-security-policy') ?? '');
  // If frame-ancestors is present, browsers ignore X-Frame-Options.
  if (policies.some((policy) => policy.has('frame-ancestors'))) {
    const violation = urlViolation(policies, 'ancestor', parentUrl, entry.url);
    return violation && `Content-Security-Policy: frame-ancestors ${violation.sources.join(' ')}`;
  }
  const options = entry.received.get('x-frame-options') ?? '';
  return /deny/i.test(options) || (/sameorigin/i.test(options) && originOf(parentUrl) !== entry.origin)
    ? `X-Frame-Options: ${options}`
    : undefined;
}

export const frameBlocked: Rule<'journey'> = {
  name: 'frame-blocked',
  summary: 'The browser refused to show a page in a frame, or to give a resource to another origin',
  specificity: 'stated',
  complaints: 'frame refused connect',
  watch:
    ({ journey, claim }) =>
    (entry) => {
      const isStated = entry.source.error !== null && /BLOCKED_BY_RESPONSE|co[er]p/i.test(entry.source.error);
      if ((!isStated && !isFrame(entry)) || entry.location()) return;
      const parent = journey.page;
      // A file may lack the page around the frame. The Referer of a frame from another origin names it too.
      const parentUrl =
        (entry.sent.get('sec-fetch-site') === 'same-origin' ? parent?.url : callerOf(entry)) ??
        parent?.url ??
        entry.url;
      const isFramed = isFrame(entry) || entry.traits.resourceType === 'document';
      const header = isFramed ? forbiddingHeader(entry, parentUrl) : undefined;
      if (!header && !isStated) return;
      const origin = inlineCode(originOf(parentUrl) ?? '', 60);
      const resourcePolicy = entry.received.get('cross-origin-resource-policy');
      const embedderPolicy = parent?.received.get('cross-origin-embedder-policy');
      const isIsolated = !header && (embedderPolicy !== undefined || !isFramed);
      claim(`${entry.origin} ${isIsolated}`, ({ subject, indexes }) => ({
        severity: severityOf(subject),
        confidence: header || resourcePolicy || embedderPolicy ? 'high' : 'medium',
        causes: [isIsolated && embedderPolicy ? parent?.index : undefined],
        ...(isIsolated
          ? {
              title: `A cross-origin ${embedderPolicy && !resourcePolicy ? 'embedder' : 'resource'} policy blocks ${subject.host}`,
              explanation: `The browser kept request ${subject.index} (${subject.name}) from the page at ${origin}, because ${embedderPolicy && !resourcePolicy ? `the page has ${inlineCode(`Cross-Origin-Embedder-Policy: ${embedderPolicy}`)} and the response does not opt in` : `the response has ${resourcePolicy ? inlineCode(`Cross-Origin-Resource-Policy: ${resourcePolicy}`) : 'a Cross-Origin-Resource-Policy'}`}.${describeOthers(indexes)}`,
              fix: "Send `Cross-Origin-Resource-Policy: cross-origin` (or `same-site`) with the resource, or relax the page's embedder policy.",
            }
          : {
              title: `${subject.host} may not be shown in a frame on ${origin}`,
              explanation: `${describeRequest(subject)} loads an iframe, but its response has ${header ? inlineCode(header, 140) : 'X-Frame-Options or frame-ancestors'}, so the browser shows "refused to connect" in its place.${describeOthers(indexes)}`,
              fix: `Allow the embedding page with ${inlineCode(`Content-Security-Policy: frame-ancestors ${originOf(parentUrl)}`, 120)}, and remove X-Frame-Options, in the application and in any proxy that adds it.`,
            }),
      }));
    },
};
