// The thread's side of a job that reads stored traffic.

import { ApiError } from '../api-error.ts';
import { type Connection, connect } from '../database/connect.ts';
import { explained, tuneForReading } from '../database/snapshot.ts';
import type { Transaction } from '../database/transaction.ts';

/** For each kind of task, the function that does it on one snapshot. */
export type Work<Tasks, Results extends Record<keyof Tasks, unknown>> = {
  readonly [Kind in keyof Tasks]: (sql: Transaction, task: Tasks[Kind]) => Promise<Results[Kind]>;
};

export interface Job<Kind, Task> {
  readonly connection: Connection;
  /** Of each query. */
  readonly timeout: number;
  readonly kind: Kind;
  readonly task: Task;
}

/** An error loses its class between threads, so a refusal is a result. */
export type Outcome<Result> =
  { readonly result: Result } | { readonly refused: Pick<ApiError, 'status' | 'code' | 'message'> };

/** Gives a worker's default export. */
export function working<Tasks, Results extends Record<keyof Tasks, unknown>>(
  work: Work<Tasks, Results>,
): <Kind extends keyof Tasks>(job: Job<Kind, Tasks[Kind]>) => Promise<Outcome<Results[Kind]>> {
  return async ({ connection, timeout, kind, task }) => {
    const pool = connect(connection, { max: 1 });
    try {
      return await pool.begin('isolation level repeatable read read only', async (sql) => {
        await tuneForReading(sql, timeout);
        return { result: await work[kind](sql, task) };
      });
    } catch (error) {
      const failure = explained(error, timeout);
      if (!(failure instanceof ApiError)) throw failure;
      return { refused: { status: failure.status, code: failure.code, message: failure.message } };
    } finally {
      await pool.end({ timeout: 1 });
    }
  };
}
