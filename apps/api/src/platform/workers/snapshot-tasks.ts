import { ApiError } from '../api-error.ts';
import type { Services } from '../services.ts';
import { Lane } from './lane.ts';
import { isOutOfMemory, type Pool } from './runner.ts';
import type { Job, Outcome } from './serve.ts';

const THREADS = 2;
const QUEUE = 32;
const TIMEOUT_SECONDS = 300;

/** The threads that run one worker's tasks. A job ends when its caller leaves. */
export class Threads<Tasks, Results extends Record<keyof Tasks, unknown>> {
  readonly #lane: Lane<unknown, unknown>;

  constructor(
    private readonly services: Pick<Services, 'connection' | 'settings'>,
    pool: Pool,
    worker: string,
  ) {
    this.#lane = new Lane(pool, worker, THREADS);
  }

  async run<Kind extends keyof Tasks>(kind: Kind, task: Tasks[Kind], departure: AbortSignal): Promise<Results[Kind]> {
    if (this.#lane.queueSize >= QUEUE)
      throw new ApiError(503, 'busy', 'The service is busy with other questions of this kind. Try again in a moment.', {
        retryAfter: 2,
      });
    const { connection, settings } = this.services;
    const job: Job<Kind, Tasks[Kind]> = { connection, timeout: settings.queryTimeoutMs, kind, task };
    const timeout = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
    const running = this.#lane.run(job, AbortSignal.any([departure, timeout])) as Promise<Outcome<Results[Kind]>>;
    const outcome = await running.catch((error: unknown): never => {
      if (!isOutOfMemory(error) && !timeout.aborted) throw error;
      const cause = isOutOfMemory(error) ? 'needs too much memory' : `did not finish within ${TIMEOUT_SECONDS} s`;
      throw new ApiError(422, 'over_limit', `This ${cause}. Choose fewer or smaller requests.`);
    });
    if ('result' in outcome) return outcome.result;
    throw new ApiError(outcome.refused.status, outcome.refused.code, outcome.refused.message);
  }
}
