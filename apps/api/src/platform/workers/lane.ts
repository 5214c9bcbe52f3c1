/** Runs at most `width` jobs at once. The others wait, and start in the order in which they arrived. */
export class Lane {
  readonly #waiting = new Set<() => void>();
  #running = 0;

  constructor(private readonly width: number) {}

  get queueSize(): number {
    return this.#waiting.size;
  }

  /** Aborting `signal` takes a waiting job out of the queue. */
  async run<Result>(job: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted();
    if (this.#running < this.width) this.#running += 1;
    else await this.#turn(signal);
    try {
      return await job();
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
