import { formatDuration } from '../../base/format.ts';
import { protocolOf } from '../../http/version.ts';
import { isCached, isTracking } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { deservesWarning } from '../severity.ts';
import { QUEUED_MS } from '../waits.ts';

/** A browser opens at most this many HTTP/1.1 connections to a host. */
const CONNECTIONS = 6;

export const connectionQueueing: Rule = {
  name: 'connection-queueing',
  summary: 'Requests waited for one of the six HTTP/1.1 connections to their host',
  specificity: 'advice',
  overrides: ['slow-server'],
  watch({ report, createMap }) {
    const hosts = createMap<{ ends: number[]; longest: number }>(60_000);
    return (entry) => {
      if (entry.status === 0 || isCached(entry) || isTracking(entry) || !protocolOf(entry.source)?.includes('1.'))
        return;
      const host = hosts.set(entry.host, hosts.get(entry.host) ?? { ends: [], longest: 0 });
      const open = host.ends.filter((end) => end > entry.start);
      host.ends = [...open.slice(-100), entry.end];
      const queued = entry.source.timings.blocked ?? 0;
      // Require all connections to be busy. Browsers also delay low-priority requests, which more connections would not
      // fix.
      if (queued < QUEUED_MS || open.length < CONNECTIONS) return;
      host.longest = Math.max(host.longest, queued);
      report(entry.host, [entry.index], () => ({
        judge: (subjects) =>
          subjects.length < 3
            ? undefined
            : {
                severity: deservesWarning(entry) ? 'warning' : 'info',
                confidence: 'high',
                title: `${subjects.length} requests queued for a connection to ${entry.host}`,
                explanation: `The host uses HTTP/1.1, so the browser sends it only ${CONNECTIONS} requests at a time. From request ${subjects[0]} on, requests waited up to ${formatDuration(host.longest)} for a free connection.`,
                fix: 'Turn on HTTP/2 for that host, or make fewer requests to it at once.',
                saving: host.longest,
              },
      }));
    };
  },
};
