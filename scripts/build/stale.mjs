import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../run.mjs';

/** Lists the files at or under these paths, relative to the checkout. Tests and dependencies are left out. */
export function sourceFiles(...paths) {
  return paths.flatMap((path) => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats ? [path] : [];
    const names = readdirSync(join(root, path)).filter((name) => !/^node_modules$|\.test\.tsx?$/.test(name));
    return sourceFiles(...names.sort().map((name) => join(path, name)));
  });
}

/** Runs a build step, unless its outputs exist and its inputs have not changed since it last succeeded. */
export async function whenStale({ name, inputs, outputs }, step) {
  const hash = createHash('sha256');
  for (const file of sourceFiles(...inputs)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  const fingerprint = hash.digest('hex');

  const stamp = join(root, 'node_modules', '.cache', 'harken', name);
  const built = outputs.every((output) => existsSync(join(root, output)));
  if (built && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;

  await step();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}
