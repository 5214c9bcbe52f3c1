import { formatDuration } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isRateLimited } from '../../models/entry-kinds.ts';
import { isInFront } from '../../models/responder/responders.ts';
import type { Rule } from '../rule.ts';
import { describeOutcome, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';
import { isThrottledByProxy } from '../throttling.ts';

function pauseOf(entry: DiagnosisEntry): number {
  const asked = entry.received.get('retry-after') ?? '';
  return /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - entry.serverTime;
}

export const rateLimited: Rule<'responders' | 'contrast'> = {
  name: 'rate-limited',
  summary: 'A server refused requests because they came too fast',
  specificity: 'kind',
  skipsSuccesses: true,
  overrides: ['websocket-failure', 'retry-storm'],
  complaints: 'many limit',
  watch({ history, responders, contrast, report, claim, createMap }) {
    const limits = createMap<{ from: number; until: number; early: number }>();
    return (entry) => {
      if (entry.status === 503 && !isRateLimited(entry))
        claim(`${entry.origin} proxy`, ({ subject, indexes }) =>
          isThrottledByProxy(subject, { responders, contrast })
            ? {
                severity: severityOf(subject),
                confidence: 'medium',
                title: `The rate limit in ${responders.of(subject).name} refused ${counted(indexes.length, 'request')} to ${subject.host}`,
                explanation: `${describeRequest(subject)} got 503 from the proxy itself, while other requests at the same moment passed. That is how it answers a burst that is over its limit on requests or connections.`,
                fix: `Raise the limit or its burst, or exempt the page's files from it.${responders.advise(subject, 'rateLimit')}`,
                alternatives: [
                  {
                    cause: 'One of several backends is down.',
                    check: "The proxy's error log says whether it was limiting requests.",
                  },
                ],
              }
            : undefined,
        );
      if (!isRateLimited(entry)) return;
      const pause = pauseOf(entry);
      const limit = limits.get(entry.host) ?? limits.set(entry.host, { from: 0, until: 0, early: 0 });
      // Count only requests that started after the limit was announced. Those already in flight could not have waited.
      if (entry.start >= limit.from && entry.start < limit.until) limit.early += 1;
      if (pause > 0 && entry.start >= limit.until) limit.from = entry.end;
      if (pause > 0) limit.until = entry.end + pause;
      report(entry.host, [entry.index], () => ({
        judge(subjects) {
          const isHandled = limit.early === 0 && history.wereRetriedSuccessfully(subjects);
          const asked =
            pause > 0
              ? ` It asked for a pause of ${formatDuration(pause)}${limit.early > 0 ? `, and ${counted(limit.early, 'request')} came sooner` : ''}.`
              : '';
          return {
            severity: severityOf(entry, isHandled),
            confidence: 'high',
            title: `${entry.host} rate-limited ${counted(subjects.length, 'request')}`,
            explanation: `Request ${entry.index} (${entry.name}) ${describeOutcome(entry)}.${asked}${isHandled ? ' A later attempt succeeded.' : ''}`,
            fix: isInFront(responders.of(entry))
              ? `The proxy's own limit refused them. Raise it or its burst, and check that it counts each client and not the address of a balancer in front.${responders.advise(entry, 'rateLimit')}`
              : 'Send fewer requests: debounce, batch or cache them, and wait for the Retry-After time before retrying.',
          };
        },
      }));
    };
  },
};
