import { time } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import type { Call } from '../../models/diagnosis-entry.ts';
import { isRateLimited } from '../../models/entry-kinds.ts';
import type { Rule } from '../rule.ts';
import { outcome } from '../sentences.ts';
import { gravityOf } from '../severity.ts';

function pauseOf(call: Call): number {
  const asked = call.received.get('retry-after') ?? '';
  return /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - call.serverTime;
}

export const rateLimited: Rule = {
  name: 'rate-limited',
  summary: 'A server refused requests because they came too fast',
  tier: 2,
  watch({ history, report, remember }) {
    const limits = remember<{ from: number; until: number; early: number }>();
    return (call) => {
      if (!isRateLimited(call)) return;
      const pause = pauseOf(call);
      const limit = limits.get(call.host) ?? limits.set(call.host, { from: 0, until: 0, early: 0 });
      // Count only requests that started after the limit was announced. Those already in flight could not have waited.
      if (call.start >= limit.from && call.start < limit.until) limit.early += 1;
      if (pause > 0 && call.start >= limit.until) limit.from = call.end;
      if (pause > 0) limit.until = call.end + pause;
      report(call.host, [call.index], () => ({
        judge(subjects) {
          const isHandled = limit.early === 0 && history.areRepaired(subjects);
          const asked =
            pause > 0
              ? ` It asked for a pause of ${time(pause)}${limit.early > 0 ? `, and ${counted(limit.early, 'request')} came sooner` : ''}.`
              : '';
          return {
            severity: gravityOf(call, isHandled),
            confidence: 'high',
            title: `${call.host} rate-limited ${counted(subjects.length, 'request')}`,
            explanation: `Request ${call.index} (${call.name}) ${outcome(call)}.${asked}${isHandled ? ' A later attempt succeeded.' : ''}`,
            fix: 'Send fewer requests: debounce, batch or cache them, and wait for the Retry-After time before retrying.',
          };
        },
      }));
    };
  },
};
