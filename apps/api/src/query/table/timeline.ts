import { clip, isoTime, objectOf, pageLoads, parseFilter, parseJson, timeRange } from '@harken/analyzer';
import { getTimeline, type PageLoad } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import { findCapture, type StoredCapture } from '../../store/captures/find.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { hiddenBySql, noiseInForce, noiseOf } from '../../store/selecting/noise.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

const STEPS = 200;
const DAY = 86_400_000;
const MAX_PAGES = 200;

interface BucketCount {
  /** The time bucket. It is null for requests without a start time, and -1 or `STEPS` for those outside the axis. */
  step: number | null;
  hiddenBy: number | null;
  count: number;
  failed: number;
}

async function findPages(sql: Transaction, { key }: StoredCapture): Promise<PageLoad[]> {
  const [{ log }] = await sql<[{ log: string }]>`select log from captures where key = ${key}`;
  return pageLoads(objectOf(parseJson(log))).flatMap(({ title, startedAt, ...events }) => {
    const start = isoTime(startedAt);
    return start ? [{ title: clip(title, 200), start, ...events }] : [];
  });
}

interface Axis {
  start: number | null;
  end: number | null;
  count: number;
}

/**
 * Finds the time axis. It covers the whole capture, so that it stays the same when the filter changes. It ends on the
 * whole millisecond after the last request.
 */
async function findAxis(sql: Transaction, capture: StoredCapture): Promise<Axis> {
  const measure = async (among: Fragment): Promise<Axis> =>
    onlyRow(
      await sql<Axis[]>`
        select floor(min(started_at)) as start, floor(max(started_at + coalesce(duration, 0))) + 1 as "end", count(started_at)::int
        from ${entriesIn(sql, capture)} where ${among}
      `,
    );
  const whole = await measure(sql`true`);
  if ((whole.end ?? 0) - (whole.start ?? 0) < 2 * DAY) return whole;
  // Ignore a few requests whose times are days away from the rest. A wrong clock would otherwise squeeze all others
  // into one bucket.
  const near = await measure(sql`abs(started_at - (
    select percentile_disc(0.5) within group (order by started_at) from ${entriesIn(sql, capture)}
  )) < ${DAY}`);
  return near.count >= 0.9 * whole.count ? near : whole;
}

export const timeline: Handler = handle(getTimeline, (input, context) =>
  scanTraffic(context, async (sql) => {
    const condition = parseFilter(input.filter ?? '');
    const capture = await findCapture(sql, context, input.capture);
    const hiding = await noiseInForce(sql, context, capture, input);
    const { start, end } = await findAxis(sql, capture);
    const counted = await sql<BucketCount[]>`
      select width_bucket(started_at, ${start}::float8, ${end}::float8, ${STEPS}::int) - 1 as step,
        ${hiddenBySql(sql, hiding, capture)} as "hiddenBy", count(*)::int as count, count(*) filter (where failed)::int as failed
      from ${entriesIn(sql, capture, await withEndpoints(sql, capture, condition))} group by 1, 2
    `;
    const shown = new Map<number | null, BucketCount>();
    const hidden: Record<number, number> = {};
    for (const each of counted) {
      if (each.hiddenBy === null) shown.set(each.step, each);
      else hidden[each.hiddenBy] = (hidden[each.hiddenBy] ?? 0) + each.count;
    }
    const untimed = [null, -1, STEPS].reduce<number>((sum, step) => sum + (shown.get(step)?.count ?? 0), 0);
    const pages = await findPages(sql, capture);
    return {
      capture: capture.id,
      timeRange: timeRange(start, end),
      steps: Array.from(
        { length: start === null ? 0 : STEPS },
        (_, step) => shown.get(step) ?? { count: 0, failed: 0 },
      ),
      pages: pages.slice(0, MAX_PAGES),
      noise: noiseOf(hiding, hidden),
      notes: notesOf(
        untimed > 0 &&
          `The timeline leaves out ${untimed} of the requests, because their start time is missing or is days away from the others.`,
        pages.length > MAX_PAGES && `These are the first ${MAX_PAGES} of ${pages.length} page loads.`,
      ),
    };
  }),
);
