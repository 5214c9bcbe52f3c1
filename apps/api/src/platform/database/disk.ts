// Watches the disk of the embedded database. Postgres stops if it cannot write its log (WAL), and then nothing can be
// read or deleted, so some of the disk is always kept free.
import { readdir, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { ApiError } from '../api-error.ts';
import type { Disk, Sql } from './connect.ts';

const MIB = 2 ** 20;
const SEGMENT_BYTES = 16 * MIB;
const [SMALLEST_LOG, LARGEST_LOG] = [2 * SEGMENT_BYTES, 2048 * MIB];
/** `max_wal_size` is a soft limit. Under load, the smallest log was seen to reach twice its size. */
const LOG_ALLOWANCE = 3 * SMALLEST_LOG;

export function diskOf(cluster: string): Disk {
  return { cluster, reserveBytes: 64 * MIB, floorBytes: 32 * MIB };
}

async function measure({ cluster }: Disk): Promise<{ free: number; log: number }> {
  const [{ bavail, bsize }, files] = await Promise.all([statfs(cluster), readdir(join(cluster, 'pg_wal'))]);
  return { free: bavail * bsize, log: files.filter((name) => /^[\dA-F]{24}$/.test(name)).length * SEGMENT_BYTES };
}

/** Returns the free bytes, without those that the log may still need. */
export async function roomOn(disk: Disk): Promise<number> {
  const { free, log } = await measure(disk);
  return free - Math.max(LOG_ALLOWANCE - log, 0);
}

/** Returns whether a lack of space is a likely reason why Postgres has stopped. */
export async function isFull(disk: Disk): Promise<boolean> {
  return measure(disk).then(
    ({ free }) => free < 2 * SEGMENT_BYTES,
    () => false,
  );
}

export function diskNearlyFull(): ApiError {
  return new ApiError(
    507,
    'disk_full',
    "The database's disk is nearly full, so nothing was stored. Delete captures, whose space new ones can then use, or have an admin add space.",
  );
}

/**
 * Returns a task that keeps the log within a sixteenth of the free space. A large log makes uploads faster, but even
 * deleting fills it.
 */
export function logSizer(sql: Sql, disk: Disk): () => Promise<void> {
  let current: number | undefined;
  return async () => {
    const { free, log } = await measure(disk);
    const size = Math.min(Math.max(2 ** Math.floor(Math.log2((free + log) / 16)), SMALLEST_LOG), LARGEST_LOG);
    if (size === current) return;
    await sql.unsafe(`alter system set max_wal_size = '${size / MIB}MB'`);
    await sql`select pg_reload_conf()`;
    current = size;
  };
}
