import type { Pool } from './runner.ts';

/** One worker's share of a pool: at most `width` of its jobs run at once, so that it cannot hold up the others. */
export class Lane<Job, Result> {
  /** In order of arrival. */
  readonly #waiting = new Set<() => void>();
  #running = 0;

  constructor(
    private readonly pool: Pick<Pool, 'run'>,
    private readonly worker: string,
    private readonly width: number,
  ) {}

  get queueSize(): number {
    return this.#waiting.size;
  }

  /** `signal` takes the job out of the queue, or ends its thread. */
  async run(job: Job, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    if (this.#running < this.width) this.#running += 1;
    else await this.#turn(signal);
    try {
      return (await this.pool.run(this.worker, job, signal)) as Result;
    } finally {
      const [start] = this.#waiting;
      if (start) start();
      else this.#running -= 1;
    }
  }

  #turn(signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = (): void => {
        this.#waiting.delete(start);
        signal?.removeEventListener('abort', leave);
        resolve();
      };
      const leave = (): void => {
        this.#waiting.delete(start);
        reject(signal?.reason);
      };
      this.#waiting.add(start);
      signal?.addEventListener('abort', leave, { once: true });
    });
  }
}
