import { CaptureError } from '@harken/analyzer';
import { MockError } from '@harken/analyzer/mock';
import { ApiError } from '../../platform/api-error.ts';
import { connect, type Sql } from '../../platform/database/connect.ts';
import { setLocally } from '../../platform/database/transaction.ts';
import { serveTasks } from '../../platform/workers/serve.ts';
import type { Work } from '../../platform/workers/snapshot-tasks.ts';
import { answer } from './answer.ts';
import { clear, findLogged, findReceived } from './received.ts';

const WORK = { answer, clear, findLogged, findReceived };

export type Tasks = { [Kind in keyof typeof WORK]: Parameters<(typeof WORK)[Kind]>[1] };
export type Results = { [Kind in keyof typeof WORK]: Awaited<ReturnType<(typeof WORK)[Kind]>> };

let pool: Sql | undefined;

export default serveTasks<Tasks, Results>(async ({ connection, kind, task }) => {
  const work: Work<Tasks, Results> = WORK;
  pool ??= connect(connection, { max: 4, idle_timeout: 5 });
  try {
    const mode = kind === 'findReceived' ? 'isolation level repeatable read read only' : '';
    const { result } = await pool.begin(mode, async (sql) => {
      await setLocally(sql);
      return { result: await work[kind](sql, task) };
    });
    return result;
  } catch (error) {
    if (error instanceof MockError) throw new ApiError(400, 'invalid_argument', error.message);
    throw error instanceof CaptureError ? new ApiError(422, 'over_limit', error.message) : error;
  }
});
