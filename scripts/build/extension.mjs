import { cpSync, createWriteStream, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { root } from '../run.mjs';
import { licenseNotices } from './licenses.mjs';
import { whenStale } from './stale.mjs';

const source = join(root, 'apps', 'extension');
const output = join(root, 'dist', 'extension');

const SHARED = { popup: 'popup/popup.tsx', picker: 'page/picker.ts' };
const BROWSERS = {
  chrome: { entries: { ...SHARED, background: 'chrome/background.ts' }, define: {} },
  firefox: {
    entries: { ...SHARED, background: 'firefox/background.ts', hooks: 'firefox/hooks.ts', relay: 'firefox/relay.ts' },
    // In Firefox, only the `browser` namespace returns promises.
    define: { chrome: 'browser', 'chrome.action': 'browser.browserAction' },
  },
};

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

async function assemble(name, { entries, define }) {
  const { build } = await import('esbuild');
  const folder = join(output, name);
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: Object.entries(entries).map(([out, file]) => ({ out, in: join(source, 'src', file) })),
    outdir: folder,
    bundle: true,
    format: 'iife',
    target: 'es2023',
    define: { ...define, 'process.env.NODE_ENV': '"production"' },
    minifyWhitespace: true,
    metafile: true,
    logLevel: 'warning',
  });
  const manifest = {
    ...readJson(source, 'manifests', `${name}.json`),
    version: readJson(root, 'package.json').version,
  };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest, null, 2));
  writeFileSync(join(folder, 'licenses.md'), licenseNotices(Object.keys(metafile.inputs)));
  for (const file of ['popup.html', 'popup.css', 'icon.png'])
    cpSync(join(source, 'src', 'popup', file), join(folder, file));

  const zip = new (createRequire(join(source, 'package.json'))('yazl').ZipFile)();
  for (const file of readdirSync(folder)) zip.addFile(join(folder, file), file);
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(join(output, `harken-${name}.zip`)));
}

export async function buildExtension() {
  const inputs = ['apps/extension', 'packages', 'scripts/build', 'package.json', 'pnpm-lock.yaml'];
  const outputs = Object.keys(BROWSERS).map((name) => `dist/extension/harken-${name}.zip`);
  await whenStale({ name: 'extension', inputs, outputs }, async () => {
    rmSync(output, { recursive: true, force: true });
    for (const [name, browser] of Object.entries(BROWSERS)) await assemble(name, browser);
  });
}
