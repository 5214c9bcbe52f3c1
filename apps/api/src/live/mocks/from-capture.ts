import { clip, type Facts, handlesIn } from '@harken/analyzer';
import { CAPTURED_ID, CaptureMock } from '@harken/analyzer/mock';
import type { mockFromCapture } from '@harken/contract';
import type { z } from 'zod';
import { notesOf } from '../../operation/budget.ts';
import { ApiError, type ProjectContext, type ResultOf } from '../../operation/index.ts';
import { readTraffic, scanTraffic } from '../../operation/read-traffic.ts';
import { findFacts } from '../../store/handles/facts.ts';
import { loadInBatches, selectEntries } from '../../store/selecting/selection.ts';
import type { Backend } from './backend.ts';
import { loadEdits } from './edits.ts';
import { MAX_EXPECTATIONS, MAX_SPACE_BYTES } from './expectations.ts';
import type { Space } from './space.ts';

const MAX_REQUESTS = 10_000;

export async function fromCapture(
  context: ProjectContext,
  backend: Backend,
  space: Space,
  input: z.output<typeof mockFromCapture.input>,
): Promise<ResultOf<typeof mockFromCapture>> {
  if (!context.scopes.includes('read'))
    throw new ApiError(
      403,
      'scope_required',
      'A mock serves what a capture holds, so this needs a token with the `read` scope too.',
    );
  const { indexes, origin } = input;
  const selection = await scanTraffic(context, (sql) =>
    selectEntries(sql, context, input, indexes && sql`index = any(${indexes}::int[])`),
  );
  const { capture, weights } = selection;
  const tooMany = (what: string): ApiError =>
    new ApiError(
      422,
      'too_many',
      `That is more than a mock can hold (${what}). Narrow it with \`filter\`, such as to one domain.`,
    );
  if (weights.length > MAX_REQUESTS || weights.reduce((sum, weight) => sum + weight, 0) > MAX_SPACE_BYTES)
    throw tooMany(`${MAX_REQUESTS} requests, or 64 MiB`);

  const [mock, facts] = [new CaptureMock(), new Map<string, Facts>()];
  for await (const entries of loadInBatches(context, selection, 'all')) {
    for (const entry of entries) mock.add(entry);
    const served = entries.flatMap(({ response, messages }) => [
      ...response.headers.map(({ value }) => value),
      ...[response, ...messages].map(({ body }) => (body.state === 'text' ? body.text : '')),
    ]);
    for (const [handle, found] of await readTraffic(context, (sql) =>
      findFacts(sql, capture, handlesIn(served.join('\n'))),
    ))
      facts.set(handle, found);
  }
  const { baseUrl } = backend;
  const { expectations, mockedRequests, skipped, withoutBody, hostsApart } = mock.build({
    ...input,
    baseUrl,
    origin: origin && new URL(origin).origin,
    factsOf: (handle) => facts.get(handle),
  });
  const leftOut = Object.entries(skipped)
    .map(([why, count]) => `${count} (${why})`)
    .join(', ');
  if (expectations.length === 0)
    throw new ApiError(
      422,
      'nothing_to_mock',
      leftOut
        ? `None of the selected requests can be mocked: ${leftOut}.`
        : 'No request in the capture matches, so there is nothing to mock. Check the filter.',
    );
  if (expectations.length > MAX_EXPECTATIONS) throw tooMany(`${MAX_EXPECTATIONS} expectations`);

  // Remove an earlier capture's expectations for the same requests, because they would take precedence over the new
  // ones.
  const matchers = new Set(expectations.map(({ id }) => CAPTURED_ID.exec(id)?.[1]));
  const edits = await loadEdits(context.services, space);
  const recorded = new Set(expectations.map(({ id }) => id));
  const related = (await backend.list())
    .map(({ id }) => id)
    .filter((id) => matchers.has(CAPTURED_ID.exec(id)?.[1] ?? ''));
  // An edited expectation replaces the recorded one in the list, so that it keeps its place in the order.
  await backend.create(
    expectations.map((expectation) => edits.get(expectation.id) ?? expectation),
    related.filter((id) => recorded.has(id) || !edits.has(id)),
  );
  const kept = [...new Set([...recorded, ...related])].filter((id) => edits.has(id));
  const notes = notesOf(
    leftOut && `Requests left out: ${leftOut}.`,
    kept.length > 0 &&
      `These edited expectations were kept instead of the recorded responses: ${clip(kept.join(', '), 300)}. To restore a recorded response, delete its expectation and mock the capture again.`,
    hostsApart.length > 0 &&
      `Several hosts received the same request, and the busiest one answers it. To get the responses of ${clip(hostsApart.join(', '), 300)}, request /HOST/PATH or send the host in X-Forwarded-Host.`,
    withoutBody > 0 && `${withoutBody} responses are empty, because the capture does not contain their bodies.`,
  );
  return { capture: capture.id, baseUrl, expectations: expectations.length, mockedRequests, notes };
}
