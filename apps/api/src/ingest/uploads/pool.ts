import { availableParallelism } from 'node:os';
import { ApiError } from '../../operation/index.ts';
import type { Services } from '../../platform/services.ts';
import { Lane } from '../../platform/workers/lane.ts';
import { isOutOfMemory } from '../../platform/workers/pool.ts';
import { entryTooLarge, type IngestJob, type IngestResult, type Stored } from './job.ts';

const STATUSES = { not_a_capture: 422, over_limit: 422, too_large: 413, quota_exceeded: 413 } as const;
const RETRY_SECONDS = 5;
/** For less, starting a second thread costs more than it saves. */
const PARTNER_BYTES = 16 * 2 ** 20;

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

  async run(
    job: Omit<IngestJob, 'number' | 'hasPartner' | 'turn' | 'cancelled'>,
    signal: AbortSignal,
  ): Promise<Stored> {
    signal.throwIfAborted();
    this.#jobs = (this.#jobs % 2 ** 30) + 1;
    const [number, cancelled] = [this.#jobs, sharedWord()];
    signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1), { once: true });
    // With another upload under way, a further thread would add memory and find no idle core.
    const isLarge = job.files.reduce((bytes, { size }) => bytes + size, 0) >= PARTNER_BYTES;
    const hasPartner = isLarge && this.#admitted === 1 && availableParallelism() > 1;
    try {
      const result = await this.#threads.run({ ...job, number, hasPartner, cancelled, turn: this.#turn });
      if ('stored' in result) return result.stored;
      throw new ApiError(STATUSES[result.refused.code], result.refused.code, result.refused.message);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      const { code, message } = entryTooLarge();
      throw new ApiError(STATUSES[code], code, message);
    } finally {
      // A thread that died could not give its turn back.
      for (const holder of [number, -number]) Atomics.compareExchange(this.#turn, 0, holder, 0);
    }
  }
}
