import { DELETED_BODIES } from '@harken/analyzer';
import { bodySummariser } from '@harken/analyzer/compare';
import type { Transaction } from '../../platform/database/transaction.ts';
import { traitsOfRow } from '../reading/load.ts';
import { type CaptureKeys, ownedBy } from '../scope.ts';
import { storedBatches } from '../writing/redact-again.ts';

/**
 * Saves a summary of the bodies of these entries before they are deleted, so that a check can still compare against
 * them.
 */
export async function keepBodySummaries(
  sql: Transaction,
  capture: CaptureKeys,
  indexes: ReadonlySet<number>,
): Promise<void> {
  const [{ total, end }] = await sql<[{ total: number; end: number }]>`
    select count(*)::int as total, coalesce(max(index) + 1, 0) as end from entries where ${ownedBy(sql, capture)}
  `;
  const summarise = bodySummariser(total);
  for await (const { rows, entries } of storedBatches(sql, capture, 0, end)) {
    const changed = rows.flatMap((row, at) => {
      const entry = entries[at];
      const summary = entry && summarise({ entry, traits: traitsOfRow(row) });
      if (!summary || !indexes.has(row.index)) return [];
      return [{ index: row.index, fields: JSON.stringify({ ...entry.extras, [DELETED_BODIES]: summary }) }];
    });
    await sql`
      insert into extras (project_key, capture_key, index, fields)
      select ${capture.projectKey}, ${capture.key}, * from json_to_recordset(${JSON.stringify(changed)}::text::json) as kept (index int, fields text)
      on conflict (project_key, capture_key, index) do update set fields = excluded.fields
    `;
  }
}
