import { parseFilter } from '@harken/analyzer';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { CaptureKeys } from '../scope.ts';
import { readTable } from './endpoint-table.ts';
import { findFailuresInBodies } from './errors-in-bodies.ts';
import { writeSummaries } from './write.ts';

/** Makes a capture's summaries again from its stored requests, unless they are up to date. */
export async function refreshSummaries(sql: Transaction, capture: CaptureKeys): Promise<void> {
  const [stale] =
    await sql`select from captures where key = ${capture.key} and summary_revision is distinct from revision for no key update`;
  if (!stale) return;
  const table = await readTable(sql, capture, 'endpoint', parseFilter(''), await findFailuresInBodies(sql, capture));
  await writeSummaries(sql, capture, table.rows());
}
