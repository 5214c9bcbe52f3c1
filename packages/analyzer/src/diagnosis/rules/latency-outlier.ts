import { formatDuration } from '../../base/format.ts';
import { median } from '../../base/numbers.ts';
import { counted } from '../../base/plural.ts';
import { isDecoration, isStatic } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { callAdviceSeverity } from '../severity.ts';
import { serverTimingOf, waitOf } from '../waits.ts';

const SLOW_MS = 500;
/** Static files have a higher threshold, because a miss in a CDN's cache already takes a large part of it. */
const SLOW_FILE_MS = 1000;
const TIMES_USUAL = 5;
const SAMPLES = 200;

export const latencyOutlier: Rule = {
  name: 'latency-outlier',
  summary: 'One call was slow among quick calls to the same endpoint',
  specificity: 'advice',
  overrides: ['duplicate-requests', 'n-plus-one', 'connection-queueing', 'slow-server'],
  watch({ report, createMap }) {
    const samples = createMap<{ waits: number[]; calls: number }>(600_000);
    return (entry) => {
      const wait = waitOf(entry);
      if (wait === undefined) return;
      const seen = samples.set(entry.endpoint, samples.get(entry.endpoint) ?? { waits: [], calls: 0 });
      seen.calls += 1;
      if (seen.waits.length < SAMPLES) seen.waits.push(wait);
      if (wait < (isStatic(entry) ? SLOW_FILE_MS : SLOW_MS)) return;
      report(entry.endpoint, [entry.index], () => ({
        judge(subjects) {
          const usual = median(seen.waits);
          if (seen.calls < 3 || subjects.length > Math.max(1, seen.calls / 5) || wait < TIMES_USUAL * usual)
            return undefined;
          return {
            severity: isDecoration(entry) ? 'info' : callAdviceSeverity(entry),
            confidence: seen.calls > 5 ? 'high' : 'medium',
            title: `${entry.endpoint} took ${subjects.length === 1 ? `${formatDuration(wait)} once` : `about ${formatDuration(wait)} on ${subjects.length} calls`}, but is usually quick`,
            explanation: `Request ${entry.index} waited ${formatDuration(wait)} for the server, while the median of ${counted(seen.calls, 'call')} is ${formatDuration(usual)}.${serverTimingOf(entry)}`,
            fix: 'Look for what is different about that request: its parameters, a cold cache, a cold start or a lock.',
            saving: wait - usual,
          };
        },
      }));
    };
  },
};
