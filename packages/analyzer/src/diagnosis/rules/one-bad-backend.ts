// GET /orders → 200, x-served-by: web-1
// GET /orders → 502, x-served-by: web-3
// GET /orders → 200, x-served-by: web-2

import { inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isDiscarded, isStatic } from '../../models/entry-kinds.ts';
import { requestKey } from '../../models/history.ts';
import { isInFront } from '../../models/responder/responders.ts';
import type { Rule } from '../rule.ts';
import { describeFailure, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';
import { isThrottledByProxy } from '../throttling.ts';

/** One backend of a small pool gets at least this share of the requests. Rarer failures have many other causes. */
const MIN_SHARE = 0.2;

export const oneBadBackend: Rule<'journey' | 'responders' | 'contrast'> = {
  name: 'one-bad-backend',
  summary: 'The same requests sometimes fail, because one of several backends is down or differs from the rest',
  specificity: 'underlying',
  skipsSuccesses: true,
  overrides: [
    'upstream-down',
    'proxy-timeout',
    'dependency-down',
    'server-exception',
    'stale-page',
    'path-not-served',
    'lost-path-prefix',
  ],
  complaints: 'sometimes random intermittent reload refresh half',
  watch:
    ({ history, journey, responders, contrast, claim }) =>
    (entry) => {
      const isErrorPage = journey.failure?.kind === 'error page';
      if (entry.status < 500 && entry.status !== 404 && !isErrorPage && !isDiscarded(entry)) return;
      // A discarded style sheet has no status, and is most often a 404.
      claim(`${entry.origin} ${entry.status || 404}`, ({ subject, entries, indexes }) => {
        const { backend, mixed, lastSuccess } = contrast.patternOf(subject.origin, entries);
        const successes = contrast.successesAt(subject.origin);
        const isMissing = subject.status === 404 || subject.status === 0;
        const keyOf = (each: DiagnosisEntry): string => (isMissing ? requestKey(each) : each.endpoint);
        const failedKeys = new Set(entries.map(keyOf));
        const worked = mixed?.example ?? successes.find((success) => failedKeys.has(keyOf(success)));
        if (!worked || isThrottledByProxy(subject, { responders, contrast })) return undefined;
        const responder = responders.of(subject);
        const isNamed = backend !== undefined && !lastSuccess && (entries.length > 2 || mixed !== undefined);
        // One endpoint that fails now and then is more likely a bug in its handler, and a timeout a slow request.
        const isWidespread =
          failedKeys.size > 1 || mixed?.alternates === true || (isInFront(responder) && subject.status !== 504);
        const isMixed =
          mixed !== undefined &&
          (isInFront(responder) || (mixed.share >= MIN_SHARE && mixed.failed / mixed.total >= MIN_SHARE / 2)) &&
          entries.length > 2 - Number(isMissing) &&
          (isMissing || isWidespread);
        // A file that is missing and then there, with no deploy to explain the order, was asked of two servers.
        const isFileOnSome =
          isMissing &&
          isStatic(subject) &&
          !lastSuccess &&
          entries.some(
            (each) =>
              each.status === 404 && successes.some((other) => other.url === each.url && other.start > each.start),
          );
        if (!isNamed && !isMixed && !isFileOnSome) return undefined;
        const isDead = isInFront(responder) && !isMissing;
        const share = mixed
          ? ` ${mixed.failed} of ${mixed.total} requests failed${mixed.alternates ? ', every other one' : ''}${failedKeys.size > 1 ? ', whatever their path' : ''}.`
          : '';
        const failure = journey.failureOf(subject);
        return {
          severity: severityOf(subject, history.wereRetriedSuccessfully(indexes) && !isNamed && indexes.length < 3),
          confidence: isNamed || (isDead && isMixed) || mixed?.alternates ? 'high' : 'medium',
          title: `One of several backends at ${subject.host} ${isMissing ? 'has another version or other files' : isDead ? 'is down' : 'is broken'}${isNamed ? `: ${inlineCode(backend)}` : ''}`,
          explanation: `${failure ? describeFailure(failure) : describeRequest(subject)}, while request ${worked.index} for the same thing worked.${share} ${isNamed ? 'All the failures, and none of the successes, came from that backend.' : 'A load balancer is sending some of the requests to a server that differs from the others.'}`,
          fix: isMissing
            ? 'Deploy the same release and files to every backend, and keep uploads in shared storage. During a rollout, keep the old files or use sticky sessions.'
            : `Repair that backend or take it out of the pool, and add a health check so that the balancer does that itself.${responders.advise(subject, 'healthCheck')}`,
          alternatives:
            isNamed || isDead || isMissing
              ? []
              : [
                  {
                    cause: 'A service that the application depends on fails now and then.',
                    check: 'Call each backend directly, and see whether only one fails.',
                  },
                ],
        };
      });
    },
};
