import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { type CaptureKeys, ownedBy } from '../scope.ts';

export const HOSTS_SHOWN = 10;

interface Totals {
  count: number;
  failed: number;
  timed: number;
  sized: number;
  duration: number | null;
  bytes: number | null;
  start: number | null;
  end: number | null;
  hostCount: number;
  statusCodes: { code: number; count: number }[] | null;
  hosts: { host: string; count: number; failed: number }[] | null;
}

const counting = (sql: Transaction, capture: CaptureKeys): Fragment => sql`(select row_to_json(counted)::text from (
      with groups as materialized (
        select status, host, count(*) as count, count(*) filter (where failed) as failed, count(duration) as timed,
          count(size) as sized, sum(duration) as duration, sum(size) as bytes,
          min(started_at) as start, max(started_at + coalesce(duration, 0)) as "end"
        from entries where ${ownedBy(sql, capture)} group by status, host
      )
      select coalesce(sum(count), 0)::int as count, coalesce(sum(failed), 0)::int as failed,
        coalesce(sum(timed), 0)::int as timed, coalesce(sum(sized), 0)::int as sized, sum(duration) as duration,
        sum(bytes) as bytes, min(start) as start, max("end") as "end", count(distinct nullif(host, ''))::int as "hostCount",
        (select json_agg(s) from (select status as code, sum(count) as count from groups group by 1 order by 2 desc, 1) s) as "statusCodes",
        (select json_agg(h) from (
          select host, sum(count) as count, sum(failed) as failed from groups where host <> '' group by 1 order by 2 desc, 1 limit ${HOSTS_SHOWN}
        ) h) as hosts
      from groups
    ) counted)`;

export async function findTotals(sql: Transaction, capture: CaptureKeys): Promise<Totals> {
  const rows = await sql<
    { totals: string }[]
  >`select coalesce(totals, ${counting(sql, capture)}) as totals from captures where key = ${capture.key}`;
  return JSON.parse(onlyRow(rows).totals) as Totals;
}

/** Caches the totals of a capture that was just stored. A trigger clears them when the capture's revision changes. */
export async function keepTotals(sql: Transaction, capture: CaptureKeys): Promise<void> {
  await sql`update captures set totals = ${counting(sql, capture)} where key = ${capture.key} and revision = 1`;
}
