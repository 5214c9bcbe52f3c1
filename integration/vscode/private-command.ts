// Wraps the built `harken` in a script that logs each run, and keeps its private services in a temporary folder.
import { chmod, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../bin/harken.mjs', import.meta.url));

export interface PrivateCommand {
  /** The script's path. The file does not exist until `install` is called. */
  readonly path: string;
  readonly install: () => Promise<void>;
  /** Returns the arguments of each run so far. */
  readonly runs: () => Promise<string[]>;
  readonly isServing: () => Promise<boolean>;
  readonly remove: () => Promise<void>;
}

export async function preparePrivateCommand(): Promise<PrivateCommand> {
  const folder = await mkdtemp(join(tmpdir(), 'harken-private-'));
  // When tests run as root, Postgres runs as another user, who must be able to enter this folder.
  await chmod(folder, 0o711);
  const path = join(folder, 'harken');
  const script = `echo "$*" >> "$0.log"\nHARKEN_DATA_DIR='${folder}/data' exec '${process.execPath}' '${COMMAND}' "$@"`;
  return {
    path,
    install: () => writeFile(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 }),
    runs: async () => (await readFile(`${path}.log`, 'utf8')).trim().split('\n'),
    isServing: async () =>
      (await readdir(folder, { recursive: true })).some((name) => /(postmaster\.pid|serve\.lock)$/.test(name)),
    remove: () => rm(folder, { recursive: true, force: true, maxRetries: 10 }),
  };
}
