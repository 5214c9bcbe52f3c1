import { type Carrier, type DecodedText, mayDecode } from '@harken/analyzer';
import { ApiError } from '../../platform/api-error.ts';
import { queryTimeoutError } from '../../platform/database/snapshot.ts';
import type { Services } from '../../platform/services.ts';
import type { ThreadOptions, WorkerDefinition } from '../../platform/workers/runner.ts';
import type { BodyQuery, BodyResult, Results, Tasks } from './body-query.worker.ts';

const THREADS: ThreadOptions = { idleSeconds: 60, resourceLimits: { maxOldGenerationSizeMb: 768 } };

/** The thread is ended at the query timeout, so that a slow pattern or a huge page cannot stall the service. */
function bodyWorker({ settings: { queryTimeoutMs } }: Services): WorkerDefinition<Tasks, Results> {
  return {
    script: 'body-query',
    concurrency: 2,
    threads: THREADS,
    queue: { limit: 16, message: 'The service is busy reading other bodies. Try again in a moment.', retryAfter: 1 },
    timeout: { milliseconds: queryTimeoutMs, error: () => queryTimeoutError(queryTimeoutMs) },
    outOfMemory: () =>
      new ApiError(400, 'bad_query', 'This query needs too much memory. Use a narrower path, or `match`.'),
  };
}

export function queryBody(services: Services, query: BodyQuery): Promise<BodyResult> {
  return services.workers.run(bodyWorker(services), 'query', query);
}

/** Returns a body or a message as JSON, or undefined if it is in none of the binary formats. */
export async function decodeBinary(services: Services, carrier: Carrier): Promise<DecodedText | undefined> {
  if (!mayDecode(carrier)) return undefined;
  return services.workers.run(bodyWorker(services), 'decode', carrier);
}

export function makeReadable(services: Services, page: string): Promise<string> {
  return services.workers.run(bodyWorker(services), 'readable', page);
}
