import { formatDuration } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isDecoration, isStatic } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { serverTimingOf, waitOf } from '../waits.ts';

const SLOW_MS = 1000;

export const slowServer: Rule = {
  name: 'slow-server',
  summary: 'A server took a second or more to start its response',
  specificity: 'advice',
  overrides: ['sequential-chain', 'redirect-chain'],
  watch({ report, createMap }) {
    const slowest = createMap<{ entry: DiagnosisEntry; wait: number }>();
    return (entry) => {
      const wait = waitOf(entry) ?? 0;
      if (wait < SLOW_MS) return;
      // Files are slow for one reason per host, while each API endpoint has its own code.
      const isFile = isStatic(entry) || isDecoration(entry);
      const key = isFile ? entry.host : entry.endpoint;
      const worst = slowest.get(key) ?? slowest.set(key, { entry, wait });
      if (wait > worst.wait) Object.assign(worst, { entry, wait });
      report(key, [entry.index], () => ({
        judge: (subjects) => ({
          severity: entry.traits.thirdParty && (isDecoration(entry) || worst.wait < 3 * SLOW_MS) ? 'info' : 'warning',
          confidence: 'high',
          title:
            isFile && subjects.length > 1
              ? `${entry.host} took up to ${formatDuration(worst.wait)} to serve ${counted(subjects.length, 'file')}`
              : `${entry.endpoint} took ${formatDuration(worst.wait)} to answer`,
          explanation: `Request ${worst.entry.index} waited ${formatDuration(worst.wait)} between being sent and the first byte, so the time was spent in the server.${serverTimingOf(worst.entry)}${subjects.length > 1 ? ` ${counted(subjects.length - 1, 'more call')} waited over a second.` : ''}`,
          fix: isFile
            ? 'Serve these files from a cache or CDN, and check the load on that host.'
            : 'Profile that handler: its queries, and the services that it waits for.',
          saving: worst.wait - 200,
        }),
      }));
    };
  },
};
