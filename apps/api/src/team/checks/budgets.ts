import { parseFilter } from '@harken/analyzer';
import { type Budget, type BudgetUsage, budgetItems, type CheckItem } from '@harken/analyzer/compare';
import { billOf } from '../../analysis/cost/handlers.ts';
import type { ProjectContext } from '../../operation/index.ts';
import { scanTraffic } from '../../operation/read-traffic.ts';
import { onlyRow } from '../../platform/database/columns.ts';
import type { StoredCapture } from '../../store/captures/find.ts';
import { withEndpoints } from '../../store/selecting/endpoint-condition.ts';
import { entriesIn } from '../../store/selecting/sources.ts';
import { findFailuresInBodies } from '../../store/summaries/errors-in-bodies.ts';

/** Checks a capture against one budget. `shown` is the same budget with its secrets removed, for the report. */
export async function applyBudget(
  context: ProjectContext,
  capture: StoredCapture,
  { filter, cost, failures }: Budget,
  shown: Budget,
): Promise<CheckItem[]> {
  const totals = await scanTraffic(context, async (sql) => {
    const inBodies = failures === undefined ? [] : [...(await findFailuresInBodies(sql, capture))];
    return onlyRow(
      await sql<Omit<BudgetUsage, 'cost' | 'unpricedCalls'>[]>`
        select count(*)::int, sum(size) as bytes,
          (count(*) filter (where failed or index in (select unnest(${inBodies}::int[]))))::int as failures,
          percentile_disc(0.95) within group (order by duration) as p95
        from ${entriesIn(sql, capture, await withEndpoints(sql, capture, parseFilter(filter ?? '')))}
      `,
    );
  });
  const { bill } = cost === undefined ? {} : await billOf(context, { capture: capture.id, filter });
  return budgetItems(shown, { ...totals, cost: bill?.cost ?? null, unpricedCalls: bill?.unpricedCalls ?? 0 });
}
