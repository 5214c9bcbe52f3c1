import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';
import { unpackBinaries } from './packaged.ts';
import { type Account, runProgram } from './program.ts';

const OLDEST_MAJOR = 15;

/** Folders that hold one Postgres installation per version, whose programs are not on the PATH. */
const VERSIONED_INSTALLS: [parent: string, name: RegExp][] = [
  ['/usr/lib/postgresql', /^\d+$/],
  ['/usr', /^pgsql-\d+$/],
  ['/opt/homebrew/opt', /^postgresql(@\d+)?$/],
  ['/usr/local/opt', /^postgresql(@\d+)?$/],
  ['/home/linuxbrew/.linuxbrew/opt', /^postgresql(@\d+)?$/],
  ['C:\\Program Files\\PostgreSQL', /^\d+$/],
];

export interface Binaries {
  folder: string;
  major: number;
}

export interface BinariesRequest {
  /** The folders in which to look for an installed Postgres. */
  folders: string[];
  /** The folder into which the optional npm package's binaries are copied, if no installed version is suitable. */
  home: string;
  account: Account | undefined;
  /** The major version that created the existing cluster. No other version can open it. */
  major: number | undefined;
}

export function programPath(folder: string, name: 'initdb' | 'pg_ctl' | 'postgres'): string {
  return join(folder, process.platform === 'win32' ? `${name}.exe` : name);
}

export async function machineFolders(): Promise<string[]> {
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  for (const [parent, pattern] of VERSIONED_INSTALLS) {
    const names = await readdir(parent).catch(() => []);
    folders.push(...names.filter((name) => pattern.test(name)).map((name) => join(parent, name, 'bin')));
  }
  return [...new Set(folders)];
}

/**
 * Finds the Postgres to run. The newest installed version is preferred to the optional npm package, because it gets
 * security updates.
 */
export async function findBinaries({ folders, home, account, major }: BinariesRequest): Promise<Binaries> {
  const fits = (found: Binaries | undefined): found is Binaries =>
    found !== undefined && (major === undefined ? found.major >= OLDEST_MAJOR : found.major === major);

  const installed = await Promise.all(folders.map((folder) => probe(folder, account)));
  const [newest] = installed.filter(fits).sort((a, b) => b.major - a.major);
  if (newest) return newest;

  const unpacked = await unpackBinaries(home, major);
  const packaged = unpacked === undefined ? undefined : await probe(unpacked, account);
  if (fits(packaged)) return packaged;

  throw new Error(
    major === undefined
      ? `No Postgres ${OLDEST_MAJOR} or newer runs on this machine. Install one (apt install postgresql, ` +
          'brew install postgresql), or set DATABASE_URL.'
      : `The database in ${home} was made by Postgres ${major}, and only that version can open it. ` +
          `Install Postgres ${major}, or put its bin folder on the PATH.`,
  );
}

/**
 * Asks an installation for its version. It runs as the Postgres account, which may be unable to reach an installation
 * under root's home.
 */
async function probe(folder: string, account: Account | undefined): Promise<Binaries | undefined> {
  if (!existsSync(programPath(folder, 'initdb')) || !existsSync(programPath(folder, 'pg_ctl'))) return undefined;
  const { ok, output } = await runProgram(programPath(folder, 'postgres'), ['--version'], account);
  const major = /\(PostgreSQL\) (\d+)/.exec(output)?.[1];
  return ok && major ? { folder, major: Number(major) } : undefined;
}
