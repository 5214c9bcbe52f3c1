import { formatDuration } from '../../base/format.ts';
import { counted } from '../../base/plural.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isRateLimited } from '../../models/entry-kinds.ts';
import { isInFront } from '../../models/responder/responders.ts';
import type { Rule } from '../rule.ts';
import { describeOthers, describeOutcome, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';
import { isThrottledByProxy } from '../throttling.ts';

const PLENTY = 10;

function pauseOf(entry: DiagnosisEntry): number {
  const asked = entry.received.get('retry-after') ?? '';
  return /^\d+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - entry.serverTime;
}

export const rateLimited: Rule<'responders' | 'contrast'> = {
  name: 'rate-limited',
  summary: 'A server refused requests because they came too fast',
  specificity: 'kind',
  overrides: ['websocket-failure', 'retry-storm'],
  complaints: 'many limit',
  watch({ history, responders, contrast, report, claim, createMap }) {
    const limits = createMap<{ from: number; until: number; early: number }>();
    /** For each host, the latest response that said how many requests are left. */
    const quotas = createMap<{ index: number; left: number }>(600_000);
    return (entry) => {
      const left = entry.received.get('x-ratelimit-remaining') ?? entry.received.get('ratelimit-remaining');
      if (left !== undefined && entry.status < 400) quotas.set(entry.host, { index: entry.index, left: Number(left) });
      if (entry.status < 400) return;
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
      const quota = quotas.get(entry.host);
      // If plenty was left just before, somebody else's requests used it up.
      const unspent = quota && quota.left >= PLENTY && Number(left ?? 0) === 0 ? quota : undefined;
      report(entry.host, [entry.index], () => ({
        judge(subjects) {
          const isHandled = limit.early === 0 && history.wereRetriedSuccessfully(subjects);
          const asked =
            pause > 0
              ? ` It asked for a pause of ${formatDuration(pause)}${limit.early > 0 ? `, and ${counted(limit.early, 'request')} came sooner` : ''}.`
              : '';
          const sentSince =
            unspent &&
            contrast.sample.at(entry.origin).filter(({ index, start }) => index > unspent.index && start <= entry.start)
              .length;
          if (unspent && sentSince !== undefined && sentSince < unspent.left / 2)
            return {
              severity: severityOf(entry, isHandled),
              confidence: 'medium',
              title: `${entry.host} rate-limited this client for the requests of others`,
              explanation: `${describeRequest(entry)} ${describeOutcome(entry)}. Request ${unspent.index} had been told that ${unspent.left} requests were left, and the client did not use them. So the limit is shared, as it is when the application sees only the proxy's address for all clients.${describeOthers(subjects)}`,
              fix: 'Make the proxy send X-Forwarded-For, and make the application trust the proxy, or count requests for each account.',
              causes: [unspent.index],
              alternatives: [
                {
                  cause: 'Other programs use the same API key or the same office address.',
                  check: "The server's log shows whose requests were counted.",
                },
              ],
            };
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
