import type { Finding, Verdict } from '@harken/analyzer';
import type { Transaction } from '../../platform/database/transaction.ts';
import { type CaptureKeys, ownedBy } from '../../store/scope.ts';

/**
 * Returns the findings of a diagnosed capture, each with all its requests. Harmless and muted findings are left out.
 */
export async function storedFindings(sql: Transaction, capture: CaptureKeys): Promise<Finding[]> {
  const rows = await sql<{ rule: string; entries: number[]; verdict: string }[]>`
    select rule, entries, verdict from findings f where ${ownedBy(sql, capture)} and not quiet
      and not exists (select from muted_rules m where m.project_key = f.project_key and rule = any(m.rules))
    order by rank
  `;
  return rows.map(({ rule, entries, verdict }) => ({ ...(JSON.parse(verdict) as Verdict), rule, entries }));
}
