import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Disk } from '../connect.ts';
import { diskOf, isFull } from '../disk.ts';
import { admitAccount, chooseAccount, makeDataDir } from './account.ts';
import { findBinaries, machineFolders } from './binaries.ts';
import { clusterMajor, clusterPassword, createCluster, reclaimCluster, USERNAME } from './cluster.ts';
import { acquireLock } from './lock.ts';
import { findPostmaster, START_TIMEOUT_SECONDS } from './postmaster.ts';
import { startServer, stopServer } from './server.ts';

export { claimDataDir } from './lock.ts';

export interface EmbeddedPostgres {
  /** Options for the `postgres` package. */
  connection: { host: string; port: number; username: string; database: string; password?: string };
  readonly disk: Disk;
  /** Whether the server was already running, because a killed run left it behind or a running service is using it. */
  adopted: boolean;
  /** Stops the server, even one that was already running. A command that runs beside the service must not call this. */
  stop(): Promise<void>;
}

/**
 * Starts the Postgres in a data directory, and creates it on first use. If it is already running, the running server is
 * used.
 */
export async function startEmbeddedPostgres(dataDir: string): Promise<EmbeddedPostgres> {
  const root = resolve(dataDir);
  // pg_ctl puts the path between double quotes in a shell command without escaping it.
  if (process.platform !== 'win32' && /["$`\\\n]/.test(root)) {
    throw new Error(`Postgres cannot start in ${root}. Choose a HARKEN_DATA_DIR without ", $, \` or \\ in its path.`);
  }
  await makeDataDir(root);
  const home = join(root, 'postgres');
  await mkdir(home, { recursive: true, mode: 0o700 });

  const release = await acquireLock(home, 'start.lock', START_TIMEOUT_SECONDS * 1000);
  if (!release) throw new Error(`Another Harken process is stuck starting the database in ${home}. Stop it first.`);
  try {
    return await open(root, home);
  } catch (error) {
    if (!(await isFull(diskOf(join(home, 'cluster'))))) throw error;
    throw new Error(`Postgres cannot start, because the disk of ${root} is full. Free at least 100 MB there.`, {
      cause: error,
    });
  } finally {
    await release();
  }
}

async function open(dataDir: string, home: string): Promise<EmbeddedPostgres> {
  const cluster = join(home, 'cluster');
  const account = await chooseAccount(cluster);
  if (account) await admitAccount(account, dataDir, home);

  const major = await clusterMajor(cluster);
  const binaries = await findBinaries({ folders: await machineFolders(), home, account, major });
  const installation = { cluster, binaries, account };
  await (major === undefined ? createCluster(installation) : reclaimCluster(installation));

  const running = await findPostmaster(cluster);
  const postmaster = running ?? (await startServer(installation));
  const password = await clusterPassword(cluster);
  const { host, port } = postmaster;
  return {
    connection: { host, port, username: USERNAME, database: 'postgres', ...(password && { password }) },
    disk: diskOf(cluster),
    adopted: running !== undefined,
    stop: () => stopServer(installation, postmaster),
  };
}
