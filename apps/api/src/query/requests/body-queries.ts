import path from 'node:path';
import { Piscina } from 'piscina';
import { ApiError } from '../../operation/index.ts';
import { tookTooLong } from '../../platform/database/snapshot.ts';
import type { Services } from '../../platform/services.ts';
import { isOutOfMemory } from '../../platform/workers/runner.ts';
import type { BodyQuery, BodyResult } from './body-query.worker.ts';

const THREADS = 2;
const QUEUE = 16;

/** Keeps a slow pattern or a huge document from stalling the service: its thread is ended at the query timeout. */
export class BodyQueries {
  readonly #threads: Piscina<BodyQuery, BodyResult>;
  readonly #timeout: number;

  constructor({ distDir, settings }: Services) {
    this.#timeout = settings.queryTimeoutMs;
    this.#threads = new Piscina({
      filename: path.join(distDir, 'body-query.worker.js'),
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: 768 },
    });
  }

  async run(query: BodyQuery): Promise<Exclude<BodyResult, { refused: string }>> {
    if (this.#threads.queueSize >= QUEUE) {
      throw new ApiError(503, 'busy', 'The service is busy reading other bodies. Try again in a moment.', {
        retryAfter: 1,
      });
    }
    const signal = AbortSignal.timeout(this.#timeout);
    const result = await this.#threads.run(query, { signal }).catch((error: unknown): BodyResult => {
      if (signal.aborted) throw tookTooLong(this.#timeout);
      if (!isOutOfMemory(error)) throw error;
      return { refused: 'This query needs too much memory. Use a narrower path, or `match`.' };
    });
    if ('refused' in result)
      throw new ApiError(
        400,
        'bad_query',
        result.refused.replace(/^./, (first) => first.toUpperCase()),
      );
    return result;
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
