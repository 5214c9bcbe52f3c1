import { availableParallelism } from 'node:os';
import { ApiError } from '../../operation/index.ts';
import type { Services } from '../../platform/services.ts';
import type { WorkerDefinition, WorkerRunner } from '../../platform/workers/runner.ts';
import type { Results, Tasks } from './job.ts';
import { entryTooLarge, type IngestJob, type StoredUpload } from './job.ts';

const RETRY_SECONDS = 5;
/** One project may take this much of the queue. */
const PROJECT_SHARE = 0.75;
/**
 * Only uploads of at least this size get a second thread. For a smaller one, starting the thread costs more than it
 * saves.
 */
const PARTNER_BYTES = 16 * 2 ** 20;

const sharedWord = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** Limits how many uploads run or wait at once, and runs them in worker threads. */
export class UploadQueue {
  readonly #runner: WorkerRunner;
  readonly #worker: WorkerDefinition<Tasks, Results>;
  readonly #places: number;
  readonly #largeEntryLock = sharedWord();
  readonly #admitted: number[];
  #jobs = 0;

  constructor({ workers, lanes, settings, metrics }: Services) {
    this.#admitted = lanes.uploads;
    metrics?.addGauge(
      'harken_uploads_in_progress',
      'Uploads that are arriving, waiting or being stored',
      () => this.#admitted.length,
    );
    this.#places = settings.uploadWorkers + settings.uploadQueue;
    this.#runner = workers;
    this.#worker = { script: 'ingest', lane: { width: settings.uploadWorkers }, outOfMemory: entryTooLarge };
  }

  /**
   * Reserves a place in the queue before the upload's first byte is read. So a busy service refuses at once, and the
   * number of spool files is limited.
   */
  async admit<Result>(projectKey: number, upload: () => Promise<Result>): Promise<Result> {
    if (this.#admitted.length >= this.#places) {
      const message = `The service is busy with ${this.#places} uploads. Try again in ${RETRY_SECONDS} seconds.`;
      throw new ApiError(503, 'busy', message, { retryAfter: RETRY_SECONDS });
    }
    const own = this.#admitted.filter((key) => key === projectKey).length;
    if (own >= Math.ceil(this.#places * PROJECT_SHARE)) {
      const message = `This project already has ${own} uploads under way. Try again in ${RETRY_SECONDS} seconds.`;
      throw new ApiError(429, 'busy', message, { retryAfter: RETRY_SECONDS });
    }
    this.#admitted.push(projectKey);
    try {
      return await upload();
    } finally {
      this.#admitted.splice(this.#admitted.indexOf(projectKey), 1);
    }
  }

  async run(
    job: Omit<IngestJob, 'number' | 'hasPartner' | 'largeEntryLock' | 'cancelled'>,
    signal: AbortSignal,
  ): Promise<StoredUpload> {
    signal.throwIfAborted();
    this.#jobs = (this.#jobs % 2 ** 30) + 1;
    const [number, cancelled] = [this.#jobs, sharedWord()];
    signal.addEventListener('abort', () => Atomics.store(cancelled, 0, 1), { once: true });
    // Use a second thread only if this is the only upload. Otherwise it would take more memory and find no idle core.
    const isLarge = job.files.reduce((bytes, { size }) => bytes + size, 0) >= PARTNER_BYTES;
    const hasPartner = isLarge && this.#admitted.length === 1 && availableParallelism() > 1;
    try {
      return await this.#runner.run(
        this.#worker,
        'ingest',
        {
          ...job,
          number,
          hasPartner,

          cancelled,
          largeEntryLock: this.#largeEntryLock,
        },
        { requester: { projectKey: job.project.key } },
      );
    } finally {
      // Release the large-entry lock, in case the thread died while it held it.
      for (const holder of [number, -number]) Atomics.compareExchange(this.#largeEntryLock, 0, holder, 0);
    }
  }
}
