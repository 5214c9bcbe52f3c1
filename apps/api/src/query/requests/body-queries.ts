import { type Carrier, type DecodedText, mayDecode } from '@harken/analyzer';
import { type CallContext, onBehalfOf } from '../../operation/shares.ts';
import { ApiError } from '../../platform/api-error.ts';
import { queryTimeoutError } from '../../platform/database/snapshot.ts';
import type { WorkerDefinition } from '../../platform/workers/runner.ts';
import type { BodyQuery, BodyResult, Results, Tasks } from './body-query.worker.ts';

/** The thread is ended at the query timeout, so that a slow pattern or a huge page cannot stall the service. */
function run<Kind extends keyof Tasks>(
  context: CallContext,
  kind: Kind,
  task: Tasks[Kind],
  hasPattern = false,
): Promise<Results[Kind]> {
  const { workers, settings } = context.services;
  const worker: WorkerDefinition<Tasks, Results> = {
    script: 'body-query',
    lane: { width: 3, share: 2, jobs: 'queries of bodies' },
    timeout: {
      milliseconds: settings.queryTimeoutMs,
      error: () => queryTimeoutError(settings.queryTimeoutMs, hasPattern),
    },
    outOfMemory: () =>
      new ApiError(400, 'bad_query', 'This query needs too much memory. Use a narrower path, or `match`.'),
  };
  return workers.run(worker, kind, task, { requester: onBehalfOf(context).requester });
}

export function queryBody(context: CallContext, query: BodyQuery): Promise<BodyResult> {
  return run(context, 'query', query, (query.match ?? query.jsonPath) !== undefined);
}

/** Returns a body or a message as JSON, or undefined if it is in none of the binary formats. */
export async function decodeBinary(context: CallContext, carrier: Carrier): Promise<DecodedText | undefined> {
  return mayDecode(carrier) ? run(context, 'decode', carrier) : undefined;
}

export function makeReadable(context: CallContext, page: string): Promise<string> {
  return run(context, 'readable', page);
}
