import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { handOver } from './account.ts';
import { type Binaries, programPath } from './binaries.ts';
import { type Account, runProgram } from './program.ts';

export const USERNAME = 'harken';
const DRAFT_PREFIX = 'initdb-';

export interface Installation {
  cluster: string;
  binaries: Binaries;
  account: Account | undefined;
}

/** Returns the major version that created the cluster, or undefined if there is no cluster yet. */
export async function clusterMajor(cluster: string): Promise<number | undefined> {
  if (!existsSync(cluster)) return undefined;
  return Number.parseInt(await readFile(join(cluster, 'PG_VERSION'), 'utf8'), 10);
}

/** Creates the cluster under a temporary name and then renames it, so that a crash never leaves an incomplete one. */
export async function createCluster({ cluster, binaries, account }: Installation): Promise<void> {
  const home = dirname(cluster);
  await removeDrafts(home);
  const draft = await mkdtemp(join(home, DRAFT_PREFIX));
  await handOver(draft, account);

  const args = ['-D', draft, '-U', USERNAME, '--encoding=UTF8', '--locale=C', '--auth-local=trust'];
  if (process.platform === 'win32') {
    await writeFile(passwordFile(cluster), randomBytes(32).toString('hex'), { mode: 0o600 });
    args.push('--auth-host=scram-sha-256', `--pwfile=${passwordFile(cluster)}`);
  } else {
    args.push('--auth-host=reject');
  }
  const { ok, output } = await runProgram(programPath(binaries.folder, 'initdb'), args, account);
  if (!ok) throw new Error(`Postgres could not create its database in ${home}:\n${output}`);
  await rename(draft, cluster);
}

/**
 * Gives the cluster back to the Postgres account. A cluster that root restored from a copy belongs to root, and
 * Postgres refuses to open it.
 */
export async function reclaimCluster({ cluster, account }: Installation): Promise<void> {
  if (!account || (await stat(cluster)).uid === account.uid) return;
  const owner = `${account.uid}:${account.gid}`;
  const { ok, output } = await runProgram('chown', ['-R', '-h', owner, cluster]);
  if (!ok) throw new Error(`Could not hand ${cluster} to the account that runs Postgres:\n${output}`);
}

/**
 * Returns the database password on Windows. There Postgres listens on a loopback port, because Windows has no private
 * socket folder.
 */
export async function clusterPassword(cluster: string): Promise<string | undefined> {
  return process.platform === 'win32' ? readFile(passwordFile(cluster), 'utf8') : undefined;
}

function passwordFile(cluster: string): string {
  return join(dirname(cluster), 'password');
}

async function removeDrafts(home: string): Promise<void> {
  for (const name of await readdir(home)) {
    // Retry, because the initdb of a killed run may still be writing there.
    if (name.startsWith(DRAFT_PREFIX)) await rm(join(home, name), { recursive: true, force: true, maxRetries: 5 });
  }
}
