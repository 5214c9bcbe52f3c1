import path from 'node:path';
import type { ResourceLimits } from 'node:worker_threads';
import { Piscina } from 'piscina';

export function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
}

/** Threads that run any worker's jobs. An idle thread keeps its heap, so workers that share one need far less memory. */
export class Pool {
  readonly #threads: Piscina<unknown, unknown>;
  #isClosed = false;

  constructor(
    private readonly distDir: string,
    idleSeconds: number,
    resourceLimits: ResourceLimits,
  ) {
    this.#threads = new Piscina({
      minThreads: 0,
      // Each lane has its own bound, and a thread starts only when none is idle.
      maxThreads: Number.POSITIVE_INFINITY,
      idleTimeout: idleSeconds * 1000,
      atomics: 'disabled',
      resourceLimits,
    });
  }

  /** `signal` ends the job's thread. */
  async run(worker: string, job: unknown, signal?: AbortSignal): Promise<unknown> {
    // Piscina would start a thread for a job that was still waiting in its lane.
    if (this.#isClosed) throw new Error('The service is stopping.');
    return this.#threads.run(job, { filename: path.join(this.distDir, `${worker}.worker.js`), signal });
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#threads.destroy();
  }
}
