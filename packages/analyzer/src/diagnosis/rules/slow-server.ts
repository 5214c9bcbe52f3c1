import { formatDuration } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import type { Rule } from '../rule.ts';
import { serverTimingOf, waitOf } from '../waits.ts';

const SLOW_MS = 1000;

export const slowServer: Rule = {
  name: 'slow-server',
  summary: 'A server took a second or more to start its response',
  tier: 5,
  watch({ report, createMap }) {
    const slowest = createMap<{ entry: DiagnosisEntry; wait: number }>();
    return (entry) => {
      const wait = waitOf(entry) ?? 0;
      if (wait < SLOW_MS) return;
      const worst = slowest.get(entry.endpoint) ?? slowest.set(entry.endpoint, { entry, wait });
      if (wait > worst.wait) Object.assign(worst, { entry, wait });
      report(entry.endpoint, [entry.index], () => ({
        judge: (subjects) => ({
          severity: entry.traits.thirdParty && worst.wait < 3 * SLOW_MS ? 'info' : 'warning',
          confidence: 'high',
          title: `${entry.endpoint} took ${formatDuration(worst.wait)} to answer`,
          explanation: `Request ${worst.entry.index} waited ${formatDuration(worst.wait)} between being sent and the first byte, so the time was spent in the server.${serverTimingOf(worst.entry)}${subjects.length > 1 ? ` ${counted(subjects.length - 1, 'more call')} waited over a second.` : ''}`,
          fix: 'Profile that handler: its queries, and the services that it waits for.',
          saving: worst.wait - 200,
        }),
      }));
    };
  },
};
