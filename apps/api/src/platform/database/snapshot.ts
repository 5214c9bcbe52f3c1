import { FilterError } from '@harken/analyzer';
import { ApiError } from '../api-error.ts';
import type { Transaction } from './transaction.ts';

const QUERY_CANCELLED = '57014';
const INVALID_REGEX = '2201B';

export function queryTimeoutError(milliseconds: number, hasPattern: boolean): ApiError {
  const advice = hasPattern
    ? 'Simplify its pattern, or search one capture or fewer bodies.'
    : 'Ask about fewer or smaller requests, or have an admin raise HARKEN_QUERY_TIMEOUT_MS.';
  const message = `The query was stopped after ${milliseconds / 1000} s. ${advice}`;
  return new ApiError(422, 'query_timeout', message);
}

export function explainQueryError(error: unknown, timeout: number, hasRegex = false): unknown {
  if (error instanceof FilterError)
    return new ApiError(
      400,
      'bad_filter',
      error.message.replace(/^./, (first) => first.toUpperCase()),
    );
  const code = error instanceof Error && 'code' in error ? error.code : undefined;
  if (code === INVALID_REGEX)
    return new ApiError(400, 'bad_filter', 'The regex is too complex for the database. Simplify it.');
  return code === QUERY_CANCELLED ? queryTimeoutError(timeout, hasRegex) : error;
}

/**
 * Configures a read-only transaction for traffic queries. Returns the process id of its Postgres backend, which is
 * needed to cancel a query.
 */
export async function tuneForReading(sql: Transaction, timeout: number): Promise<number> {
  // The planner hashes a set of matching ids only if it expects the set to fit in `work_mem`. JIT compilation and
  // parallel workers are off, because starting them takes longer than most of these queries.
  const [{ pid }] = await sql<[{ pid: number }]>`
    select pg_backend_pid() as pid, set_config('statement_timeout', ${String(timeout)}, true), set_config('work_mem', '128MB', true),
      set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)
  `;
  return pid;
}

/** Returns the database's current time. A list that spans captures uses it as its anchor. */
export async function databaseTime(sql: Transaction): Promise<string> {
  const [{ moment }] = await sql<[{ moment: string }]>`select extract(epoch from clock_timestamp())::text as moment`;
  return moment;
}
