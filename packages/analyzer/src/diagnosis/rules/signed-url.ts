// GET /invoice.pdf?X-Amz-Date=…T120000Z&X-Amz-Expires=900&X-Amz-Signature=… at 14:00 → 403

import { formatDuration, inlineCode } from '../../base/format.ts';
import { signedUrlOf } from '../../http/signed-url.ts';
import { isPreflight } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const REFUSALS = new Set([400, 401, 403, 410]);

export const signedUrl: Rule<'journey' | 'responders'> = {
  name: 'signed-url',
  summary: 'A signed URL had expired, was not valid yet, or did not match its signature',
  specificity: 'stated',
  skipsSuccesses: true,
  overrides: ['harmless', 'firewall-blocked'],
  complaints: 'link download upload email denied',
  watch:
    ({ journey, responders, claim }) =>
    (entry) => {
      const signed = REFUSALS.has(entry.status) && !isPreflight(entry) ? signedUrlOf(entry.url) : undefined;
      if (!signed) return;
      const { signedAt, expiresAt = Number.POSITIVE_INFINITY, headers } = signed;
      const meaning = journey.failure?.meaning;
      const [late, early] = [entry.serverTime - expiresAt, (signedAt ?? 0) - entry.serverTime];
      const cause =
        meaning === 'signature'
          ? 'mismatch'
          : early > 60_000
            ? 'clock'
            : late >= 0 || meaning === 'expired'
              ? 'expired'
              : meaning === undefined && entry.status === 403
                ? 'mismatch'
                : undefined;
      if (!cause) return;
      claim(`${entry.origin} ${cause}`, ({ indexes }) => {
        const start = `${describeRequest(entry)} ${describeOutcome(entry)}.`;
        const severity = severityOf(entry);
        if (cause === 'clock')
          return {
            severity,
            confidence: 'high',
            title: `The signed URL for ${entry.host} is dated ${formatDuration(early)} in the future`,
            explanation: `${start} The clock of the server that signed it is ahead of the one that checks it.${describeOthers(indexes)}`,
            fix: "Synchronise both servers' clocks with NTP.",
          };
        if (cause === 'expired')
          return {
            severity,
            confidence: 'high',
            title: `The signed URL for ${entry.host} had expired`,
            explanation: `${start} The link ${signedAt && late >= 0 ? `was signed ${formatDuration(entry.serverTime - signedAt)} earlier, and was valid for ${formatDuration(expiresAt - signedAt)}` : late >= 0 ? `had expired ${formatDuration(late)} earlier` : 'is no longer valid'}.${describeOthers(indexes)}`,
            fix: "Sign the URL at the moment it is used, for example behind a redirect, or give it a longer lifetime. If it was signed only just now, correct the signer's clock.",
          };
        const others = headers.filter((name) => name !== 'host');
        const isProxied = responders.hasProxy(entry.origin);
        return {
          severity,
          confidence: 'medium',
          title: `The signature of the signed URL does not match at ${entry.host}`,
          explanation: `${start} The URL has not expired, so the request differs from what was signed. ${others.length > 0 ? `The signature covers ${inlineCode(others.join(', '))}, which the client must send with exactly the signed value. It also covers` : 'The signature covers'} the method, the path and the Host header${isProxied ? ', and the proxy in front probably rewrites one of them' : ''}.${describeOthers(indexes)}`,
          fix: `${others.length > 0 ? 'Send the signed headers unchanged. ' : ''}Sign for the public host and path, and make any proxy pass both unchanged.${responders.advise(entry, 'host')}`,
          alternatives: [
            {
              cause: 'The URL was signed with a wrong secret key or region.',
              check: 'A URL that is signed for the backend and sent to it directly then fails too.',
            },
          ],
        };
      });
    },
};
