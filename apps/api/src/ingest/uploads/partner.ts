// Starts a second thread for a large upload. That thread redacts half of the entries and passes its rows to the first,
// which holds the transaction.

import { on } from 'node:events';
import { resourceLimits, Worker } from 'node:worker_threads';
import {
  CaptureError,
  type CaptureErrorCode,
  LIMITS,
  type Secret,
  type ThreadResult,
  type ThreadShare,
} from '@harken/analyzer';
import { isOutOfMemory } from '../../platform/workers/runner.ts';
import type { CopyBatch } from '../../store/writing/copy-table.ts';
import { entryTooLarge, type IngestJob } from './job.ts';
import type { Tally } from './reading.ts';

export interface PartnerJob {
  readonly job: IngestJob;
  readonly entryLengths: Int32Array;
  readonly captureKey: number;
}

/**
 * The messages that the second thread sends. The first thread answers `findings` with its own, and answers `batches`
 * once it has stored them.
 */
export type PartnerMessage =
  | { readonly findings: ThreadResult }
  | { readonly batches: readonly CopyBatch[]; readonly secrets: readonly Secret[] }
  | { readonly tally: Tally }
  | { readonly refused: { readonly code: CaptureErrorCode; readonly message: string } };

export class Partner implements ThreadShare {
  readonly position = 0;
  readonly count = 2;
  readonly entryLengths: Int32Array = new Int32Array(new SharedArrayBuffer(4 * LIMITS.entries));
  readonly #thread: Worker;
  readonly #messages: AsyncIterator<unknown[]>;

  constructor(job: IngestJob, captureKey: number) {
    // The second thread has its own job number, so it waits for the large-entry lock like any other upload.
    const workerData: PartnerJob = {
      job: { ...job, number: -job.number },
      entryLengths: this.entryLengths,
      captureKey,
    };
    this.#thread = new Worker(new URL('partner.worker.js', import.meta.url), {
      workerData,
      // Its garbage does not outlive one entry, so a small young generation saves memory and costs no time.
      resourceLimits: { ...resourceLimits, maxYoungGenerationSizeMb: 12 },
    });
    this.#messages = on(this.#thread, 'message', { close: ['exit'] });
    this.#thread.once('exit', () => Atomics.compareExchange(job.largeEntryLock, 0, -job.number, 0));
  }

  async exchange(own: ThreadResult): Promise<ThreadResult[]> {
    const message = await this.#next();
    if (!('findings' in message)) throw new Error('The second thread sent rows before its findings.');
    this.#thread.postMessage(own);
    return [own, message.findings];
  }

  /** Stores the second thread's rows as they arrive, and returns its counts when it is done. */
  async drain(store: (batches: readonly CopyBatch[], secrets: readonly Secret[]) => Promise<void>): Promise<Tally> {
    for (;;) {
      const message = await this.#next();
      if ('tally' in message) return message.tally;
      if ('batches' in message) await store(message.batches, message.secrets);
      this.#thread.postMessage('stored');
    }
  }

  async close(): Promise<void> {
    await this.#thread.terminate();
  }

  async #next(): Promise<Exclude<PartnerMessage, { refused: unknown }>> {
    const next = await this.#messages.next().catch((error: unknown) => {
      throw isOutOfMemory(error) ? entryTooLarge() : error;
    });
    if (next.done) throw new Error('The second thread ended early.');
    const message = next.value[0] as PartnerMessage;
    if ('refused' in message) throw new CaptureError(message.refused.code, message.refused.message);
    return message;
  }
}
