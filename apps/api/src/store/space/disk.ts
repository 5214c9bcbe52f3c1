// Refuses traffic before the embedded database's disk is full.
//
// Postgres does not give the space of deleted rows back to the disk. It reuses that space, once a vacuum has found it.
// So when the disk is low, traffic is still stored if it fits into the tables as they are, and refused if they grow.
import { onlyRow } from '../../platform/database/columns.ts';
import type { Disk } from '../../platform/database/connect.ts';
import { diskNearlyFull, roomOn } from '../../platform/database/disk.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Services } from '../../platform/services.ts';
import { OWNED_TABLES } from '../scope.ts';

/** Traffic counts as fitting if the tables grow by less than this share of it. */
const ALLOWED_GROWTH = 0.05;

/** Lets new rows use the space of deleted ones, and gives the space of a refused upload back to the disk. */
export async function reclaimSpace({ sql, connection }: Services): Promise<void> {
  await sql.unsafe(`vacuum (skip_locked) ${OWNED_TABLES.join()}`);
  // A checkpoint removes the part of the log that exceeds its current limit.
  if (connection.disk) await sql`checkpoint`;
}

/** Refuses traffic before it is read, if even reclaiming space leaves too little. */
export async function requireDiskSpace(services: Services): Promise<void> {
  const { disk } = services.connection;
  if (!disk || (await roomOn(disk)) >= disk.reserveBytes) return;
  await reclaimSpace(services);
  if ((await roomOn(disk)) < disk.floorBytes) throw diskNearlyFull();
}

async function sizeOfTables(sql: Transaction): Promise<number> {
  const rows = await sql<{ bytes: number }[]>`
    select sum(pg_relation_size(oid) + coalesce(pg_relation_size(nullif(reltoastrelid, 0)), 0))::float8 as bytes
    from pg_class where oid = any(${OWNED_TABLES}::text[]::regclass[])
  `;
  return onlyRow(rows).bytes;
}

/** Runs `write`, which stores about `bytes` of traffic, or throws so that its transaction is rolled back. */
export type DiskGuard = <Result>(bytes: number, write: () => Promise<Result>) => Promise<Result>;

export function guardDisk(sql: Transaction, disk: Disk | undefined): DiskGuard {
  let sizeWhenLow: number | undefined;
  let writtenSince = 0;
  return async (bytes, write) => {
    if (!disk) return write();
    const roomAfter = (await roomOn(disk)) - bytes;
    if (roomAfter >= disk.reserveBytes) return write();
    if (roomAfter < disk.floorBytes) throw diskNearlyFull();
    sizeWhenLow ??= await sizeOfTables(sql);
    writtenSince += bytes;
    const result = await write();
    const hasGrown = (await sizeOfTables(sql)) - sizeWhenLow > writtenSince * ALLOWED_GROWTH;
    if (hasGrown && (await roomOn(disk)) < disk.reserveBytes) throw diskNearlyFull();
    return result;
  };
}
