import type { Transaction } from '../../platform/database/transaction.ts';
import { RECORDINGS_CHANNEL } from '../captures/channel.ts';
import type { CaptureKeys } from '../scope.ts';
import { OWNED_TABLES, ownedBy } from '../scope.ts';

export async function deleteCaptureRows(sql: Transaction, capture: CaptureKeys): Promise<void> {
  // Delete this row first. Its lock makes a second deletion of the same capture wait.
  await sql`delete from captures where key = ${capture.key}`;
  for (const table of OWNED_TABLES) await sql`delete from ${sql(table)} where ${ownedBy(sql, capture)}`;
  // If it was an open recording, this tells its recorders to stop.
  await sql`select pg_notify(${RECORDINGS_CHANNEL}, ${String(capture.key)})`;
}
