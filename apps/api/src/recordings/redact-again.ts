// Redacts stored entries again with what is known now, and rewrites those that change.
import type { Row } from '@harken/analyzer';
import type { Transaction } from '../database/transaction.ts';
import { assemble, type EntryRow } from '../requests/load.ts';
import { type CaptureKeys, ownedBy } from '../requests/scope.ts';
import type { Live } from './live.ts';

const BATCH = { entries: 500, weight: 2 * 2 ** 20 };

/** The rows from `from` on that fit in one batch, and at least one. */
function nextRows(sql: Transaction, capture: CaptureKeys, from: number, to: number): Promise<EntryRow[]> {
  return sql<EntryRow[]>`
    select * from (
      select *, sum(weight) over (order by index) - weight as before
      from (select * from entries where ${ownedBy(sql, capture)} and index >= ${from} and index < ${Math.min(to, from + BATCH.entries)}) near
    ) weighed where before < ${BATCH.weight} order by index
  `;
}

/** A header or body that nothing refers to any more may be the very one that held the secret. So may a finding. */
export async function deleteLeftovers(sql: Transaction, capture: CaptureKeys): Promise<void> {
  const own = ownedBy(sql, capture);
  const unused = (table: string, used: string) => sql`
    delete from ${sql(table)} where ${own} and id = any(array(
      select id from ${sql(table)} where ${own} except select unnest(${sql.unsafe(used)}) from entries where ${own}
    ))
  `;
  await unused('headers', 'request_headers || response_headers');
  await unused('bodies', 'array[request_body, response_body]');
  for (const table of ['findings', 'diagnoses']) await sql`delete from ${sql(table)} where ${own}`;
}

/** Resolves to whether anything changed. `onRow` sees every entry as it is afterwards. */
export async function redactAgain(
  sql: Transaction,
  live: Live,
  from: number,
  to: number,
  onRow?: (row: Row) => void,
): Promise<boolean> {
  const { recording, redactor } = live;
  let hasChanged = false;
  for (let start = from; start < to; ) {
    const rows = await nextRows(sql, recording, start, to);
    const changed: Row[] = [];
    for (const [at, entry] of (await assemble(sql, recording, rows, 'all')).entries()) {
      const row = redactor.redact(entry);
      onRow?.(row);
      if (row.isChanged || row.traits.thirdParty !== rows[at]?.third_party) changed.push(row);
    }
    const end = (rows.at(-1)?.index ?? start + BATCH.entries - 1) + 1;
    const indexes = changed.map(({ entry }) => entry.index);
    for (const table of changed.length > 0 ? ['entries', 'extras', 'messages'] : [])
      await sql`delete from ${sql(table)} where ${ownedBy(sql, recording)} and index >= ${start} and index < ${end} and index = any(${indexes}::int[])`;
    for (const row of changed) live.writer.add(row);
    await live.flush();
    hasChanged ||= changed.length > 0;
    start = end;
  }
  return hasChanged;
}
