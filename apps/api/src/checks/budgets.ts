import { parseFilter } from '@harken/analyzer';
import { type Budget, budgetItems, type CheckItem, type Measured } from '@harken/analyzer/compare';
import type { StoredCapture } from '../captures/find.ts';
import { findFailuresInBodies } from '../compare/errors-in-bodies.ts';
import { billOf } from '../cost/handlers.ts';
import { onlyRow } from '../database/columns.ts';
import type { ProjectContext } from '../operations/index.ts';
import { conditionSql } from '../requests/condition-sql.ts';
import { withEndpoints } from '../requests/endpoint-condition.ts';
import { readTraffic } from '../requests/reading.ts';
import { ownedBy } from '../requests/scope.ts';

/** `shown` is the budget as the report may name it. */
export async function applyBudget(
  context: ProjectContext,
  capture: StoredCapture,
  { filter, cost, failures }: Budget,
  shown: Budget,
): Promise<CheckItem[]> {
  const totals = await readTraffic(context, async (sql) => {
    const inBodies = failures === undefined ? [] : [...(await findFailuresInBodies(sql, capture))];
    return onlyRow(
      await sql<Omit<Measured, 'cost' | 'unpricedCalls'>[]>`
        select count(*)::int, sum(size) as bytes,
          (count(*) filter (where failed or index in (select unnest(${inBodies}::int[]))))::int as failures,
          percentile_disc(0.95) within group (order by duration) as p95
        from entries e where ${ownedBy(sql, capture)} and ${conditionSql(sql, await withEndpoints(sql, capture, parseFilter(filter ?? '')), capture)}
      `,
    );
  });
  const { bill } = cost === undefined ? {} : await billOf(context, { capture: capture.id, filter });
  return budgetItems(shown, { ...totals, cost: bill?.cost ?? null, unpricedCalls: bill?.unpricedCalls ?? 0 });
}
