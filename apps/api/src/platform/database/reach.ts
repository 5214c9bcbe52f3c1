// Finds the database that the settings name, and starts the embedded one where they name none.
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../settings/settings.ts';
import type { Teardown } from '../teardown.ts';
import type { Connection } from './connect.ts';
import { claimDataDir, startEmbeddedPostgres } from './embedded/index.ts';

export interface Reached {
  readonly connection: Connection;
  /** Starts it again, if it is ours to run. */
  readonly revive?: () => Promise<void>;
}

/** Whoever holds the data directory stops its Postgres, also one that a killed run left. A guest leaves it running. */
export async function reachDatabase(
  { databaseUrl, dataDir }: Settings,
  teardown: Teardown,
  mayBeGuest: boolean,
): Promise<Reached> {
  if (databaseUrl) return { connection: { url: databaseUrl } };
  const release = await claimDataDir(dataDir).catch((error: unknown) => {
    if (!mayBeGuest) throw error;
  });
  if (release) teardown.add(release);
  let postgres = await startEmbeddedPostgres(dataDir);
  if (!release) return { connection: postgres.connection };
  teardown.add(() => postgres.stop());
  return {
    connection: postgres.connection,
    revive: async () => void (postgres = await startEmbeddedPostgres(dataDir)),
  };
}

/** For a command that must not make a new, empty one by mistake. */
export function requireDatabase({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl || existsSync(path.join(dataDir, 'postgres'))) return;
  throw new Error(
    `There is no Harken database in ${dataDir}. Run this with the service's HARKEN_DATA_DIR or DATABASE_URL.`,
  );
}
