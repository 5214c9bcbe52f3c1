// GET https://api.shop.test/cart → cancelled after 20 s
// The NetLog shows that it was still waiting for the TCP connection

import { formatDuration } from '../../base/format.ts';
import type { Stage } from '../../http/connection-report.ts';
import { isCancelled, isLongLived, isTracking } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';

const STALLED_MS = 3000;
/** A server may take its time, and a page may keep a request open on purpose. */
const UNANSWERED_MS = 10_000;

/** What a request waits for at each stage, and the fix. */
const STALLS: Record<Stage, readonly [string, string]> = {
  'proxy choice': [
    "the browser's proxy script (PAC)",
    'Check that the script can be fetched from this network, and that it does no slow DNS lookups. Turn off automatic proxy detection if it is not used.',
  ],
  'free connection': [
    'a free connection',
    'Other requests hold all six connections to this host. Close streams and long polls, also in other tabs, or serve the site over HTTP/2.',
  ],
  DNS: ['DNS', "Check the device's DNS servers, and any VPN that they need."],
  TCP: [
    'the TCP connection',
    'Nothing answers at that address and port. Look for a firewall that drops the packets, a missing VPN, or an outdated DNS record.',
  ],
  tunnel: ["the proxy's response to CONNECT", 'Check that the proxy is healthy, and that it can reach this host.'],
  TLS: [
    'the TLS handshake',
    'The port accepts connections and then stays silent. Look for an overloaded server, a firewall that filters by host name, or a path that drops large packets.',
  ],
  response: ['the response', "The request was sent. Find in the server's log why it hangs."],
};

export const connectionStalled: Rule = {
  name: 'connection-stalled',
  summary: "A request waited in vain, and the browser's NetLog shows what for",
  specificity: 'cause',
  skipsSuccesses: true,
  overrides: ['proxy-timeout'],
  complaints: 'slow hangs spinner connect',
  watch:
    ({ claim }) =>
    (entry) => {
      const stage = entry.connection?.stage;
      const { pending, error } = entry.source;
      if (!stage || entry.status > 0 || isTracking(entry)) return;
      const isSent = stage === 'response';
      const gaveUp = isSent
        ? (pending || isCancelled(entry)) && !isLongLived(entry)
        : pending || isCancelled(entry) || error?.includes('TIMED_OUT');
      if (!gaveUp || entry.end - entry.start < (isSent ? UNANSWERED_MS : STALLED_MS)) return;
      const [what, fix] = STALLS[stage];
      claim(`${entry.host} ${stage}`, ({ subject, indexes }) => ({
        severity: severityOf(subject, isSent && subject.method === 'GET' && subject.traits.resourceType !== 'document'),
        confidence: isSent ? 'medium' : 'high',
        isSymptom: isSent,
        title: `A request to ${subject.host} hung while it waited for ${what}`,
        explanation: `${describeRequest(subject)} was still waiting for ${what} after ${formatDuration(subject.end - subject.start)}, when ${subject.source.pending ? 'the log ended' : 'the browser gave up'}.${isSent ? '' : ' It was never sent.'}${describeOthers(indexes)}`,
        fix,
      }));
    },
};
