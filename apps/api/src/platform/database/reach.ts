// Connects to the database that the settings name. If they name none, it starts the embedded one.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../settings/settings.ts';
import type { Teardown } from '../teardown.ts';
import type { Connection } from './connect.ts';
import { claimDataDir, startEmbeddedPostgres } from './embedded/index.ts';

export interface LocatedDatabase {
  readonly connection: Connection;
  /** Restarts the embedded database. It is absent if this process does not manage the database. */
  readonly restart?: () => Promise<void>;
}

/**
 * The process that holds the data directory stops its Postgres at the end, even if a killed run had started it. With
 * `mayBeGuest`, a process that cannot claim the directory uses the running server and leaves it running.
 */
export async function locateDatabase(
  { databaseUrl, dataDir }: Settings,
  teardown: Teardown,
  mayBeGuest: boolean,
): Promise<LocatedDatabase> {
  if (databaseUrl) return { connection: { url: databaseUrl } };
  const release = await claimDataDir(dataDir).catch((error: unknown) => {
    if (!mayBeGuest) throw error;
  });
  if (release) teardown.add(release);
  let postgres = await startEmbeddedPostgres(dataDir);
  const connection = { ...postgres.connection, disk: postgres.disk };
  if (!release) return { connection };
  teardown.add(() => postgres.stop());
  return {
    connection,
    restart: async () => void (postgres = await startEmbeddedPostgres(dataDir)),
  };
}

/**
 * Throws if there is no database yet. Admin commands call this, so that a wrong data directory does not create an empty
 * one.
 */
export function requireDatabase({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl || existsSync(path.join(dataDir, 'postgres'))) return;
  throw new Error(
    `There is no Harken database in ${dataDir}. Run this with the service's HARKEN_DATA_DIR or DATABASE_URL.`,
  );
}
