import { chmod, chown, mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type Account, runProgram } from './program.ts';

const ACCOUNT_NAMES = ['harken', 'postgres', 'nobody'];

/**
 * Chooses the operating system account that runs Postgres. Unless Harken runs as root, this is undefined, meaning the
 * current user. As root, it prefers the owner of an existing cluster.
 */
export async function chooseAccount(cluster: string): Promise<Account | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const owner = await stat(cluster).catch(() => undefined);
  if (owner && owner.uid !== 0) return { uid: owner.uid, gid: owner.gid };
  for (const name of ACCOUNT_NAMES) {
    const [uid, gid] = await Promise.all([runProgram('id', ['-u', name]), runProgram('id', ['-g', name])]);
    if (uid.ok && gid.ok) return { uid: Number(uid.output), gid: Number(gid.output) };
  }
  throw new Error(
    `Postgres does not run as root, and this machine has no account named ${ACCOUNT_NAMES.join(', ')}. ` +
      'Create one, run Harken as an ordinary user, or set DATABASE_URL.',
  );
}

/**
 * Creates the data directory as private. Its parents get normal permissions, because a private parent would lock out
 * the account that runs Postgres.
 */
export async function makeDataDir(dataDir: string): Promise<void> {
  await mkdir(dirname(dataDir), { recursive: true });
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
}

/**
 * Lets the account enter the data directory without being able to list it. Harken does not change the permissions of
 * parent folders, so it fails if one of them is private.
 */
export async function admitAccount(account: Account, dataDir: string, home: string): Promise<void> {
  for (const folder of [dataDir, home]) await chmod(folder, (await stat(folder)).mode | 0o011);
  const { ok } = await runProgram('/bin/sh', ['-c', 'cd "$1"', 'sh', home], account);
  if (ok) return;
  throw new Error(
    `Postgres does not run as root, and its account (uid ${account.uid}) cannot reach ${dataDir} because a folder ` +
      'above it is private. Set HARKEN_DATA_DIR to a place such as /var/lib/harken, or run Harken as an ordinary user.',
  );
}

/** Makes a folder private to the account that runs Postgres. */
export async function handOver(folder: string, account: Account | undefined): Promise<void> {
  await chmod(folder, 0o700);
  if (account) await chown(folder, account.uid, account.gid);
}
