import { CaptureError } from '@harken/analyzer';
import { MockError } from '@harken/analyzer/mock';
import { ApiError } from '../../platform/api-error.ts';
import { type Connection, connect, type Sql } from '../../platform/database/connect.ts';
import type { Outcome, Work } from '../../platform/workers/serve.ts';
import { answer } from './answer.ts';
import { clear, findLogged, findReceived } from './received.ts';

const WORK = { answer, clear, findLogged, findReceived };

export type Tasks = { [Kind in keyof typeof WORK]: Parameters<(typeof WORK)[Kind]>[1] };
export type Results = { [Kind in keyof typeof WORK]: Awaited<ReturnType<(typeof WORK)[Kind]>> };

let pool: Sql | undefined;

export default async function run<Kind extends keyof Tasks>({
  connection,
  kind,
  task,
}: {
  connection: Connection;
  kind: Kind;
  task: Tasks[Kind];
}): Promise<Outcome<Results[Kind]>> {
  const work: Work<Tasks, Results> = WORK;
  pool ??= connect(connection, { max: 4, idle_timeout: 5, connection: { jit: 'off' } });
  try {
    return await pool.begin(
      kind === 'findReceived' ? 'isolation level repeatable read read only' : '',
      async (sql) => ({ result: await work[kind](sql, task) }),
    );
  } catch (error) {
    if (error instanceof MockError)
      return { refused: { status: 400, code: 'invalid_argument', message: error.message } };
    if (error instanceof CaptureError) return { refused: { status: 422, code: 'over_limit', message: error.message } };
    if (error instanceof ApiError)
      return { refused: { status: error.status, code: error.code, message: error.message } };
    throw error;
  }
}
