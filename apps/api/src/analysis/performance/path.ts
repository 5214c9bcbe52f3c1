// Picks the request that a critical path ends at, and walks back from it.
import { clip, criticalPath, longestPhase, QUIET_MS, rounded, type Timed } from '@harken/analyzer';
import type { analyzePerformance } from '@harken/contract';
import type { ResultOf } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { loadEntries } from '../../store/reading/load.ts';
import { ownedBy } from '../../store/scope.ts';

const EARLIER_READ = 5000;

export type CriticalPath = ResultOf<typeof analyzePerformance>['criticalPath'];

/** It stays open by design, so its time is no wait. */
export function isStream(sql: Transaction): Fragment {
  return sql`(websocket or resource_type in ('eventsource', 'media') or coalesce(response_type, '') ilike 'text/event-stream%')`;
}

/** What a page or a program can have waited for. A browser counts a preflight in the time of its request. */
function isAwaited(sql: Transaction): Fragment {
  return sql`
    started_at is not null and duration is not null and host <> '' and method <> 'OPTIONS' and resource_type <> 'ping'
    and not ${isStream(sql)}
  `;
}

/** A page is seldom held up by a third party, so their requests count only where there are no others. */
async function endOfLongestBurst(sql: Transaction, among: Fragment): Promise<number | undefined> {
  const [found] = await sql<{ index: number }[]>`
    with timed as (
      select index, third_party, page_ref, started_at, started_at + duration as ended,
        started_at > max(started_at + duration) over before + ${QUIET_MS} as opens
      from entries e where ${among} and ${isAwaited(sql)}
      window before as (partition by third_party, page_ref order by started_at, index rows unbounded preceding exclude current row)
    ), numbered as (
      select *, count(*) filter (where opens) over (partition by third_party, page_ref order by started_at, index) as burst from timed
    )
    select (max(array[ended, index]))[2]::int as index from numbered group by third_party, page_ref, burst
    order by third_party, max(ended) - min(started_at) desc, 1 limit 1
  `;
  return found?.index;
}

/** The path may pass through requests that `among` leaves out. */
export async function findPath(
  sql: Transaction,
  capture: StoredCapture,
  among: Fragment,
  { index, urlLength }: { index: number | undefined; urlLength: number },
): Promise<CriticalPath> {
  const timed = sql`
    select index, left(url, 4000) as url, status, resource_type as "resourceType", started_at as start, started_at + duration as "end"
    from entries where ${ownedBy(sql, capture)}
  `;
  const ending = index ?? (await endOfLongestBurst(sql, among)) ?? null;
  const [last] = await sql<Timed[]>`${timed} and index = ${ending} and started_at + duration is not null`;
  if (!last) return null;
  const earlier = await sql<Timed[]>`
    ${timed} and ${isAwaited(sql)} and started_at <= ${last.start} order by started_at desc limit ${EARLIER_READ}
  `;
  const steps = await criticalPath(last, earlier, async (at) =>
    onlyRow(await loadEntries(sql, capture, [at], 'extras')),
  );
  const origin = steps[0]?.timed.start ?? last.start;
  return {
    duration: rounded(last.end - origin) ?? 0,
    stepCount: steps.length,
    steps: steps.map(({ entry, timed: { start }, link }) => ({
      index: entry.index,
      method: clip(entry.method, 20),
      url: clip(entry.url, urlLength),
      status: entry.status,
      error: entry.error === null ? undefined : clip(entry.error, 100),
      start: rounded(start - origin) ?? 0,
      duration: rounded(entry.duration) ?? 0,
      longestPhase: longestPhase(entry),
      link,
      inferred: link === 'timing' || link === 'referer' || undefined,
    })),
  };
}
