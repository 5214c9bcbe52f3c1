// Workers whose tasks only read stored traffic, such as comparing and generating code.
import { ApiError } from '../api-error.ts';
import { connect } from '../database/connect.ts';
import { explainQueryError, tuneForReading } from '../database/snapshot.ts';
import type { Transaction } from '../database/transaction.ts';
import type { WorkerDefinition } from './runner.ts';
import { serveTasks, type WorkerEntry } from './serve.ts';

const TIMEOUT_SECONDS = 300;

const overLimit = (cause: string): ApiError =>
  new ApiError(422, 'over_limit', `This ${cause}. Choose fewer or smaller requests.`);

export const SNAPSHOT_LIMITS: Omit<WorkerDefinition<never, never>, 'script'> = {
  lane: { width: 3, share: 2, jobs: 'calls of this kind' },
  timeout: {
    milliseconds: TIMEOUT_SECONDS * 1000,
    error: () => overLimit(`did not finish within ${TIMEOUT_SECONDS} s`),
  },
  outOfMemory: () => overLimit('needs too much memory'),
};

/** For each kind of task, the function that runs it in a transaction. */
export type Work<Tasks, Results extends Record<keyof Tasks, unknown>> = {
  readonly [Kind in keyof Tasks]: (sql: Transaction, task: Tasks[Kind]) => Promise<Results[Kind]>;
};

/** Builds the default export of a worker script that runs each task on one read-only snapshot. */
export function serveOnSnapshot<Tasks, Results extends Record<keyof Tasks, unknown>>(
  work: Work<Tasks, Results>,
): WorkerEntry<Tasks, Results> {
  return serveTasks<Tasks, Results>(async ({ connection, queryTimeoutMs, kind, task }) => {
    const pool = connect(connection, { max: 1 });
    try {
      const { result } = await pool.begin('isolation level repeatable read read only', async (sql) => {
        await tuneForReading(sql, queryTimeoutMs);
        return { result: await work[kind](sql, task) };
      });
      return result;
    } catch (error) {
      throw explainQueryError(error, queryTimeoutMs);
    } finally {
      await pool.end({ timeout: 1 });
    }
  });
}
