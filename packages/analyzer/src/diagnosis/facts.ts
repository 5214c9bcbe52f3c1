// Writes the facts that every failure gets, whichever rule explained it. An agent can reason from them about a cause
// that no rule expected.

import { clip } from '../base/clip.ts';
import { formatBytes, formatDuration, inlineCode } from '../base/format.ts';
import { withoutQuery } from '../http/address.ts';
import { requestIdsOf } from '../http/request-ids.ts';
import type { Pattern } from '../models/contrast/contrast.ts';
import { outlineOf, requestDifferences } from '../models/contrast/outline.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { isCrossOrigin, isPageLoad } from '../models/entry-kinds.ts';
import type { Models } from '../models/models.ts';
import { headerCredentials, isRedirectedToSignIn, sessionCookies } from '../models/sign-in/credentials.ts';
import { connectionFacts } from './connection-facts.ts';
import type { Finding } from './finding.ts';
import type { Judgement } from './rule.ts';
import { describeOutcome } from './sentences.ts';

const MAX_FACTS = 6;
const MAX_LENGTH = 240;

/** The name under which a request's facts are listed if no rule explains it. */
export const UNEXPLAINED = 'request-facts';

function responderFact(entry: DiagnosisEntry, { responders }: Models): string | false {
  const { role, name, because, product } = responders.of(entry);
  const server = entry.received.get('server');
  const header =
    server && !server.toLowerCase().startsWith(name.toLowerCase()) ? ` It came through ${inlineCode(server, 40)}.` : '';
  // Nothing in a successful response or a redirect shows whether the application or its web server wrote it.
  if (entry.status === 0 || role === 'unknown' || (role === 'application' && entry.status < 400 && !product))
    return Boolean(server) && `The response has ${inlineCode(`Server: ${server}`, 60)}.`;
  return `Answered by ${name} after ${formatDuration(entry.end - entry.start)}${role === 'application' ? '' : `: ${because}`}.${header}`;
}

function redirectFact(entry: DiagnosisEntry, { contrast: { sample } }: Models): string | false {
  const before = sample.redirectTo(entry);
  if (before) return `Request ${before.index} (${before.name}) redirected here with ${before.status}.`;
  const location = entry.location();
  return location !== undefined && `It redirects to ${inlineCode(withoutQuery(location), 120)}.`;
}

function patternFact(pattern: Pattern, count: number): string | false {
  const { backend, prefix, lastSuccess, mixed, credential, bodySizes, duration, transferred, successes } = pattern;
  const shared = [
    backend && `only they have ${inlineCode(backend)}`,
    prefix && `all are under ${inlineCode(prefix)}, where nothing worked`,
    lastSuccess && `all come after request ${lastSuccess.index}, the last one that worked`,
    mixed &&
      (mixed.alternates
        ? 'they alternate with successes'
        : `the same requests also worked, as in request ${mixed.example.index}`),
    credential && `only they sent this value of ${inlineCode(credential)}`,
    bodySizes &&
      `they send ${formatBytes(bodySizes[1])} or more, and the successes at most ${formatBytes(bodySizes[0])}`,
    duration && `each took ${formatDuration(duration)}`,
    transferred && `each ended after ${formatBytes(transferred)}`,
    successes === 0 && 'no request to this origin worked',
  ].filter(Boolean);
  return count > 1 && shared.length > 0 && `The ${count} failures: ${shared.slice(0, 3).join('; ')}.`;
}

function nearestSuccessFact(entry: DiagnosisEntry, { contrast }: Models): string | false {
  const other = contrast.nearestSuccess(entry);
  if (!other || !(contrast.hasFailed(entry) || isRedirectedToSignIn(entry))) return false;
  const differences =
    entry.status === 0 ? [] : requestDifferences(outlineOf(entry, true), outlineOf(other, false), true).slice(0, 3);
  const isSame = other.endpoint === entry.endpoint;
  const worked = `Request ${other.index} ${isSame ? 'to the same endpoint' : `(${clip(`${other.method} ${other.traits.path}`, 50)})`} got ${other.status}, ${formatDuration(Math.abs(other.start - entry.start))} ${other.start <= entry.start ? 'earlier' : 'later'}`;
  if (differences.length > 0) return `${worked}. This one ${differences.join(', and ')}.`;
  // That another endpoint works says something only about the credentials that both sent.
  if (!isSame && headerCredentials(entry).length + sessionCookies(entry).length === 0) return false;
  return entry.status === 0
    ? `${worked}.`
    : `${worked}, with the same ${isSame ? 'headers and cookies' : 'credentials'}.`;
}

function addressFact({ origin }: DiagnosisEntry, { addresses }: Models): string | false {
  const wrong = addresses.mismatchAt(origin);
  return (
    wrong !== undefined &&
    `The application calls itself ${inlineCode(wrong.writtenOrigin, 60)}: request ${wrong.writer.index} has that in ${wrong.place}.`
  );
}

function corsFact(entry: DiagnosisEntry): string | false {
  const isHidden =
    entry.status >= 400 &&
    entry.sent.has('origin') &&
    isCrossOrigin(entry) &&
    !isPageLoad(entry) &&
    !entry.traits.websocket;
  return (
    isHidden &&
    !entry.received.has('access-control-allow-origin') &&
    'The response has no CORS headers, so the console shows a CORS error in place of this status.'
  );
}

function idsFact({ sent, received }: DiagnosisEntry): string | false {
  const { requestId, traceId } = requestIdsOf(sent, received);
  const ids = [requestId && `request id ${inlineCode(requestId)}`, traceId && `trace id ${inlineCode(traceId)}`].filter(
    Boolean,
  );
  return ids.length > 0 && `It has the ${ids.join(' and the ')}.`;
}

export function factLines(facts: readonly (string | false | undefined)[]): string[] {
  return facts.flatMap((fact) => (fact ? [clip(fact, MAX_LENGTH)] : [])).slice(0, MAX_FACTS);
}

/** Puts a fact before a finding's others. The last fact holds the ids, so room is made before that one. */
export function withFirstFact<Item extends Pick<Finding, 'facts'>>(finding: Item, fact: string): Item {
  const facts = [clip(fact, 300), ...(finding.facts ?? [])];
  if (facts.length > MAX_FACTS) facts.splice(-2, 1);
  return { ...finding, facts };
}

/** `group` holds the entries that failed in the same way, and `own` the facts that the rule gave. */
export function factsAbout(
  entry: DiagnosisEntry,
  group: readonly DiagnosisEntry[],
  models: Models,
  own: Judgement['facts'] = [],
): string[] {
  const failures = group.filter(
    (each) => each.origin === entry.origin && (models.contrast.hasFailed(each) || isRedirectedToSignIn(each)),
  );
  const ids = factLines([idsFact(entry)]);
  const others = factLines([
    ...own,
    ...connectionFacts(entry),
    responderFact(entry, models),
    redirectFact(entry, models),
    failures.length > 1 && patternFact(models.contrast.patternOf(entry.origin, failures), failures.length),
    nearestSuccessFact(entry, models),
    addressFact(entry, models),
    corsFact(entry),
  ]);
  // The ids always have a place, because they lead to the server's own account of the failure.
  return [...others.slice(0, MAX_FACTS - ids.length), ...ids];
}

/** Presents the facts of a request that no rule explains in the form of a finding. */
export function requestFacts(entry: DiagnosisEntry, models: Models): Finding {
  const credentials = [...headerCredentials(entry), ...entry.cookies].map(({ name }) => name);
  const { page, source } = entry;
  const ids = requestIdsOf(entry.sent, entry.received);
  return {
    rule: UNEXPLAINED,
    severity: 'info',
    confidence: 'low',
    title: `No rule found a fault in request ${entry.index}`,
    explanation: `Request ${entry.index} (${entry.name}) ${source.pending ? 'was still open when the capture ended' : describeOutcome(entry)}${entry.mimeType && source.size ? `, with ${formatBytes(source.size)} of ${clip(entry.mimeType, 60)}` : ''}.`,
    fix: 'If its result looks wrong, read its body, or compare it with a request that worked.',
    facts: factsAbout(entry, [], models, [
      page && `The page is titled "${clip(page.title, 80)}"${page.alert && `, and shows "${clip(page.alert, 120)}"`}.`,
      credentials.length > 0
        ? `It sent ${inlineCode(credentials.join(', '))}.`
        : 'It shows no cookie or credential header.',
    ]),
    entries: [entry.index],
    ids: ids.requestId || ids.traceId ? { ...ids, time: entry.start || undefined } : undefined,
    standing: { kind: 'advice', weight: -30, words: '' },
  };
}
