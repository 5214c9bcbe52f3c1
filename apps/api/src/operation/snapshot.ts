import { FilterError } from '@harken/analyzer';
import { cancelOnAbort } from '../platform/database/cancel.ts';
import type { Transaction } from '../platform/database/transaction.ts';
import { ApiError } from '../platform/errors/api-error.ts';
import type { ProjectContext } from './index.ts';

const QUERY_CANCELLED = '57014';
const INVALID_REGEX = '2201B';

export function tookTooLong(milliseconds: number): ApiError {
  const message = `The query was stopped after ${milliseconds / 1000} s. Simplify its pattern, or search one capture or fewer bodies.`;
  return new ApiError(422, 'query_timeout', message);
}

export function explained(error: unknown, timeout: number): unknown {
  if (error instanceof FilterError)
    return new ApiError(
      400,
      'bad_filter',
      error.message.replace(/^./, (first) => first.toUpperCase()),
    );
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === INVALID_REGEX)
    return new ApiError(400, 'bad_filter', 'The regex is too complex for the database. Simplify it.');
  return code === QUERY_CANCELLED ? tookTooLong(timeout) : error;
}

/** Resolves to the id of the transaction's backend. */
export async function tuneForReading(sql: Transaction, timeout: number): Promise<number> {
  // The planner hashes a set of matching ids only if it expects it to fit `work_mem`. Compiling a query or starting
  // workers costs more than most of these take.
  const [{ pid }] = await sql<[{ pid: number }]>`
    select pg_backend_pid() as pid, set_config('statement_timeout', ${String(timeout)}, true), set_config('work_mem', '128MB', true),
      set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)
  `;
  return pid;
}

/** Runs queries on one snapshot, so that a deletion cannot take half of an answer, until a timeout or the caller leaves. */
export async function readTraffic<Result>(
  { services, signal }: Pick<ProjectContext, 'services' | 'signal'>,
  read: (sql: Transaction) => Promise<Result>,
): Promise<Result> {
  const timeout = services.settings.queryTimeoutMs;
  try {
    const { result } = await services.sql.begin('isolation level repeatable read read only', async (sql) => {
      const release = cancelOnAbort(services.connection, await tuneForReading(sql, timeout), signal);
      try {
        return { result: await read(sql) };
      } finally {
        await release();
      }
    });
    return result;
  } catch (error) {
    throw signal.aborted ? error : explained(error, timeout);
  }
}

/** The database's time, as the anchor of a list that spans captures. */
export async function newestMoment(sql: Transaction): Promise<string> {
  const [{ moment }] = await sql<[{ moment: string }]>`select extract(epoch from clock_timestamp())::text as moment`;
  return moment;
}
