// Finds the critical path. It picks the request that ends the path, and works backward through what that request waited
// for.
import { clip, criticalPath, longestPhase, QUIET_MS, rounded, type TimedEntry } from '@harken/analyzer';
import type { analyzePerformance } from '@harken/contract';
import type { ResultOf } from '../../operation/index.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { loadEntries } from '../../store/reading/load.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

const EARLIER_READ = 5000;

export type CriticalPath = ResultOf<typeof analyzePerformance>['criticalPath'];

/**
 * Returns SQL that tells whether an entry is a stream. A stream stays open by design, so its duration is not waiting
 * time. This must match `isStream` in the analyzer's http/streams.ts.
 */
export function isStream(sql: Transaction): Fragment {
  return sql`(websocket or resource_type in ('eventsource', 'media') or coalesce(response_type, '') ilike 'text/event-stream%')`;
}

/**
 * Returns SQL that tells whether a page or program could have waited for an entry. Preflights are left out, because a
 * browser includes their time in the request that follows.
 */
function isAwaited(sql: Transaction): Fragment {
  return sql`
    started_at is not null and duration is not null and host <> '' and method <> 'OPTIONS' and resource_type <> 'ping'
    and not ${isStream(sql)}
  `;
}

/**
 * Finds the last request of the longest burst of activity. Third-party requests seldom block a page, so they are used
 * only if there are no others.
 */
async function endOfLongestBurst(sql: Transaction, among: Fragment): Promise<number | undefined> {
  const [found] = await sql<{ index: number }[]>`
    with timed as (
      select index, third_party, page_ref, started_at, started_at + duration as ended,
        started_at > max(started_at + duration) over before + ${QUIET_MS} as opens
      from ${among} where ${isAwaited(sql)}
      window before as (partition by third_party, page_ref order by started_at, index rows between unbounded preceding and 1 preceding)
    ), numbered as (
      select *, count(*) filter (where opens) over (partition by third_party, page_ref order by started_at, index) as burst from timed
    )
    select (max(array[ended, index]))[2]::int as index from numbered group by third_party, page_ref, burst
    order by third_party, max(ended) - min(started_at) desc, 1 limit 1
  `;
  return found?.index;
}

/** `among` is a FROM item with the entries that may end the path. The earlier steps can be any requests. */
export async function findPath(
  sql: Transaction,
  capture: StoredCapture,
  among: Fragment,
  { index, urlLength }: { index: number | undefined; urlLength: number },
): Promise<CriticalPath> {
  const timed = sql`
    select index, left(url, 4000) as url, status, resource_type as "resourceType", started_at as start, started_at + duration as "end"
    from ${entriesIn(sql, capture)}
  `;
  const ending = index ?? (await endOfLongestBurst(sql, among)) ?? null;
  const [last] = await sql<TimedEntry[]>`${timed} where index = ${ending} and started_at + duration is not null`;
  if (!last) return null;
  const earlier = await sql<TimedEntry[]>`
    ${timed} where ${isAwaited(sql)} and started_at <= ${last.start} order by started_at desc limit ${EARLIER_READ}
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
