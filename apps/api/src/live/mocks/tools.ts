// Implements the mock operations, for both the built-in mock and an external MockServer.
import { randomUUID } from 'node:crypto';
import { clip, type JsonObject, textOf } from '@harken/analyzer';
import { type Expectation, expectationOf, matcherOf, redactExpectation, restoreSecrets } from '@harken/analyzer/mock';
import type * as contract from '@harken/contract';
import type { z } from 'zod';
import { invalidArgument } from '../../operation/arguments.ts';
import { notesOf } from '../../operation/budget.ts';
import { ApiError, type ProjectContext, type ResultOf } from '../../operation/index.ts';
import { fitPage, openPage } from '../../operation/paging.ts';
import { portOf } from '../../platform/egress/guard.ts';
import type { Backend } from './backend.ts';
import { forgetEdits, rememberEdit } from './edits.ts';
import { fromCapture } from './from-capture.ts';
import { redactionOf } from './keys.ts';
import type { Space } from './space.ts';

export interface Mock {
  readonly backend: Backend;
  readonly space: Space;
}

type Tool<Declared extends contract.Operation> = (
  input: z.output<Declared['input']>,
  mock: Mock,
  context: ProjectContext,
) => Promise<ResultOf<Declared>>;

/** The cast is safe, because arguments arrive as JSON. */
const matcherIn = ({ httpRequest }: { httpRequest?: object }): JsonObject =>
  matcherOf(httpRequest as JsonObject | undefined);

async function requireExpectation({ backend }: Mock, id: string): Promise<Expectation> {
  const found = await backend.find(id);
  if (found) return found;
  throw new ApiError(404, 'expectation_not_found', 'No expectation has that id. It may be used up or expired.');
}

export const status: Tool<typeof contract.getMockStatus> = async (_input, { backend }) => {
  const url = new URL(backend.baseUrl);
  return {
    backend: backend.kind,
    host: url.hostname,
    port: portOf(url),
    baseUrl: backend.baseUrl,
    ...(await backend.status()),
  };
};

export const create: Tool<typeof contract.createExpectation> = async (input, { backend, space }, { services }) => {
  const given = expectationOf({ ...(input as Partial<Expectation>), id: input.id ?? randomUUID() });
  const earlier = input.id && JSON.stringify(given).includes('REDACTED_') ? await backend.find(given.id) : undefined;
  const expectation = earlier ? restoreSecrets(given, earlier, redactionOf(space.keys)) : given;
  await backend.create([expectation]);
  await rememberEdit(services, space, expectation);
  return { id: given.id, baseUrl: backend.baseUrl };
};

export const verify: Tool<typeof contract.verifyRequests> = async (input, { backend }) => {
  const times: NonNullable<typeof input.times> = Object.fromEntries(
    Object.entries(input.times ?? {}).filter(([, bound]) => bound >= 0),
  );
  const { exactly } = times;
  if (exactly !== undefined && (times.atLeast ?? times.atMost) !== undefined)
    throw invalidArgument('`times` takes `exactly`, or `atLeast` and `atMost`, and not both.');
  const { atMost = exactly ?? Infinity, atLeast = exactly ?? (atMost === Infinity ? 1 : 0) } = times;
  if (atLeast > atMost) throw invalidArgument('`times.atLeast` must not be more than `times.atMost`.');
  const { total, received, nearestMiss, note } = await backend.received({
    matcher: matcherIn(input),
    offset: 0,
    limit: 0,
  });
  const wanted =
    atLeast === atMost
      ? `exactly ${atLeast}`
      : [atLeast > 0 && `at least ${atLeast}`, atMost < Infinity && `at most ${atMost}`].filter(Boolean).join(' and ');
  const miss = total < atLeast ? nearestMiss : undefined;
  const message = `${total} of the ${received} received requests match${wanted && `, and ${wanted} should`}.${miss ? ` The nearest miss differs in ${miss.field}.` : ''}`;
  return {
    success: total >= atLeast && total <= atMost,
    matchedCount: total,
    message,
    nearestMiss: miss,
    notes: notesOf(note),
  };
};

export const retrieve: Tool<typeof contract.retrieveRequests> = async (input, { backend }, context) => {
  const page = { ...openPage(context, input), anchor: context.project.id };
  const { total, items, note } = await backend.received({
    ...page,
    matcher: matcherIn(input),
    newestFirst: input.newestFirst,
  });
  const isCut =
    backend.kind === 'built-in' &&
    JSON.stringify(items).includes('…') &&
    'Long values are truncated. get_request returns the whole request.';
  return fitPage(page, total, items, (fields) => ({ ...fields, notes: notesOf(note, isCut) }));
};

/** Clears what a matcher selects, and forgets the edits of the expectations that were removed. */
async function clearMatching(
  { backend, space }: Mock,
  matcher: JsonObject,
  type: 'ALL' | 'EXPECTATIONS' | 'LOG',
  { services }: ProjectContext,
): Promise<void> {
  if (type === 'LOG') return backend.clear(matcher, type);
  const before = await backend.list();
  await backend.clear(matcher, type);
  const left = new Set((await backend.list()).map(({ id }) => id));
  const gone = before.map(({ id }) => id).filter((id) => !left.has(id));
  await forgetEdits(services, space, Object.keys(matcher).length === 0 ? 'all' : gone);
}

export const clear: Tool<typeof contract.clearMock> = async ({ id, type = 'ALL', ...input }, mock, context) => {
  if (id === undefined) await clearMatching(mock, matcherIn(input), type, context);
  else if (input.httpRequest || type === 'LOG')
    throw invalidArgument('`id` names one expectation, so it takes no `httpRequest` and no log.');
  else {
    // Forget the edit first, because an expectation that is used up still has one although it is no longer found.
    await forgetEdits(context.services, mock.space, [id]);
    await mock.backend.remove((await requireExpectation(mock, id)).id);
  }
  return { success: true };
};

export const reset: Tool<typeof contract.resetMock> = async (_input, { backend, space }, { services }) => {
  await backend.reset();
  await forgetEdits(services, space, 'all');
  return { success: true };
};

export const mockCapture: Tool<typeof contract.mockFromCapture> = (input, { backend, space }, context) =>
  fromCapture(context, backend, space, input);

export const list: Tool<typeof contract.listExpectations> = async (input, { backend, space }, context) => {
  const page = { ...openPage(context, input), anchor: context.project.id };
  const all = await backend.list();
  const items = all.slice(page.offset, page.offset + page.limit).map(({ httpResponse, ...expectation }) => {
    const {
      id,
      priority,
      times,
      httpRequest: { method, path, ...rest },
    } = redactExpectation(expectation, redactionOf(space.keys));
    const written = (part: typeof path): string =>
      clip(typeof part === 'object' ? JSON.stringify(part) : textOf(part), 300);
    return {
      id,
      priority,
      method: written(method),
      path: written(path),
      conditions: Object.values(rest).map(written).join(' '),
      status: httpResponse ? Number(httpResponse.statusCode ?? 200) : null,
      remainingTimes: typeof times.remainingTimes === 'number' ? times.remainingTimes : null,
    };
  });
  return fitPage(page, all.length, items, (fields) => fields);
};

export const show: Tool<typeof contract.getExpectation> = async ({ id }, mock) =>
  redactExpectation(await requireExpectation(mock, id), redactionOf(mock.space.keys));
