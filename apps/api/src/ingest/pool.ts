import { ApiError } from '../operations/index.ts';
import type { Services } from '../services.ts';
import { Lane } from '../workers/lane.ts';
import { isOutOfMemory } from '../workers/pool.ts';
import type { IngestJob, IngestResult, Stored } from './job.ts';

const STATUSES = { not_a_capture: 422, over_limit: 422, too_large: 413, quota_exceeded: 413 } as const;
const RETRY_SECONDS = 5;

const sharedWord = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** The worker threads that store uploads, and the queue before them. */
export class IngestPool {
  readonly #threads: Lane<IngestJob, IngestResult>;
  readonly #places: number;
  readonly #turn = sharedWord();
  #admitted = 0;
  #jobs = 0;

  constructor({ pool, settings, metrics }: Services) {
    metrics?.addGauge(
      'harken_uploads_in_progress',
      'Uploads that are arriving, waiting or being stored',
      () => this.#admitted,
    );
    this.#places = settings.uploadWorkers + settings.uploadQueue;
    this.#threads = new Lane(pool, 'ingest', settings.uploadWorkers);
  }

  /** Holds a place from before the first byte is read, so that a refusal costs the client nothing and spools are bounded. */
  async admit<Result>(upload: () => Promise<Result>): Promise<Result> {
    if (this.#admitted >= this.#places) {
      const message = `The service is busy with ${this.#places} uploads. Try again in ${RETRY_SECONDS} seconds.`;
      throw new ApiError(503, 'busy', message, { retryAfter: RETRY_SECONDS });
    }
    this.#admitted += 1;
    try {
      return await upload();
    } finally {
      this.#admitted -= 1;
    }
  }

  async run(job: Omit<IngestJob, 'number' | 'turn' | 'cancelled'>, signal: AbortSignal): Promise<Stored> {
    signal.throwIfAborted();
    this.#jobs = (this.#jobs % 2 ** 30) + 1;
    const [number, cancelled] = [this.#jobs, sharedWord()];
    signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1), { once: true });
    try {
      const result = await this.#threads.run({ ...job, number, cancelled, turn: this.#turn });
      if ('stored' in result) return result.stored;
      throw new ApiError(STATUSES[result.refused.code], result.refused.code, result.refused.message);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      throw new ApiError(
        422,
        'over_limit',
        'One entry of this file needs more memory than an upload may use. Remove the largest.',
      );
    } finally {
      // A thread that died could not give its turn back.
      Atomics.compareExchange(this.#turn, 0, number, 0);
    }
  }
}
