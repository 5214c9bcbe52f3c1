// Measures how much captures store. A size counts the rows as Postgres stores them, compressed. It does not include
// indexes or free space.
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';

/**
 * The estimated bytes of a row's header and keys. The other columns are measured one by one, because measuring a whole
 * row would fetch its long values.
 */
const ROW = 40;
const CONTENT = `${ROW} + coalesce(pg_column_size(text), 0) + coalesce(pg_column_size(bytes), 0) + coalesce(pg_column_size(decoded), 0)`;

const ROW_BYTES = {
  entries: `${ROW + 200} + pg_column_size(url) + pg_column_size(path) + pg_column_size(host) + pg_column_size(request_headers) + pg_column_size(response_headers)`,
  headers: `${ROW} + pg_column_size(name) + pg_column_size(value)`,
  bodies: CONTENT,
  messages: CONTENT,
  extras: `${ROW} + pg_column_size(fields)`,
  events: `${ROW} + pg_column_size(fields)`,
} as const;

/** Returns SQL that sums the sizes of the selected rows of a table. */
export const sumOfBytes = (sql: Transaction, table: keyof typeof ROW_BYTES): Fragment =>
  sql`coalesce(sum(${sql.unsafe(ROW_BYTES[table])}), 0)::float8`;

export const TOTAL_BYTES = '(requests + headers + bodies + messages + other)';

/** Measures the project's captures that are new or have changed. It skips a capture that is being deleted. */
export async function measure(sql: Transaction, projectKey: number): Promise<void> {
  const of = (table: keyof typeof ROW_BYTES): Fragment =>
    sql`(select ${sumOfBytes(sql, table)} from ${sql(table)} where project_key = ${projectKey} and capture_key = c.key)`;
  await sql`select set_config('jit', 'off', true)`;
  await sql`
    with stale as materialized (
      select key, revision, pg_column_size(log) as log from captures c
      where project_key = ${projectKey} and not exists (select from capture_sizes s where (s.capture_key, s.revision) = (c.key, c.revision))
      order by key for key share skip locked
    )
    insert into capture_sizes (project_key, capture_key, revision, requests, headers, bodies, messages, other)
    select ${projectKey}, key, revision, ${of('entries')}, ${of('headers')}, ${of('bodies')}, ${of('messages')}, ${of('extras')} + ${of('events')} + log
    from stale c order by key
    on conflict (capture_key) do update set (revision, requests, headers, bodies, messages, other) =
      (excluded.revision, excluded.requests, excluded.headers, excluded.bodies, excluded.messages, excluded.other)
  `;
}

export async function usedBytes(sql: Transaction, projectKey: number): Promise<number> {
  await measure(sql, projectKey);
  return onlyRow(
    await sql<
      { used: number }[]
    >`select coalesce(sum(${sql.unsafe(TOTAL_BYTES)}), 0) as used from capture_sizes where project_key = ${projectKey}`,
  ).used;
}
