// Serves a capture file as a mock, without a service.
import { type Capture, type EntryWithTraits, type Facts, readRecorded } from '@harken/analyzer';
import {
  type Answer,
  answerOf,
  type Built,
  CaptureMock,
  compileMatcher,
  fitToRequest,
  harEntryOf,
  type Incoming,
  nearest,
  noMatch,
  requestOf,
  usesOf,
} from '@harken/analyzer/mock';
import { MAX_REQUEST_BYTES } from '@harken/api/mock-http';

export interface LocalOptions {
  readonly url: string;
  readonly isChosen: (row: EntryWithTraits) => boolean;
  readonly keepDelays?: boolean;
  readonly keepLinks?: boolean;
}

export async function mockOfFile(
  capture: Capture,
  { url, isChosen, keepDelays, keepLinks }: LocalOptions,
): Promise<Built> {
  const [mock, facts] = [new CaptureMock(), new Map<string, Facts>()];
  for await (const row of capture.entries((secret) => facts.set(secret.handle, secret.facts)))
    if (isChosen(row)) mock.add(row.entry);
  return mock.build({
    baseUrl: url,
    linksTo: keepLinks ? undefined : url,
    keepDelays,
    factsOf: (handle) => facts.get(handle),
  });
}

export function answering({ expectations }: Built): (incoming: Incoming) => Promise<Answer> {
  const all = expectations
    .toSorted((a, b) => b.priority - a.priority)
    .map((expectation) => ({
      expectation,
      matcher: compileMatcher(expectation.httpRequest),
      remaining: usesOf(expectation.times) ?? Infinity,
    }));
  return async (incoming) => {
    const request = requestOf(await readRecorded(harEntryOf(incoming), MAX_REQUEST_BYTES));
    const match = all.find(
      ({ matcher, remaining }) => remaining > 0 && matcher.misses(request, undefined, true).length === 0,
    );
    if (!match) return noMatch(nearest(all.map(({ matcher }) => ({ misses: matcher.misses(request) })))?.misses[0]);
    match.remaining -= 1;
    return fitToRequest(answerOf(match.expectation), incoming);
  };
}
