import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, relative } from 'node:path';
import { buildServer } from './build/server.mjs';
import { build, root } from './run.mjs';

build();

const api = `http://127.0.0.1:${process.env.HARKEN_PORT ?? 4280}`;
const SERVICE_PATHS = String.raw`^/((api|oauth|sso|cli|extension|\.well-known)/|connect/[^/]+/answer|mcp|healthz|readyz|metrics)`;
const { createServer } = await import('vite');
const web = await createServer({
  root: join(root, 'apps', 'web'),
  // The object form keeps the Host header, which the service checks against its public address.
  server: { host: '127.0.0.1', proxy: { [SERVICE_PATHS]: { target: api, ws: true } } },
});
await web.listen();

const env = { HARKEN_DATA_DIR: join(root, '.data'), HARKEN_PUBLIC_URL: web.resolvedUrls.local[0], ...process.env };
let service;
let work = Promise.resolve();
let pending;

async function stopService() {
  if (!service || service.exitCode !== null || service.signalCode !== null) return;
  service.kill('SIGTERM');
  await once(service, 'exit');
}

/** Rebuilds and restarts the service. If the build fails, it prints the errors and the old service keeps running. */
async function reload() {
  await buildServer();
  await stopService();
  // Detach the service, so that it gets only our signal and not the terminal's Ctrl-C as well.
  const detached = process.platform !== 'win32';
  service = spawn(process.execPath, [join(root, 'bin', 'harken.mjs'), 'serve'], { env, stdio: 'inherit', detached });
}

function scheduleReload() {
  clearTimeout(pending);
  pending = setTimeout(() => {
    work = work.then(reload).catch((error) => console.error(`Not reloaded: ${error.message}`));
  }, 100);
}

web.watcher.add(['apps/api', 'apps/cli', 'packages'].map((folder) => join(root, folder)));
web.watcher.on('all', (_event, path) => {
  if (/^(apps.(api|cli)|packages)\b.*(?<!\.test)\.(ts|sql)$/.test(relative(root, path))) scheduleReload();
});
scheduleReload();

// Remove vite's own handler, which would exit before the service has stopped its database.
process.removeAllListeners('SIGTERM');
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
  process.on(signal, () => {
    work = work.then(stopService).then(() => process.exit(0));
  });
}
