import path from 'node:path';
import { Piscina } from 'piscina';
import { ApiError } from '../operations/errors.ts';
import type { Services } from '../services.ts';
import type { Job, Outcome } from './work.ts';

const THREADS = 2;
const QUEUE = 32;
const TIMEOUT_SECONDS = 300;

/** The threads that run one worker's tasks. A job ends when its caller leaves, and an idle thread gives its memory back. */
export class Threads<Tasks, Results extends Record<keyof Tasks, unknown>> {
  readonly #pool: Piscina<unknown, unknown>;

  constructor(
    private readonly services: Pick<Services, 'connection' | 'distDir' | 'settings'>,
    worker: string,
  ) {
    this.#pool = new Piscina({
      filename: path.join(services.distDir, `${worker}.worker.js`),
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 10_000,
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 32 },
    });
  }

  async run<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind], departure: AbortSignal): Promise<Results[Kind]> {
    if (this.#pool.queueSize >= QUEUE)
      throw new ApiError(503, 'busy', 'The service is busy with other questions of this kind. Try again in a moment.', {
        retryAfter: 2,
      });
    const { connection, settings } = this.services;
    const job: Job<Kind, Tasks[Kind]> = { connection, timeout: settings.queryTimeoutMs, kind, task };
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const running = this.#pool.run(job, { signal: AbortSignal.any([departure, timeout]) }) as Promise<
      Outcome<Results[Kind]>
    >;
    const outcome = await running.catch((error: unknown): never => {
      const isOutOfMemory = error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!isOutOfMemory && !timeout.aborted) throw error;
      const cause = isOutOfMemory ? 'needs too much memory' : `did not finish within ${TIMEOUT_SECONDS} s`;
      throw new ApiError(422, 'over_limit', `This ${cause}. Choose fewer or smaller requests.`);
    });
    if ('result' in outcome) return outcome.result;
    throw new ApiError(outcome.refused.status, outcome.refused.code, outcome.refused.message);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}
