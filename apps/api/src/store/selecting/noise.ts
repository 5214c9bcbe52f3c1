// How a project's noise filters thin a list of requests. Nothing else may use them: totals and exports stay whole.

import { type Condition, parseFilter } from '@harken/analyzer';
import type { Noise } from '@harken/contract';
import type { ProjectContext } from '../../operation/index.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { Scope } from '../scope.ts';
import { conditionSql } from './condition-sql.ts';
import { withEndpoints } from './endpoint-condition.ts';

export interface Hiding {
  readonly name: string;
  readonly condition: Condition;
}

export async function noiseInForce(
  sql: Transaction,
  { project }: ProjectContext,
  scope: Scope,
  { includeNoise }: { includeNoise?: boolean },
): Promise<Hiding[]> {
  if (includeNoise) return [];
  const rows = await sql<{ name: string; filter: string }[]>`
    select name, filter from noise_filters where project_key = ${project.key} and enabled order by position
  `;
  const hiding: Hiding[] = [];
  for (const { name, filter } of rows)
    hiding.push({ name, condition: await withEndpoints(sql, scope, parseFilter(filter)) });
  return hiding;
}

/** For a row of `entries e`, the position of the first filter that hides it, or null. */
export function hiddenBySql(sql: Transaction, hiding: readonly Hiding[], scope: Scope): Fragment {
  return hiding.reduceRight(
    (otherwise, { condition }, position) =>
      sql`case when ${conditionSql(sql, condition, scope)} then ${position}::int else ${otherwise} end`,
    sql`null::int`,
  );
}

/** `counts` are by position. */
export function noiseOf(hiding: readonly Hiding[], counts: Record<number, number> | null): Noise | undefined {
  if (hiding.length === 0) return undefined;
  const filters = hiding.map(({ name }, position) => ({ name, hidden: counts?.[position] ?? 0 }));
  return {
    hidden: filters.reduce((sum, { hidden }) => sum + hidden, 0),
    filters: filters.filter(({ hidden }) => hidden > 0),
  };
}

export function noiseNote(noise: Noise | undefined): string | false {
  return (
    noise !== undefined &&
    noise.hidden > 0 &&
    `The project's noise filters hid ${noise.hidden} matching ${noise.hidden === 1 ? 'row' : 'rows'}; includeNoise:true lists all.`
  );
}
