import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { root } from '../run.mjs';
import { licenseNotices } from './licenses.mjs';
import { sourceFiles, whenStale } from './stale.mjs';

const dist = join(root, 'dist');
const MIGRATIONS = join('apps', 'api', 'migrations');
const SOURCES = ['apps/api', 'apps/cli', 'packages'];

/** Keep the chunks of earlier builds for this long, because a running service loads chunks lazily. */
const OLD_CHUNK_MS = 60 * 60 * 1000;

export async function buildServer() {
  const inputs = [...SOURCES, 'scripts/build', 'package.json', 'pnpm-lock.yaml', 'tsconfig.json'];
  await whenStale({ name: 'server', inputs, outputs: ['dist/main.js'] }, async () => {
    const { outputFiles, metafile } = await bundle();
    for (const file of sourceFiles(MIGRATIONS)) {
      publish(join(dist, 'migrations', relative(MIGRATIONS, file)), readFileSync(join(root, file)));
    }
    publish(join(dist, 'licenses.md'), licenseNotices(Object.keys(metafile.inputs)));
    publish(join(dist, 'client/harken.mjs'), await clientFile());
    publish(join(dist, 'node-hook.cjs'), await nodeHook());
    // Write the entry points last, so that they never import a chunk that does not exist yet.
    const chunks = outputFiles.filter(({ path }) => isChunk(path));
    for (const { path, contents } of new Set([...chunks, ...outputFiles])) publish(path, contents);
    removeOldChunks();
  });
}

const BUNDLE = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Bundled CommonJS packages still call require for Node's own modules.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
  metafile: true,
  write: false,
  logLevel: 'warning',
};

async function bundle() {
  const { build } = await import('esbuild');
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const workers = sourceFiles('apps/api/src').filter((file) => file.endsWith('.worker.ts'));
  return build({
    ...BUNDLE,
    entryPoints: ['apps/cli/src/main.ts', ...workers].map((file) => ({ in: `./${file}`, out: basename(file, '.ts') })),
    outdir: dist,
    // Put every chunk directly in dist, so that any of them can find the workers, migrations and dashboard from
    // `import.meta.url`.
    chunkNames: 'chunk-[hash]',
    splitting: true,
    external: Object.keys(dependencies),
  });
}

/**
 * Bundles the client commands into the single file that the service serves. It is distributed alone, so it includes its
 * licences.
 */
async function clientFile() {
  const { build } = await import('esbuild');
  const { outputFiles, metafile } = await build({
    ...BUNDLE,
    entryPoints: ['./apps/cli/src/client.ts'],
    minifyWhitespace: true,
  });
  const notices = licenseNotices(Object.keys(metafile.inputs)).split(/\r\n|[\r\n\u2028\u2029]/);
  return `${outputFiles[0].text}\n${notices.map((line) => `// ${line}`).join('\n')}\n`;
}

/**
 * Bundles the script that `harken record` preloads. It is CommonJS, because that can be preloaded in every version of
 * Node.
 */
async function nodeHook() {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    ...BUNDLE,
    entryPoints: ['./apps/cli/src/record/node-hook.ts'],
    format: 'cjs',
    banner: {},
  });
  return outputFiles[0].text;
}

/** Replaces a file atomically, so that a starting service or another build never reads a partial one. */
function publish(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

function isChunk(path) {
  return dirname(path) === dist && basename(path).startsWith('chunk-');
}

function removeOldChunks() {
  for (const path of sourceFiles('dist').map((file) => join(root, file))) {
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (isChunk(path) && Date.now() - written > OLD_CHUNK_MS) rmSync(path, { force: true });
  }
}
