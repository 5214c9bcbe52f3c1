import path from 'node:path';
import { Piscina } from 'piscina';
import { ApiError } from '../operations/index.ts';
import type { CaptureKeys } from '../requests/scope.ts';
import type { Services } from '../services.ts';
import type { Job, Outcome, Results, Tasks } from './generate.worker.ts';

const THREADS = 2;
const QUEUE = 16;
const TIMEOUT_SECONDS = 180;

/** The threads that write code and OpenAPI. A job ends when its caller leaves. */
export class Generators {
  readonly #services: Services;
  readonly #threads: Piscina<Job<keyof Tasks>, unknown>;

  constructor(services: Services) {
    this.#services = services;
    this.#threads = new Piscina({
      filename: path.join(services.distDir, 'generate.worker.js'),
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: 20_000,
      atomics: 'disabled',
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 32 },
    });
  }

  async run<Kind extends keyof Tasks>(
    { key, projectKey }: CaptureKeys,
    kind: Kind,
    task: Tasks[Kind],
    departure: AbortSignal,
  ): Promise<Results[Kind]> {
    if (this.#threads.queueSize >= QUEUE)
      throw new ApiError(503, 'busy', 'The service is busy writing other code. Try again in a moment.', {
        retryAfter: 2,
      });
    const job: Job<Kind> = { connection: this.#services.connection, capture: { key, projectKey }, kind, task };
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const running = this.#threads.run(job, { signal: AbortSignal.any([departure, timeout]) }) as Promise<
      Outcome<Results[Kind]>
    >;
    const outcome = await running.catch((error: unknown): never => {
      const isOutOfMemory = error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!isOutOfMemory && !timeout.aborted && !departure.aborted) throw error;
      const cause = isOutOfMemory ? 'needs too much memory' : `did not finish within ${TIMEOUT_SECONDS} s`;
      throw new ApiError(422, 'over_limit', `This ${cause}. Choose fewer or smaller requests.`);
    });
    if ('refused' in outcome) throw new ApiError(422, 'cannot_generate', outcome.refused);
    return outcome.result;
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }
}
