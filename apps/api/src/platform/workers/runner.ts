import path from 'node:path';
import type { ResourceLimits } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { ApiError } from '../api-error.ts';
import { type JobOptions, Lane, type LaneLimits } from './lane.ts';
import type { TaskMessage, TaskOutcome, WorkerContext } from './serve.ts';

export interface ThreadOptions {
  readonly resourceLimits: ResourceLimits;
  readonly idleSeconds: number;
  /** Runs all tasks in one thread, so that the worker can keep a cache between them. */
  readonly isSingle?: boolean;
}

/** Declares a worker script and its limits. `Tasks` and `Results` give the input and output of each kind of task. */
export interface WorkerDefinition<Tasks, Results> {
  /** The script's name: `compare` runs `compare.worker.ts`. */
  readonly script: string;
  /** How many of its tasks run at once. The limit stops one worker from holding up the others. */
  readonly lane: LaneLimits;
  /** Gives the worker its own threads. Without this it uses the shared ones. */
  readonly threads?: ThreadOptions;
  /** How long a task may run. Its thread is then ended. */
  readonly timeout?: { readonly milliseconds: number; readonly error: () => ApiError };
  /** The error for a task whose thread ran out of memory. */
  readonly outOfMemory?: () => ApiError;
  /** This is never set. It only carries the types. */
  readonly types?: { readonly tasks: Tasks; readonly results: Results };
}

export interface RunOptions extends Pick<JobOptions, 'requester'> {
  /** Aborting this takes the task out of the queue, or ends its thread. */
  readonly signal?: AbortSignal;
  /** While a task with this key is waiting or running, later callers get its result instead of starting another. */
  readonly key?: string;
  /** Wraps the task once it has its place in the lane. Take anything else that is scarce here, so that it is not held while waiting. */
  readonly around?: (run: () => Promise<unknown>) => Promise<unknown>;
}

/** An idle thread keeps its heap, so workers need far less memory if they share threads. */
const SHARED_THREADS: ThreadOptions = {
  resourceLimits: { maxOldGenerationSizeMb: 1536, maxYoungGenerationSizeMb: 48 },
  idleSeconds: 60,
};

export function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ERR_WORKER_OUT_OF_MEMORY';
}

/** Runs tasks in worker threads, so that slow work does not block the thread that answers calls. */
export class WorkerRunner {
  readonly #pools = new Map<ThreadOptions, Piscina<unknown, unknown>>();
  readonly #lanes = new Map<string, Lane>();
  readonly #sharedRuns = new Map<string, Promise<unknown>>();
  #isClosed = false;

  constructor(
    private readonly distDir: string,
    private readonly context: WorkerContext,
  ) {}

  /** Runs one task. If the task throws an `ApiError`, this rejects with the same error. */
  run<Tasks, Results extends Record<keyof Tasks, unknown>, Kind extends keyof Tasks>(
    worker: WorkerDefinition<Tasks, Results>,
    kind: Kind,
    task: Tasks[Kind],
    { key, ...options }: RunOptions = {},
  ): Promise<Results[Kind]> {
    const start = (): Promise<unknown> => this.#runWithinLimits(worker, { ...this.context, kind, task }, options);
    if (key === undefined) return start() as Promise<Results[Kind]>;
    const id = `${worker.script} ${key}`;
    const running = this.#sharedRuns.get(id) ?? start().finally(() => this.#sharedRuns.delete(id));
    this.#sharedRuns.set(id, running);
    return running as Promise<Results[Kind]>;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(Array.from(this.#pools.values(), (pool) => pool.destroy()));
  }

  #runWithinLimits(
    worker: WorkerDefinition<unknown, unknown>,
    message: TaskMessage<unknown, unknown>,
    { around = (run) => run(), ...options }: RunOptions,
  ): Promise<unknown> {
    const lane = this.#lanes.get(worker.script) ?? new Lane(worker.lane);
    this.#lanes.set(worker.script, lane);
    return lane.run(() => around(() => this.#runNow(worker, message, options.signal)), options);
  }

  async #runNow(
    worker: WorkerDefinition<unknown, unknown>,
    message: TaskMessage<unknown, unknown>,
    callerSignal: AbortSignal | undefined,
  ): Promise<unknown> {
    const { script, timeout, outOfMemory } = worker;
    const deadline = timeout && AbortSignal.timeout(timeout.milliseconds);
    const signal = callerSignal && deadline ? AbortSignal.any([callerSignal, deadline]) : (callerSignal ?? deadline);
    const filename = path.join(this.distDir, `${script}.worker.js`);
    const outcome = (await this.#poolOf(worker)
      .run(message, { filename, signal })
      .catch((error: unknown) => {
        if (outOfMemory && isOutOfMemory(error)) throw outOfMemory();
        throw timeout && deadline?.aborted ? timeout.error() : error;
      })) as TaskOutcome<unknown>;
    if ('result' in outcome) return outcome.result;
    throw new ApiError(outcome.refused.status, outcome.refused.code, outcome.refused.message);
  }

  #poolOf({ threads = SHARED_THREADS, lane }: WorkerDefinition<unknown, unknown>): Piscina<unknown, unknown> {
    // A closed Piscina pool would start a new thread for a task that was still waiting in its lane.
    if (this.#isClosed) throw new Error('The service is stopping.');
    const pool =
      this.#pools.get(threads) ??
      new Piscina({
        minThreads: 0,
        // The lanes limit the number of threads, and a new one starts only if none is idle.
        maxThreads: threads.isSingle ? 1 : Number.POSITIVE_INFINITY,
        concurrentTasksPerWorker: threads.isSingle ? lane.width : 1,
        idleTimeout: threads.idleSeconds * 1000,
        atomics: 'disabled',
        resourceLimits: threads.resourceLimits,
      });
    this.#pools.set(threads, pool);
    return pool;
  }
}
