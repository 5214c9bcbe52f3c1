import { clip } from '@harken/analyzer';
import { METRICS, spellingsOfEndpoint, stepsOf, trendOf } from '@harken/analyzer/compare';
import { getEndpointHistory } from '@harken/contract';
import { notesOf } from '../../operation/budget.ts';
import { type Handler, handle, type ProjectContext } from '../../operation/index.ts';
import { badCursor, fitPage, openPage } from '../../operation/paging.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { databaseTime } from '../../platform/database/snapshot.ts';
import { idIn } from '../../store/captures/links.ts';
import { refreshSummaries } from '../../store/summaries/refresh.ts';

const MAX_CAPTURES = 500;
const STEPS_SHOWN = { mcp: 6, rest: MAX_CAPTURES };
const CATCH_UP_MS = 5000;

interface HistoryRow {
  capture: string;
  name: string;
  createdAt: Date;
  /** When the traffic was recorded, in milliseconds since 1970. */
  recordedAt: number;
  branch: string | null;
  commit: string | null;
  index: number;
  count: number;
  errorRate: number;
  p50: number | null;
  p95: number | null;
  avgBytes: number | null;
}

/**
 * Computes the endpoint summaries that are missing or outdated, for a limited time. An upload writes its own, so this
 * is for captures that changed. Returns how many captures are still left.
 */
async function updateStaleSummaries({ services: { sql }, project, signal }: ProjectContext): Promise<number> {
  const isStale = sql`project_key = ${project.key} and state = 'closed' and summary_revision is distinct from revision`;
  const stale = await sql<{ key: number }[]>`select key from captures where ${isStale} order by created_at desc`;
  const deadline = Date.now() + CATCH_UP_MS;
  for (const [done, { key }] of stale.entries()) {
    if (Date.now() > deadline || signal.aborted) return stale.length - done;
    await sql.begin((writing) => refreshSummaries(writing, { projectKey: project.key, key }));
  }
  return 0;
}

export const history: Handler = handle(getEndpointHistory, async (input, context) => {
  const page = openPage(context, input);
  if (page.anchor && idIn(page.anchor)) throw badCursor();
  const unread = await updateStaleSummaries(context);
  return scanTraffic(context, async (sql) => {
    const anchor = page.anchor ?? (await databaseTime(sql));
    // A capture is one point, even if it has the endpoint under several loopback addresses.
    const summaries = sql`
      select distinct on (capture_key) * from endpoint_summaries
      where project_key = ${context.project.key} and endpoint = any(${spellingsOfEndpoint(input.endpoint)}::text[])
      order by capture_key, endpoint = ${input.endpoint} desc, count desc, endpoint
    `;
    const newest = await sql<HistoryRow[]>`
      select c.id as capture, c.name, c.created_at as "createdAt", branch, commit, first_index as index, count,
        round(failed::numeric / count, 4)::float8 as "errorRate", p50, p95, round(avg_bytes) as "avgBytes",
        coalesce(s.started_at, extract(epoch from c.created_at)::float8 * 1000) as "recordedAt"
      from (${summaries}) s join captures c on c.key = s.capture_key
      where source not in ('mock', 'replay')
        and extract(epoch from c.created_at) <= ${anchor}::numeric and ${input.branch === undefined ? sql`true` : sql`branch = ${input.branch}`}
      order by "recordedAt" desc, c.created_at desc, c.key desc limit ${MAX_CAPTURES + 1}
    `;
    const points = newest
      .slice(0, MAX_CAPTURES)
      .reverse()
      .map((row) => ({
        ...row,
        name: clip(row.name, 100),
        createdAt: row.createdAt.toISOString(),
        recordedAt: new Date(row.recordedAt).toISOString(),
        branch: row.branch ?? undefined,
        commit: row.commit ?? undefined,
      }));
    const seriesOf = (metric: (typeof METRICS)[number]): (number | null)[] => points.map((point) => point[metric]);
    const steps = METRICS.flatMap((metric) =>
      stepsOf(seriesOf(metric), metric).map((step) => ({ ...step, metric })),
    ).sort((a, b) => b.position - a.position);
    const items = points
      .map((point, position) => {
        const stepped = steps.filter((step) => step.position === position).map(({ metric }) => metric);
        return { ...point, stepped: stepped.length > 0 ? stepped : undefined };
      })
      .reverse();
    const most = STEPS_SHOWN[context.channel];
    // If there are too many steps to show, prefer those that lasted over those that reverted.
    const shown = new Set(steps.toSorted((a, b) => Number(b.lasted) - Number(a.lasted)).slice(0, most));
    const heading = {
      trend: {
        p50: trendOf(seriesOf('p50'), 'p50'),
        errorRate: trendOf(seriesOf('errorRate'), 'errorRate'),
        avgBytes: trendOf(seriesOf('avgBytes'), 'avgBytes'),
      },
      steps: steps.flatMap((step) => {
        const point = points[step.position];
        return point && shown.has(step)
          ? [
              {
                capture: point.capture,
                name: point.name,
                createdAt: point.createdAt,
                recordedAt: point.recordedAt,
                commit: point.commit,
                ...step,
              },
            ]
          : [];
      }),
      notes: notesOf(
        points.length === 0 &&
          'No capture has this endpoint. Write it as it appears in the list of endpoints, such as GET api.shop.test/orders/{id}.',
        points.length > 0 && points.length < 4 && 'At least four captures are needed to detect a trend or a step.',
        newest.length > MAX_CAPTURES && `These are the newest ${MAX_CAPTURES} captures that have it.`,
        steps.length > most && `${steps.length - most} more steps are marked in the items.`,
        unread > 0 && `${unread} older captures are not summarised yet. Try again to include more of them.`,
      ),
    };
    return fitPage({ ...page, anchor }, items.length, items.slice(page.offset, page.offset + page.limit), (fields) => ({
      ...heading,
      ...fields,
    }));
  });
});
