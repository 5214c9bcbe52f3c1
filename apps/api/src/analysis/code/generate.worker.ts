// Generates code and OpenAPI documents in a worker thread. The thread ends when it is idle, which frees the memory of
// the generator libraries.

import { contentWithTexts, handlesIn } from '@harken/analyzer';
import {
  ApiDescription,
  type ApiSummary,
  BodyShapes,
  belongsInApiDescription,
  type Code,
  CodeError,
  snippetOf,
  typesOf,
} from '@harken/analyzer/generate';
import type { RequestTarget, TypeTarget } from '@harken/analyzer/targets';
import { ApiError } from '../../platform/api-error.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { serveOnSnapshot } from '../../platform/workers/snapshot-tasks.ts';
import { findFacts } from '../../store/handles/facts.ts';
import { loadEntries } from '../../store/reading/load.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import { findSamples, readNamedEntries, readSamples, type Sample, type Source } from './samples.ts';

export interface Tasks {
  snippet: { capture: CaptureKeys; index: number; target: RequestTarget };
  /** `of` is the name of an endpoint, or the index of one of its requests. */
  types: { capture: CaptureKeys; indexes: number[]; of: string | number; target: TypeTarget };
  schema: { capture: CaptureKeys; indexes: number[]; title: string };
}

export interface Results {
  snippet: Code;
  types: Code & { endpoint: string; requestCount: number };
  schema: ApiSummary & { json: string };
}

async function snippet({ sql, capture }: Source, { index, target }: Tasks['snippet']): Promise<Code> {
  const [entry] = await loadEntries(sql, capture, [index], 'bodies');
  if (!entry) throw new CodeError('The request was deleted meanwhile.');
  const facts = await findFacts(sql, capture, handlesIn(contentWithTexts(entry.request)));
  return snippetOf(entry, target, (handle) => facts.get(handle)?.length);
}

async function types(source: Source, { indexes, of, target }: Tasks['types']): Promise<Results['types']> {
  const { names } = await findSamples(source, indexes, () => false);
  let endpoint = String(of).trim();
  if (typeof of === 'number')
    for await (const call of readNamedEntries(source, [of], true)) [endpoint = ''] = names.namesOf(call);
  const samples: Sample[] = [];
  for await (const call of readNamedEntries(source, indexes, true))
    if (names.namesOf(call).includes(endpoint)) samples.push({ index: call.index, weight: call.weight });
  if (samples.length === 0)
    throw new CodeError(
      'The capture has no such endpoint. Write it as it appears in the list of endpoints, such as GET api.shop.test/orders/{id}.',
    );

  const bodies = new BodyShapes();
  const missing = await readSamples(source, samples, (entry) => bodies.add(entry));
  if (bodies.shapes.size === 0)
    throw new CodeError(
      ['This endpoint has no JSON body to make types from.', ...missing, 'Choose an endpoint that has one.'].join(' '),
    );
  const code = await typesOf(bodies.shapes, target);
  return { ...code, endpoint, requestCount: samples.length, notes: [...missing, ...bodies.notes, ...code.notes] };
}

async function schema(source: Source, { indexes, title }: Tasks['schema']): Promise<Results['schema']> {
  const { names, samples } = await findSamples(source, indexes, belongsInApiDescription);
  const description = new ApiDescription(names);
  const missing = await readSamples(source, samples, (entry) => description.add(entry));
  const summary = description.summary();
  const others = indexes.length - samples.length;
  const notes = [
    ...(indexes.length === 0 ? ['No request matches.'] : []),
    ...(others > 0 ? [`Pages, static files, preflights and sockets are left out: ${others} in all.`] : []),
    ...missing,
    ...summary.notes,
  ];
  return { ...summary, notes, json: `${JSON.stringify(description.document(title, notes), null, 2)}\n` };
}

function refusing<Task extends { capture: CaptureKeys }, Result>(
  write: (source: Source, task: Task) => Promise<Result>,
): (sql: Transaction, task: Task) => Promise<Result> {
  return (sql, task) =>
    write({ sql, capture: task.capture }, task).catch((error: unknown) => {
      throw error instanceof CodeError ? new ApiError(422, 'cannot_generate', error.message) : error;
    });
}

export default serveOnSnapshot<Tasks, Results>({
  snippet: refusing(snippet),
  types: refusing(types),
  schema: refusing(schema),
});
