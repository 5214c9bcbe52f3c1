// POST /report → 504 after 60.0 s, the proxy's own page
// POST /report → 504 after 60.0 s

import { formatDuration, inlineCode } from '../../base/format.ts';
import { isLongPoll } from '../../http/streams.ts';
import { isLongLived, isPageLoad } from '../../models/entry-kinds.ts';
import { isInFront } from '../../models/responder/responders.ts';
import type { Rule } from '../rule.ts';
import { capitalised, describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';
import { roundDuration, waitedOf } from '../timeouts.ts';

const DROPPED =
  /ERR_(?:FAILED|EMPTY_RESPONSE|CONNECTION_(?:RESET|CLOSED)|HTTP2_PROTOCOL_ERROR|INCOMPLETE_CHUNKED)|ECONNRESET|hang up/;

export const proxyTimeout: Rule<'responders' | 'contrast'> = {
  name: 'proxy-timeout',
  summary: 'A proxy stopped waiting for a slow response',
  specificity: 'underlying',
  overrides: ['upstream-down', 'broken-response'],
  complaints: 'slow long report gateway',
  watch:
    ({ history, responders, contrast, claim }) =>
    (entry) => {
      const { status, source } = entry;
      const isStated = status === 504 || status === 524;
      // A proxy that has passed the headers on can no longer send an error, and just ends the body.
      const isEmptied =
        status === 200 &&
        source.size === 0 &&
        entry.method !== 'HEAD' &&
        entry.mimeType.endsWith('json') &&
        !entry.received.has('content-length') &&
        isLongPoll(entry.url, entry.traits.path, Number.POSITIVE_INFINITY);
      const couldBe =
        isEmptied || (status >= 500 && status <= 503) || (DROPPED.test(source.error ?? '') && !isLongLived(entry));
      if (!isStated && !(couldBe && waitedOf(entry) >= 1900)) return;
      claim(
        `${entry.origin} ${status} ${Math.round(Math.log2(waitedOf(entry) + 500))}`,
        ({ subject, entries, indexes }) => {
          const responder = responders.of(subject);
          const { duration, successes, lastSuccess } = contrast.patternOf(subject.origin, entries);
          const round = roundDuration(waitedOf(subject));
          const isDropped = subject.status < 400;
          if ((responder.role === 'application' && !isDropped) || (isEmptied && indexes.length < 2)) return undefined;
          if (!isStated && (!(round ?? duration) || !(isDropped || isInFront(responder)))) return undefined;
          const after = formatDuration(round ?? duration ?? waitedOf(subject));
          const who = isInFront(responder) ? responder.name : 'a proxy';
          const endpoints = new Set(entries.map(({ endpoint }) => endpoint)).size;
          // If the only call to an origin timed out, that one endpoint may be slow.
          const isOnlyCall = successes === 0 && endpoints === 1 && !(isPageLoad(subject) && subject.method === 'GET');
          const isTotal =
            !isEmptied && !isOnlyCall && (successes === 0 || (lastSuccess !== undefined && endpoints > 2));
          return {
            severity: severityOf(subject, !isEmptied && history.wereRetriedSuccessfully(indexes)),
            confidence: isStated && !isTotal && !isOnlyCall && waitedOf(subject) >= 900 ? 'high' : 'medium',
            title: `${capitalised(who)} timed out after ${after}, waiting for ${isTotal ? `the application at ${subject.host}` : subject.endpoint}`,
            explanation: `${describeRequest(subject)} ${isEmptied ? 'was cut off with an empty body' : isDropped ? `lost its connection (${inlineCode(subject.source.error ?? '')})` : `got ${subject.status} from ${who}`} after ${after}${round || duration ? ', which is a fixed timeout in the proxy' : ''}. ${isTotal ? 'No request got through, so the backend hangs or cannot be reached.' : 'The application was still working on it, and may have finished later.'}${describeOthers(indexes)}`,
            fix: isTotal
              ? `Check that the backend is running and not stuck, and that no firewall drops the proxy's connections to it.`
              : `Raise the proxy's read timeout for this path, or make the request faster or run it in the background.${responders.advise(subject, 'timeout')}`,
            alternatives: isTotal
              ? [
                  {
                    cause: 'The application is only slower than the timeout.',
                    check: 'Call the backend directly, and see whether it answers in the end.',
                  },
                ]
              : isOnlyCall
                ? [
                    {
                      cause: 'The backend hangs or cannot be reached.',
                      check: 'Its other endpoints then time out too.',
                    },
                  ]
                : isStated
                  ? []
                  : [
                      {
                        cause: "The application server's own timeout killed the worker.",
                        check: 'Its log says so at that moment.',
                      },
                    ],
          };
        },
      );
    },
};
