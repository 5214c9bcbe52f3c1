import { existsSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { MIN_SECRET_LENGTH } from '../settings/variables.ts';
import { randomCode } from './codes.ts';

/**
 * Reads the secret file in the data directory, and generates it on first use. The caller must have claimed the
 * directory.
 */
export async function loadSecretFile(dataDir: string): Promise<string> {
  const file = path.join(dataDir, 'secret');
  if (!existsSync(file)) {
    // Flush the file and then rename it, so that a crash cannot leave keys encrypted with a secret that was never
    // saved.
    await writeFile(`${file}.new`, `${randomCode()}\n`, { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
  }
  const secret = (await readFile(file, 'utf8')).trim();
  if (secret.length < MIN_SECRET_LENGTH)
    throw new Error(`${file} is damaged. Restore it from a backup, or set HARKEN_SECRET.`);
  return secret;
}
