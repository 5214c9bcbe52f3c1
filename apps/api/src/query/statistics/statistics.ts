import { clip, exactTerm, parseFilter, rounded } from '@harken/analyzer';
import {
  getStatisticsByDuration,
  getStatisticsByHost,
  getStatisticsBySize,
  getStatisticsByStatus,
  getStatisticsByType,
  type Statistics,
} from '@harken/contract';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../../store/captures/find.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { rowsWith } from '../../store/scope.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

const EXAMPLES = 3;
/** This is enough for every possible status code. */
const MAX_GROUPS = 1000;

/**
 * Identifies a group. Numbered groups are shown in order, with null (unknown) last. Named groups are shown largest
 * first.
 */
type Bucket = number | string | null;

interface Grouping {
  bucket(sql: Transaction): Fragment;
  describe(bucket: Bucket): { group: string; filter: string };
}

interface Group {
  bucket: Bucket;
  count: number;
  failed: number;
  groupCount: number;
  requestCount: number;
  totalDuration: number | null;
  avgDuration: number | null;
  totalBytes: number | null;
  avgBytes: number | null;
  indexes: number[];
}

const byStatus: Grouping = {
  bucket: (sql) => sql`status::int`,
  describe: (status) => ({ group: String(status), filter: `status:${status}` }),
};

/** Groups by ranges of a number. Each split is a boundary's value and its spelling in the filter language. */
function byRange(column: 'size' | 'duration', splits: [number, string][]): Grouping {
  return {
    bucket: (sql) => sql`width_bucket(${sql(column)}, ${splits.map(([value]) => value)}::float8[])`,
    describe(bucket) {
      if (typeof bucket !== 'number') return { group: 'unknown', filter: `${column}:unknown` };
      const [low, high] = [splits[bucket - 1]?.[1], splits[bucket]?.[1]];
      const group = low && high ? `${low} to ${high}` : low ? `${low} and over` : `under ${high}`;
      return { group, filter: [low && `${column}:>=${low}`, high && `${column}:<${high}`].filter(Boolean).join(' ') };
    },
  };
}

function byName(column: 'host' | 'resource_type', key: string): Grouping {
  return {
    bucket: (sql) => sql`${sql(column)}`,
    describe: (name) => ({ group: clip(String(name), 200) || 'none', filter: exactTerm(key, String(name)) }),
  };
}

const rank = ({ bucket }: Group): number => (typeof bucket === 'number' ? bucket : Number.MAX_SAFE_INTEGER);

function statistics(
  grouping: Grouping,
): (input: { capture?: string; filter?: string }, context: ProjectContext) => Promise<Statistics> {
  return (input, context) =>
    scanTraffic(context, async (sql) => {
      const condition = parseFilter(input.filter ?? '');
      const capture = await findCapture(sql, context, input.capture);
      const groups = await sql<Group[]>`
        select ${grouping.bucket(sql)} as bucket, count(*)::int as count, count(*) filter (where failed)::int as failed,
          count(*) over ()::int as "groupCount", sum(count(*)) over ()::int as "requestCount", sum(duration) as "totalDuration",
          avg(duration) as "avgDuration", sum(size) as "totalBytes", avg(size) as "avgBytes",
          (array_agg(index))[1:${EXAMPLES}] as indexes
        from ${entriesIn(sql, capture, await withEndpoints(sql, capture, condition))}
        group by 1 order by 2 desc, 1 limit ${MAX_GROUPS}
      `;
      const { groupCount = 0, requestCount = 0 } = groups[0] ?? {};
      const examples = await sql<{ index: number; url: string }[]>`
        select index, left(url, 400) as url
        from ${rowsWith(
          sql,
          capture,
          'entries',
          'index',
          groups.flatMap(({ indexes }) => indexes),
        )} order by index
      `;
      const withFacts = await loadFactsFor(sql, capture, examples);
      const budget = budgetOf(context);
      // To fit the budget, drop the examples first and then the smallest groups.
      return largestThatFits(budget, groups.length + EXAMPLES, (room) => {
        const shown = groups.slice(0, room).sort((a, b) => rank(a) - rank(b));
        return withFacts(budget, {
          capture: capture.id,
          totalRequests: requestCount,
          groups: shown.map(({ bucket, count, failed, indexes, ...sums }) => ({
            ...grouping.describe(bucket),
            count,
            failed,
            totalDuration: rounded(sums.totalDuration),
            avgDuration: rounded(sums.avgDuration),
            totalBytes: sums.totalBytes,
            avgBytes: rounded(sums.avgBytes),
            examples: examples
              .filter(({ index }) => indexes.includes(index))
              .slice(0, Math.max(room - groups.length, 0))
              .map(({ index, url }) => ({ index, url: clip(url, 140) })),
          })),
          notes: notesOf(
            room <= groups.length &&
              groups.length > 0 &&
              "The examples did not fit in this answer. Pass a group's filter to search_requests to see its requests.",
            shown.length < groupCount &&
              `The ${groupCount - shown.length} smallest groups did not fit: narrow with a filter, such as status:4xx.`,
          ),
        });
      });
    });
}

const bySize = byRange('size', [
  [2 ** 10, '1KiB'],
  [10 * 2 ** 10, '10KiB'],
  [100 * 2 ** 10, '100KiB'],
  [2 ** 20, '1MiB'],
]);
const byDuration = byRange('duration', [
  [100, '100ms'],
  [1000, '1s'],
  [5000, '5s'],
]);

export const statisticsHandlers: readonly Handler[] = [
  handle(getStatisticsByStatus, statistics(byStatus)),
  handle(getStatisticsBySize, statistics(bySize)),
  handle(getStatisticsByDuration, statistics(byDuration)),
  handle(getStatisticsByHost, statistics(byName('host', 'domain'))),
  handle(getStatisticsByType, statistics(byName('resource_type', 'resource-type'))),
];
