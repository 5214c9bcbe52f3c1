// GET /       → 200
// GET /issues → 502 in 3 ms, the proxy's own page
// GET /       → 502 in 2 ms

import { formatDuration, inlineCode } from '../../base/format.ts';
import type { DiagnosisEntry } from '../../models/diagnosis-entry.ts';
import { isPageLoad, isStatic } from '../../models/entry-kinds.ts';
import { isInFront } from '../../models/responder/responders.ts';
import { isSignIn } from '../../models/sign-in/credentials.ts';
import type { Claim, Judgement, Rule, RuleContext } from '../rule.ts';
import { capitalised, describeOthers, describeRequest } from '../sentences.ts';
import { severityOf } from '../severity.ts';
import { isThrottledByProxy } from '../throttling.ts';
import { waitedOf } from '../timeouts.ts';

const STATUSES = new Set([502, 503, 520, 521, 522, 523, 525, 526, 530]);
/** A refused connection fails at once. After this long, the backend must have accepted the request. */
const AT_ONCE_MS = 1000;

type Context = RuleContext<'responders' | 'contrast'>;
type Wording = Pick<Judgement, 'confidence' | 'title' | 'explanation' | 'fix' | 'alternatives'>;

const HEADERS_TOO_LARGE = {
  cause: "The application's response headers are too large for the proxy's buffer.",
  check: 'The proxy logs "too big header" or an invalid response.',
};
const CRASHED = {
  cause: 'This request crashes the worker that handles it.',
  check: "The application's log shows a crash or a kill at that moment.",
};

/** Returns whether a success shows that the application behind a failed request was running. A static file does not. */
function isFromSameApplication(success: DiagnosisEntry, failed: DiagnosisEntry): boolean {
  const [own, other] = [failed, success].map(({ traits }) => /^\/[^/]+\//.exec(traits.path)?.[0]);
  const isDynamic = !isStatic(success) && !success.received.has('last-modified');
  return isDynamic && (own === other || (isPageLoad(success) && isPageLoad(failed)));
}

function describe({ subject, entries }: Claim, who: string, { responders, contrast }: Context): Wording {
  const { successes, lastSuccess, prefix } = contrast.patternOf(subject.origin, entries);
  const [first = subject] = entries;
  // A redirect to sign in is no success, but it shows that the application runs.
  const working = contrast.sample
    .at(subject.origin)
    .filter((other) => other.succeeded && isFromSameApplication(other, subject));
  const isUpLater = working.some(({ start }) => start > first.start);
  const isOneEndpoint = entries.every(({ endpoint }) => endpoint === subject.endpoint);
  const restart =
    'Start the backend, and read its log to see why it stopped. If it is running, correct its address, port or scheme in the proxy.';
  if (working.length > 0 && isOneEndpoint && subject.status === 502 && isSignIn(subject))
    return {
      confidence: 'medium',
      title: `${capitalised(who)} rejected the application's response to the sign-in, probably for its header size`,
      explanation:
        'The application answered other requests. A sign-in sets large cookies, and a proxy answers 502 when the upstream response headers are too big for its buffer.',
      fix: `Raise the proxy's buffer for response headers, or make the session cookie smaller.${responders.advise(subject, 'responseHeaderLimit')}`,
      alternatives: [CRASHED],
    };
  if (
    isUpLater &&
    isOneEndpoint &&
    !working.some(({ endpoint, start }) => endpoint === subject.endpoint && start > first.start && !subject.payload)
  )
    return {
      confidence: 'medium',
      title: `${capitalised(who)} gets no valid response from the backend for ${subject.endpoint}`,
      explanation: `Other requests kept working, so the application is up. ${waitedOf(subject) > AT_ONCE_MS ? 'It accepted this one and then closed the connection, as a crashed worker does.' : "Either this response's headers are too big for the proxy's buffer, the request crashes its worker, or the path goes to another upstream that is down."}`,
      fix: `Read the proxy's error log for this request, which says which it is.${responders.advise(subject, 'responseHeaderLimit')}`,
      alternatives: [HEADERS_TOO_LARGE, CRASHED],
    };
  const isPartial = successes > 0 && working.length === 0;
  const when = isPartial
    ? `Other paths work, but ${prefix ? `nothing under ${inlineCode(prefix)} does` : 'this one never does'}.`
    : lastSuccess
      ? `It worked until request ${lastSuccess.index}, and every request failed from then on.`
      : isUpLater
        ? 'It answered again later, as after a restart.'
        : successes === 0
          ? 'No request got through.'
          : '';
  return {
    confidence: entries.length > 1 || successes === 0 ? 'high' : 'medium',
    title: `The backend behind ${subject.host}${isPartial && prefix ? prefix : ''} is down: ${who} cannot reach it`,
    explanation: `The upstream application is not running, or refuses the proxy's connection. ${when}`.trim(),
    fix: restart,
    alternatives:
      entries.length === 1 && working.length > 0 && subject.status === 502 ? [CRASHED, HEADERS_TOO_LARGE] : [],
  };
}

export const upstreamDown: Rule<'responders' | 'contrast'> = {
  name: 'upstream-down',
  summary: 'A proxy could not reach the application, or got no valid response from it',
  specificity: 'underlying',
  skipsSuccesses: true,
  complaints: 'gateway unavailable down',
  watch: (context) => (entry) => {
    if (!STATUSES.has(entry.status)) return;
    context.claim(`${entry.origin} ${entry.status}`, (group) => {
      const { subject, indexes } = group;
      const responder = context.responders.of(subject);
      if (!isInFront(responder) || isThrottledByProxy(subject, context)) return undefined;
      const wording = describe(group, responder.name, context);
      return {
        ...wording,
        severity: severityOf(subject, context.history.wereRetriedSuccessfully(indexes) && !isPageLoad(subject)),
        explanation: `${describeRequest(subject)} got ${subject.status} from ${responder.name} itself, after ${formatDuration(subject.end - subject.start)}. ${wording.explanation}${describeOthers(indexes)}`,
      };
    });
  },
};
