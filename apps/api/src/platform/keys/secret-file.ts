import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MIN_SECRET_LENGTH } from '../settings/variables.ts';
import { randomCode } from './codes.ts';

/** Reads the data directory's secret, generating it the first time. The caller holds the directory. */
export async function loadSecretFile(dataDir: string): Promise<string> {
  const file = path.join(dataDir, 'secret');
  if (!existsSync(file)) {
    // Flushed and then renamed, so that a crash cannot leave keys wrapped under a secret that is gone.
    await writeFile(`${file}.new`, `${randomCode()}\n`, { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
  }
  const secret = (await readFile(file, 'utf8')).trim();
  if (secret.length < MIN_SECRET_LENGTH)
    throw new Error(`${file} is damaged. Restore it from a backup, or set HARKEN_SECRET.`);
  return secret;
}
