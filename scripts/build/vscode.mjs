import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../run.mjs';
import { licenseNotices } from './licenses.mjs';
import { whenStale } from './stale.mjs';

const source = join(root, 'apps', 'vscode');
const VSIX = 'dist/harken.vsix';

const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/**
 * Builds the extension's manifest. Its name cannot have an npm scope, and it lists no dependencies because they are
 * bundled.
 */
function manifest() {
  const { private: _private, type: _type, dependencies: _used, devDependencies: _tools, ...own } = manifestIn(source);
  const { name, version, license } = manifestIn(root);
  const files = ['extension.js', 'media', 'LICENSE', 'licenses.md'];
  return { ...own, name, version, license, main: './extension.js', files };
}

async function assemble(folder) {
  const { build } = await import('esbuild');
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ['./apps/vscode/src/extension.ts'],
    outfile: join(folder, 'extension.js'),
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    minifyWhitespace: true,
    metafile: true,
    logLevel: 'warning',
  });
  writeFileSync(join(folder, 'licenses.md'), licenseNotices(Object.keys(metafile.inputs)));
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest(), null, 2));
  for (const name of ['README.md', 'media']) cpSync(join(source, name), join(folder, name), { recursive: true });
  cpSync(join(root, 'LICENSE'), join(folder, 'LICENSE'));
}

export async function buildVscode() {
  const inputs = ['apps/vscode', 'packages', 'scripts/build', 'LICENSE', 'package.json', 'pnpm-lock.yaml'];
  await whenStale({ name: 'vscode', inputs, outputs: [VSIX] }, async () => {
    const { createVSIX } = createRequire(join(source, 'package.json'))('@vscode/vsce');
    const cwd = mkdtempSync(join(tmpdir(), 'harken-vsix-'));
    try {
      await assemble(cwd);
      mkdirSync(join(root, 'dist'), { recursive: true });
      await createVSIX({ cwd, packagePath: join(root, VSIX), dependencies: false, allowMissingRepository: true });
    } finally {
      rmSync(cwd, { recursive: true, force: true });
    }
  });
}
