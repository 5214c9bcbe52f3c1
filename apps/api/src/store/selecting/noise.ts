// Applies a project's noise filters to a list of requests. Only lists may use them: totals and exports must include
// every request.

import { type Condition, parseFilter, plural } from '@harken/analyzer';
import type { Noise } from '@harken/contract';
import type { ProjectContext } from '../../operation/index.ts';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { Scope } from '../scope.ts';
import { conditionSql } from './condition-sql.ts';
import { withEndpoints } from './endpoint-condition.ts';

export interface NoiseCondition {
  readonly name: string;
  readonly condition: Condition;
}

export async function noiseInForce(
  sql: Transaction,
  { project }: ProjectContext,
  scope: Scope,
  { includeNoise }: { includeNoise?: boolean },
): Promise<NoiseCondition[]> {
  if (includeNoise) return [];
  const rows = await sql<{ name: string; filter: string }[]>`
    select name, filter from noise_filters where project_key = ${project.key} and enabled order by position
  `;
  const hiding: NoiseCondition[] = [];
  for (const { name, filter } of rows)
    hiding.push({ name, condition: await withEndpoints(sql, scope, parseFilter(filter)) });
  return hiding;
}

/** Returns SQL for the position of the first noise filter that hides a row of `entries e`, or for null if none does. */
export function hiddenBySql(sql: Transaction, hiding: readonly NoiseCondition[], scope: Scope): Fragment {
  return hiding.reduceRight(
    (otherwise, { condition }, position) =>
      sql`case when ${conditionSql(sql, condition, scope)} then ${position}::int else ${otherwise} end`,
    sql`null::int`,
  );
}

/** Summarizes what the noise filters hid. `counts` maps each filter's position to the number of rows that it hid. */
export function noiseOf(hiding: readonly NoiseCondition[], counts: Record<number, number> | null): Noise | undefined {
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
    `The project's noise filters hid ${noise.hidden} matching ${plural(noise.hidden, 'row')}. Pass includeNoise:true to list them too.`
  );
}
