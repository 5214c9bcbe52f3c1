import type { Fragment, Transaction } from '../platform/database/transaction.ts';

export interface CaptureKeys {
  readonly projectKey: number;
  readonly key: number;
}

/**
 * The captures that a query covers: either one capture, or all that a project had at the time `asOf`, in seconds since
 * 1970.
 */
export type Scope = CaptureKeys | { readonly projectKey: number; readonly asOf: string };

/** Returns the SQL condition that limits a traffic table to a scope. Every query of a traffic table must use it. */
export function ownedBy(sql: Transaction, scope: Scope): Fragment {
  if ('key' in scope) return sql`project_key = ${scope.projectKey} and capture_key = ${scope.key}`;
  return sql`project_key = ${scope.projectKey} and capture_key = any(array(
    select key from captures where project_key = ${scope.projectKey} and extract(epoch from created_at) <= ${scope.asOf}::numeric
  ))`;
}

/**
 * Returns a FROM item with the rows of a table that have these keys. Each key is looked up separately in the index.
 * With `= any(...)`, the planner would read all rows of a new capture, because it has no statistics for it yet.
 */
export function rowsWith(
  sql: Transaction,
  scope: Scope,
  table: string,
  column: 'index' | 'id' | 'identity',
  keys: readonly (number | string)[],
): Fragment {
  return sql`(
    select found.* from unnest(${keys}::${sql.unsafe(column === 'identity' ? 'text' : 'int')}[]) wanted
    cross join lateral (select * from ${sql(table)} where ${ownedBy(sql, scope)} and ${sql(column)} = wanted offset 0) found
  ) ${sql(table)}`;
}

/**
 * Works like `rowsWith`, for the ids of headers or bodies. Those ids are mostly consecutive, so each range of them is
 * read with one index scan.
 */
export function rowsWithIds(
  sql: Transaction,
  scope: Scope,
  table: 'headers' | 'bodies',
  ids: readonly number[],
): Fragment {
  // Text bodies have the even ids, and binary ones the odd.
  const step = table === 'bodies' ? 2 : 1;
  const [firsts, lasts]: [number[], number[]] = [[], []];
  for (const id of ids.toSorted((a, b) => (a % step) - (b % step) || a - b)) {
    if (id - step !== lasts.at(-1)) firsts.push(id);
    lasts[firsts.length - 1] = id;
  }
  return sql`(
    select found.* from unnest(${firsts}::int[], ${lasts}::int[]) run (first, last)
    cross join lateral (select * from ${sql(table)} where ${ownedBy(sql, scope)} and id between first and last and (id - first) % ${step} = 0 offset 0) found
  ) ${sql(table)}`;
}

/** The tables that hold a capture's traffic. */
export const OWNED_TABLES: readonly string[] = [
  'entries',
  'headers',
  'bodies',
  'messages',
  'extras',
  'events',
  'handles',
  'original_keys',
  'originals',
];
