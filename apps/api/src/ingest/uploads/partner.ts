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
  | { readonly tally: Tally; readonly heapBytes: number }
  | { readonly refused: { readonly code: CaptureErrorCode; readonly message: string } };

/** A thread is kept for the next upload, because a new one is slow until V8 has compiled its code. A large one is not kept. */
const [IDLE_MS, IDLE_HEAP_BYTES] = [60_000, 128 * 2 ** 20];
let idle: { thread: Worker; timer: NodeJS.Timeout } | undefined;

function takeThread(): Worker {
  const kept = idle;
  idle = undefined;
  clearTimeout(kept?.timer);
  // Its garbage does not outlive one entry, so a small young generation saves memory and costs no time.
  const limits = { ...resourceLimits, maxYoungGenerationSizeMb: 12 };
  // A thread that has exited has no id.
  return kept && kept.thread.threadId > 0
    ? kept.thread
    : new Worker(new URL('partner.worker.js', import.meta.url), { resourceLimits: limits });
}

export class Partner implements ThreadShare {
  readonly position = 0;
  readonly count = 2;
  readonly entryLengths: Int32Array = new Int32Array(new SharedArrayBuffer(4 * LIMITS.entries));
  readonly #thread: Worker;
  readonly #messages: AsyncIterator<unknown[]>;
  readonly #releaseLock: () => void;
  #isReusable = false;

  constructor(job: IngestJob, captureKey: number) {
    // The second thread has its own job number, so it waits for the large-entry lock like any other upload.
    const task: PartnerJob = {
      job: { ...job, number: -job.number },
      entryLengths: this.entryLengths,
      captureKey,
    };
    this.#thread = takeThread();
    this.#messages = on(this.#thread, 'message', { close: ['exit'] });
    this.#releaseLock = () => void Atomics.compareExchange(job.largeEntryLock, 0, -job.number, 0);
    this.#thread.once('exit', this.#releaseLock).postMessage(task);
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
      if ('tally' in message) {
        this.#isReusable = message.heapBytes < IDLE_HEAP_BYTES;
        return message.tally;
      }
      if ('batches' in message) await store(message.batches, message.secrets);
      this.#thread.postMessage('stored');
    }
  }

  async close(): Promise<void> {
    if (!this.#isReusable) return void (await this.#thread.terminate());
    await this.#messages.return?.();
    const thread = this.#thread.off('exit', this.#releaseLock);
    const timer = setTimeout(() => {
      idle = undefined;
      void thread.terminate();
    }, IDLE_MS);
    idle = { thread, timer };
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
