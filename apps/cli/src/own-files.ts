// Reads and writes the small JSON files in which the command keeps its credentials and state.
import { randomUUID } from 'node:crypto';
import { link, readFile, rename, rm, writeFile } from 'node:fs/promises';
import type { z } from 'zod';

/** Returns undefined if the file is missing or damaged. */
export async function readOwnFile<Shape extends z.ZodType>(
  file: string,
  shape: Shape,
): Promise<z.output<Shape> | undefined> {
  try {
    return shape.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch {
    return undefined;
  }
}

export async function writeOwnFile(file: string, value: object, { keepExisting = false } = {}): Promise<void> {
  // Write a new file and move it into place. Overwriting would keep the old permissions, and a reader could see a
  // partial file.
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flag: 'wx' });
  if (!keepExisting) return rename(draft, file);
  await link(draft, file).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
  await rm(draft);
}
