import { time } from '../../base/format.ts';
import { protocolOf } from '../../http/version.ts';
import { isCached, isTracking } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { QUEUED_MS } from '../waits.ts';

/** A browser opens at most this many HTTP/1.1 connections to a host. */
const CONNECTIONS = 6;

export const connectionQueueing: Rule = {
  name: 'connection-queueing',
  summary: 'Requests waited for one of the six HTTP/1.1 connections to their host',
  tier: 5,
  watch({ report, remember }) {
    const hosts = remember<{ ends: number[]; longest: number }>(60_000);
    return (call) => {
      if (call.status === 0 || isCached(call) || isTracking(call) || !protocolOf(call.entry)?.includes('1.')) return;
      const host = hosts.set(call.host, hosts.get(call.host) ?? { ends: [], longest: 0 });
      const open = host.ends.filter((end) => end > call.start);
      host.ends = [...open.slice(-100), call.end];
      const queued = call.entry.timings.blocked ?? 0;
      // Require all connections to be busy. Browsers also delay low-priority requests, which more connections would not
      // fix.
      if (queued < QUEUED_MS || open.length < CONNECTIONS) return;
      host.longest = Math.max(host.longest, queued);
      report(call.host, [call.index], () => ({
        judge: (subjects) =>
          subjects.length < 3
            ? undefined
            : {
                severity: call.traits.thirdParty ? 'info' : 'warning',
                confidence: 'high',
                title: `${subjects.length} requests queued for a connection to ${call.host}`,
                explanation: `The host uses HTTP/1.1, so the browser sends it only ${CONNECTIONS} requests at a time. From request ${subjects[0]} on, requests waited up to ${time(host.longest)} for a free connection.`,
                fix: 'Turn on HTTP/2 for that host, or make fewer requests to it at once.',
                saving: host.longest,
              },
      }));
    };
  },
};
