// Filters, sorts and pages requests, and applies the noise filters. Every list of requests is built on this.
import type { Condition } from '@harken/analyzer';
import type { Noise, TableSort } from '@harken/contract';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { ownedBy, type Scope } from '../scope.ts';
import { conditionSql } from './condition-sql.ts';
import { hiddenBySql, type NoiseCondition, noiseOf } from './noise.ts';

const SORT_KEYS: Record<string, string> = {
  time: 'started_at',
  index: 'index',
  duration: 'duration',
  size: 'size',
  status: 'status',
  transferSize: 'transfer_size',
  wait: 'wait',
  method: 'left(method, 32) collate "C"',
  url: 'left(path, 200) collate "C"',
  host: 'left(host, 200) collate "C"',
  type: 'left(resource_type, 40) collate "C"',
  priority: `array_position('{verylow,low,medium,high,veryhigh}', lower(priority))`,
};

export interface Selection {
  readonly scope: Scope;
  readonly condition: Condition;
  readonly hiding: readonly NoiseCondition[];
}

export interface Hits<Row> {
  readonly total: number;
  readonly rows: Row[];
  readonly noise: Noise | undefined;
  /** When the earliest matching request started and the latest one ended, across all pages. */
  readonly start: number | null;
  readonly end: number | null;
}

function hitsSql(sql: Transaction, { scope, condition, hiding }: Selection, sort: TableSort): Fragment {
  return sql`
    select capture_key, index, started_at, duration, ${sql.unsafe(SORT_KEYS[sort.replace('-', '')] ?? 'index')} as sorted,
      ${hiddenBySql(sql, hiding, scope)} as hidden_by
    from entries e where ${ownedBy(sql, scope)} and ${conditionSql(sql, condition, scope)}
  `;
}

/**
 * Returns the ORDER BY clause. Ties are broken by index, so that the order is stable and no row appears on two pages.
 */
function orderSql(sql: Transaction, sort: TableSort, isFromEnd = false): Fragment {
  const way = (isDescending: boolean): string => (isDescending === isFromEnd ? 'asc' : 'desc');
  const order = `sorted ${way(sort.startsWith('-'))} nulls ${isFromEnd ? 'first' : 'last'}, capture_key ${way(false)}, index ${way(sort === '-time')}`;
  return sql`${sql.unsafe(order)}`;
}

/** Returns SQL that builds the JSON rows of a page. `page` is a query with the columns that `hitsSql` selects. */
function pageSql(sql: Transaction, { scope }: Selection, page: Fragment, sort: TableSort, fields: Fragment): Fragment {
  return sql`
    select json_agg(found order by ${orderSql(sql, sort)}) from (${page}) page cross join lateral (
      select json_build_object(${fields}) as found from entries e
      where (e.project_key, e.capture_key, e.index) = (${scope.projectKey}, page.capture_key, page.index) offset 0
    ) entry
  `;
}

/**
 * Finds one page when the total is already known. It counts from whichever end of the list is nearer, so that fewer
 * rows need sorting.
 */
export async function findPageOf<Row>(
  sql: Transaction,
  selection: Selection,
  total: number,
  { limit, offset, sort = 'time' }: { limit: number; offset: number; sort?: TableSort },
  fields: Fragment,
): Promise<Row[]> {
  const end = Math.max(Math.min(offset + limit, total), offset);
  const isFromEnd = total - end < offset;
  // Rows are stored nearly in order of time. Postgres's top-N sort is fastest when the wanted rows come first, so scan
  // from their end.
  const scan = sql.unsafe(sort.startsWith('-') === isFromEnd ? 'asc' : 'desc');
  const page = sql`
    select * from (${hitsSql(sql, selection, sort)} order by index ${scan} offset 0) hits order by ${orderSql(sql, sort, isFromEnd)}
    limit ${end - offset} offset ${isFromEnd ? Math.max(total - end, 0) : offset}
  `;
  const [found] = await sql<{ rows: Row[] | null }[]>`select (${pageSql(sql, selection, page, sort, fields)}) as rows`;
  return found?.rows ?? [];
}

/**
 * Finds one page, with the totals of all matches. `fields` is the argument list of a `json_build_object` over `entries
 * e` that builds a `Row`. It is evaluated only for the rows on the page.
 */
export async function findHits<Row>(
  sql: Transaction,
  selection: Selection,
  { limit, offset, sort = 'time' }: { limit: number; offset: number; sort?: TableSort },
  fields: Fragment,
): Promise<Hits<Row>> {
  const page = sql`select * from hits where hidden_by is null order by ${orderSql(sql, sort)} limit ${limit} offset ${offset}`;
  const [{ rows, hidden, ...totals }] = await sql<
    [
      {
        total: number;
        start: number | null;
        end: number | null;
        hidden: Record<number, number> | null;
        rows: Row[] | null;
      },
    ]
  >`
    with hits as materialized (${hitsSql(sql, selection, sort)})
    select count(*)::int as total, min(started_at) as start, max(started_at + coalesce(duration, 0)) as "end", (
      select json_object_agg(hidden_by, count)
      from (select hidden_by, count(*) from hits where ${selection.hiding.length > 0} and hidden_by is not null group by 1) counts
    ) as hidden, (${pageSql(sql, selection, page, sort, fields)}) as rows
    from hits where hidden_by is null
  `;
  return { ...totals, rows: rows ?? [], noise: noiseOf(selection.hiding, hidden) };
}

/** Returns the position of a request in the sorted list of one capture, or null if the list does not include it. */
export async function findOffset(
  sql: Transaction,
  selection: Selection,
  index: number,
  sort: TableSort = 'time',
): Promise<number | null> {
  const [found] = await sql<{ before: number }[]>`
    select before from (
      select index, row_number() over (order by ${orderSql(sql, sort)})::int - 1 as before
      from (${hitsSql(sql, selection, sort)}) hits where hidden_by is null
    ) placed where index = ${index}
  `;
  return found?.before ?? null;
}
