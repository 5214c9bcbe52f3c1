// The worker thread's side of `WorkerRunner`.
import { ApiError, explainFullDatabase } from '../api-error.ts';
import type { Connection } from '../database/connect.ts';

/** What every task receives, besides its own input. */
export interface WorkerContext {
  readonly connection: Connection;
  readonly queryTimeoutMs: number;
}

export interface TaskMessage<Kind, Task> extends WorkerContext {
  readonly kind: Kind;
  readonly task: Task;
}

/** An error loses its class when it passes between threads, so an `ApiError` is returned as a result. */
export type TaskOutcome<Result> =
  { readonly result: Result } | { readonly refused: Pick<ApiError, 'status' | 'code' | 'message'> };

export type WorkerEntry<Tasks, Results extends Record<keyof Tasks, unknown>> = <Kind extends keyof Tasks>(
  message: TaskMessage<Kind, Tasks[Kind]>,
) => Promise<TaskOutcome<Results[Kind]>>;

/** Builds the default export of a worker script from the function that runs its tasks. */
export function serveTasks<Tasks, Results extends Record<keyof Tasks, unknown>>(
  run: <Kind extends keyof Tasks>(message: TaskMessage<Kind, Tasks[Kind]>) => Promise<Results[Kind]>,
): WorkerEntry<Tasks, Results> {
  return async (message) => {
    try {
      return { result: await run(message) };
    } catch (thrown) {
      // Postgres's error code would be lost on the way to the main thread.
      const error = explainFullDatabase(thrown);
      if (!(error instanceof ApiError)) throw error;
      return { refused: { status: error.status, code: error.code, message: error.message } };
    }
  };
}
