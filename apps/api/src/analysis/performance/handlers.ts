import { clip, PHASES, parseFilter, rounded, siteOf, type Timings } from '@harken/analyzer';
import { analyzePerformance } from '@harken/contract';
import { budgetOf, largestThatFits, notesOf } from '../../operation/budget.ts';
import type { ResultOf } from '../../operation/index.ts';
import { type FeatureFactory, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture } from '../../store/captures/find.ts';
import { loadFactsFor } from '../../store/handles/facts.ts';
import { findEntryRow } from '../../store/reading/load.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { findFindings } from '../findings/list.ts';
import { type CriticalPath, findPath, isStream } from './path.ts';

type Answer = ResultOf<typeof analyzePerformance>;
type Site = Answer['thirdParties']['sites'][number];

const SHOWN = {
  mcp: { rows: 5, entries: 3, urlLength: 110 },
  rest: { rows: 20, entries: 100, urlLength: 2000 },
};
const MAX_HOSTS = 5000;

interface Totals extends Timings {
  requests: number;
  streams: number;
  duration: number | null;
  foreignRequests: number;
  foreignBytes: number | null;
}

async function findTotals(sql: Transaction, among: Fragment): Promise<Totals> {
  const sums = [...PHASES, 'duration'].map(
    (column) => `round((sum(${column}) filter (where not stream))::numeric, 1)::float8 as ${column}`,
  );
  return onlyRow(
    await sql<Totals[]>`
      select count(*)::int as requests, (count(*) filter (where stream))::int as streams, ${sql.unsafe(sums.join())},
        (count(*) filter (where third_party))::int as "foreignRequests", sum(size) filter (where third_party) as "foreignBytes"
      from (
        select ${sql.unsafe(PHASES.join())}, duration, size, third_party, ${isStream(sql)} as stream
        from ${among} offset 0
      ) marked
    `,
  );
}

async function findSites(sql: Transaction, among: Fragment): Promise<Site[]> {
  const hosts = await sql<Site[]>`
    select left(host, 253) as site, count(*)::int as requests, sum(size) as "totalBytes",
      sum(duration) filter (where not ${isStream(sql)}) as "totalDuration"
    from ${among} where third_party group by 1 order by 2 desc, 1 limit ${MAX_HOSTS}
  `;
  const plus = (a: number | null | undefined, b: number | null): number | null => rounded(a == null ? b : a + (b ?? 0));
  const sites = new Map<string, Site>();
  for (const host of hosts) {
    const site = siteOf(host.site);
    const before = sites.get(site);
    sites.set(site, {
      site,
      requests: (before?.requests ?? 0) + host.requests,
      totalDuration: plus(before?.totalDuration, host.totalDuration),
      totalBytes: plus(before?.totalBytes, host.totalBytes),
    });
  }
  return [...sites.values()].sort((a, b) => (b.totalDuration ?? 0) - (a.totalDuration ?? 0));
}

/** Shortens a critical path to its `count` longest steps, and keeps their order. */
function shortened(path: CriticalPath, count: number): CriticalPath {
  const kept = new Set(path?.steps.toSorted((a, b) => b.duration - a.duration).slice(0, count));
  return path && { ...path, steps: path.steps.filter((step) => kept.has(step)) };
}

const analyze = handle(analyzePerformance, async (input, context) => {
  const { rows, entries, urlLength } = SHOWN[context.channel];
  const diagnosis = await findFindings(context, input.capture, input.filter);
  return scanTraffic(context, async (sql) => {
    const capture = await findCapture(sql, context, diagnosis.capture);
    if (input.index !== undefined) await findEntryRow(sql, capture, input.index);
    const condition = await withEndpoints(sql, capture, parseFilter(input.filter ?? ''));
    const among = entriesIn(sql, capture, condition);
    const findMost = async (column: 'duration' | 'size', also: Fragment): Promise<Answer['slowest']> => {
      const found = await sql<Answer['slowest']>`
        select index, left(method, 20) as method, left(url, ${urlLength + 100}) as url, duration, size from ${among}
        where ${also} and ${sql(column)} > 0 order by ${sql(column)} desc, index limit ${rows}
      `;
      return found.map((row) => ({ ...row, url: clip(row.url, urlLength), duration: rounded(row.duration) }));
    };
    const { requests, streams, duration, foreignRequests, foreignBytes, ...phases } = await findTotals(sql, among);
    const path = await findPath(sql, capture, among, { index: input.index, urlLength });
    const slowest = await findMost('duration', sql`not ${isStream(sql)}`);
    const heaviest = await findMost('size', sql`true`);
    const sites = await findSites(sql, among);
    const onPath = new Set(path?.steps.map(({ index }) => index));
    const savings = diagnosis.items
      .flatMap(({ rule, title, fix, saving, entries: all, entryCount }) =>
        saving
          ? [
              {
                rule,
                title,
                fix,
                saving,
                onCriticalPath: all.some((index) => onPath.has(index)),
                entries: all.slice(0, entries),
                entryCount: (entryCount ?? all.length) > entries ? (entryCount ?? all.length) : undefined,
              },
            ]
          : [],
      )
      .sort((a, b) => b.saving - a.saving);

    const withFacts = await loadFactsFor(sql, capture, [path, slowest, heaviest, savings.slice(0, rows)]);
    const budget = budgetOf(context);
    const stepCount = path?.stepCount ?? 0;
    // To fit the budget, shorten the path first. The other lists shrink only when the path is as short as they are.
    return largestThatFits(budget, Math.max(stepCount, rows), (count) => {
      const listed = Math.min(count, rows);
      return withFacts(budget, {
        capture: capture.id,
        totalRequests: requests,
        totalDuration: duration,
        phases,
        criticalPath: shortened(path, count),
        slowest: slowest.slice(0, listed),
        largest: heaviest.slice(0, listed),
        thirdParties: { requests: foreignRequests, totalBytes: foreignBytes, sites: sites.slice(0, listed) },
        savings: savings.slice(0, listed),
        notes: notesOf(
          !path &&
            requests > 0 &&
            'There is no critical path, because the file has no timings for the requests that could end one.',
          path?.steps.some(({ inferred }) => inferred) &&
            'An inferred step started soon after the previous one, or names it as its Referer. The file does not prove that it waited for that step.',
          count < stepCount && `Of the path's ${stepCount} steps, these are the ${count} longest.`,
          streams > 0 && `${streams} sockets and streams are left out of the times, because they stay open by design.`,
          savings.length > 1 && 'Savings are rough and can overlap, so they do not add up.',
          savings.length > listed &&
            `${savings.length - listed} smaller savings are not shown. diagnose_capture lists them.`,
          sites.length > listed &&
            `${sites.length - listed} more third parties took less time. The filter is:third-party lists their requests.`,
        ),
      });
    });
  });
});

export const performance: FeatureFactory = () => ({
  handlers: [analyze],
});
