// Updates the entries of an open recording, which are stored when a request starts and replaced when it finishes.

import type { EntryWithTraits } from '@harken/analyzer';
import type { Fragment, Transaction } from '../../platform/database/transaction.ts';
import type { CaptureKeys } from '../scope.ts';
import { ownedBy } from '../scope.ts';

/** Deletes entries that are about to be written again, and returns how each was counted. Their messages stay. */
export async function deleteForRewrite(
  sql: Transaction,
  capture: CaptureKeys,
  indexes: number[],
): Promise<{ status: number; failed: boolean }[]> {
  if (indexes.length === 0) return [];
  // Look up each row by its key. A new capture has no statistics, so the planner would otherwise scan all its rows.
  const deleting = (table: string): Fragment => sql`delete from ${sql(table)} where ctid = any(array(
    select (select ctid from ${sql(table)} where ${ownedBy(sql, capture)} and index = wanted) from unnest(${indexes}::int[]) wanted
  ))`;
  const deleted = await sql<{ status: number; failed: boolean }[]>`${deleting('entries')} returning status, failed`;
  await sql`${deleting('extras')}`;
  return deleted;
}

/** Records that an entry now has `count` messages, and that the new ones weigh `addedWeight`. */
export async function countMessages(
  sql: Transaction,
  capture: CaptureKeys,
  index: number,
  count: number,
  addedWeight: number,
): Promise<void> {
  await sql`
    update entries set message_count = ${count}, weight = least(weight::bigint + ${addedWeight}, ${2 ** 30})
    where ${ownedBy(sql, capture)} and index = ${index}
  `;
}

/** Updates the counts in the capture's row. `replaced` lists the entries that `added` overwrote. */
export async function updateCounts(
  sql: Transaction,
  key: number,
  added: EntryWithTraits[],
  replaced: { status: number; failed: boolean }[],
): Promise<void> {
  const statuses = [0, 0, 0, 0, 0, 0];
  let failed = 0;
  const rows = added.map(({ entry, traits }) => ({ status: entry.status, failed: traits.failed }));
  for (const [list, sign] of [
    [rows, 1],
    [replaced, -1],
  ] as const)
    for (const row of list) {
      const hundreds = Math.min(Math.floor(row.status / 100), 5);
      statuses[hundreds] = (statuses[hundreds] ?? 0) + sign;
      failed += row.failed ? sign : 0;
    }
  await sql`
    update captures set revision = revision + 1, entry_count = entry_count + ${added.length - replaced.length}, failed_count = failed_count + ${failed},
      status_counts = array(select was + more from unnest(status_counts, ${statuses}::int[]) counts (was, more))
    where key = ${key}
  `;
}
