import { time } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import type { Rule } from '../rule.ts';
import { serverTimingOf, waitOf } from '../waits.ts';

const SLOW_MS = 1000;

export const slowServer: Rule = {
  name: 'slow-server',
  summary: 'A server took a second or more to start its response',
  tier: 5,
  watch({ report, remember }) {
    const slowest = remember<{ call: Call; wait: number }>();
    return (call) => {
      const wait = waitOf(call) ?? 0;
      if (wait < SLOW_MS) return;
      const worst = slowest.get(call.endpoint) ?? slowest.set(call.endpoint, { call, wait });
      if (wait > worst.wait) Object.assign(worst, { call, wait });
      report(call.endpoint, [call.index], () => ({
        judge: (subjects) => ({
          severity: call.traits.thirdParty && worst.wait < 3 * SLOW_MS ? 'info' : 'warning',
          confidence: 'high',
          title: `${call.endpoint} took ${time(worst.wait)} to answer`,
          explanation: `Request ${worst.call.index} waited ${time(worst.wait)} between being sent and the first byte, so the time was spent in the server.${serverTimingOf(worst.call)}${subjects.length > 1 ? ` ${counted(subjects.length - 1, 'more call')} waited over a second.` : ''}`,
          fix: 'Profile that handler: its queries, and the services that it waits for.',
          saving: worst.wait - 200,
        }),
      }));
    };
  },
};
