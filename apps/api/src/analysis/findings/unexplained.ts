import { Diagnoser, type Finding } from '@harken/analyzer';
import type { Transaction } from '../../platform/database/transaction.ts';
import { assembleEntries, type EntryRow, traitsOfRow } from '../../store/reading/load.ts';
import type { CaptureKeys } from '../../store/scope.ts';
import { entriesIn } from '../../store/selecting/sources.ts';

/** A request is compared with this many of those before it and after it. */
const BEFORE = 60;
const AFTER = 20;

/** Returns the facts of a request that no rule explains. They come from the requests around it. */
export async function describeRequest(
  sql: Transaction,
  capture: CaptureKeys,
  index: number,
): Promise<Finding | undefined> {
  const rows = await sql<EntryRow[]>`
    select * from ${entriesIn(sql, capture)} where index between ${index - BEFORE} and ${Math.min(index + AFTER, 2 ** 31 - 1)}
    order by started_at nulls last, index
  `;
  const trimmed = rows.map((row) => (row.index === index ? row : { ...row, response_body: null, message_count: 0 }));
  const entries = await assembleEntries(sql, capture, trimmed, 'diagnosis');
  const diagnoser = new Diagnoser(() => undefined, { rules: [] });
  for (const [at, row] of rows.entries()) {
    const entry = entries[at];
    if (entry) diagnoser.add({ entry, traits: traitsOfRow(row) });
  }
  return diagnoser.describe(index);
}
