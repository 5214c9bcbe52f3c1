import { FilterError } from '@harken/analyzer';
import type { Transaction } from '../database/transaction.ts';
import { ApiError } from '../operations/errors.ts';
import type { ProjectContext } from '../operations/index.ts';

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

export async function tuneForReading(sql: Transaction, timeout: number): Promise<void> {
  // The planner hashes a set of matching ids only if it expects it to fit `work_mem`. Compiling a query or starting
  // workers costs more than most of these take.
  await sql`
    select set_config('statement_timeout', ${String(timeout)}, true), set_config('work_mem', '128MB', true),
      set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)
  `;
}

/** Runs queries on one snapshot, so that a deletion cannot take half of an answer, and under a timeout. */
export async function readTraffic<Result>(
  { services }: ProjectContext,
  read: (sql: Transaction) => Promise<Result>,
): Promise<Result> {
  const timeout = services.settings.queryTimeoutMs;
  try {
    const { result } = await services.sql.begin('isolation level repeatable read read only', async (sql) => {
      await tuneForReading(sql, timeout);
      return { result: await read(sql) };
    });
    return result;
  } catch (error) {
    throw explained(error, timeout);
  }
}

/** The database's time, as the anchor of a list that spans captures. */
export async function newestMoment(sql: Transaction): Promise<string> {
  const [{ moment }] = await sql<[{ moment: string }]>`select extract(epoch from clock_timestamp())::text as moment`;
  return moment;
}
