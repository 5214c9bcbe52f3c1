import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from '../run.mjs';
import { whenStale } from './stale.mjs';

/** Writes a gzipped copy of each file, so that the service does not have to compress anything itself. */
async function compress(folder) {
  for (const name of await readdir(folder))
    await writeFile(join(folder, `${name}.gz`), gzipSync(await readFile(join(folder, name)), { level: 9 }));
}

export async function buildWeb() {
  const inputs = ['apps/web', 'packages', 'scripts/build', 'pnpm-lock.yaml', 'tsconfig.json'];
  await whenStale({ name: 'web', inputs, outputs: ['dist/web/index.html'] }, async () => {
    // With any other value, such as a test runner's, vite would bundle React's development build.
    process.env.NODE_ENV = 'production';
    const { build } = await import('vite');
    await build({
      root: join(root, 'apps', 'web'),
      logLevel: 'warn',
      build: { outDir: join(root, 'dist', 'web'), emptyOutDir: true, license: { fileName: 'licenses.md' } },
    });
    await compress(join(root, 'dist', 'web', 'assets'));
  });
}
