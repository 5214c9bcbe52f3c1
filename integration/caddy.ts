// Runs Caddy with the Caddyfile that we ship, on a loopback port.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Agent, setGlobalDispatcher } from 'undici';
import { vi } from 'vitest';
import { PATIENTLY } from '../apps/api/src/testing/index.ts';

const CADDYFILE = fileURLToPath(new URL('../infra/Caddyfile', import.meta.url));

/**
 * Starts Caddy and returns a function that stops it. This process's `fetch` then trusts only Caddy's certificate
 * authority.
 */
export async function startCaddy(
  folder: string,
  port: number,
  settings: Record<string, string>,
): Promise<() => Promise<unknown>> {
  const caddy = join(process.env.HARKEN_TEST_CADDY ?? '', 'caddy');
  const env = {
    HOME: folder,
    XDG_DATA_HOME: folder,
    HARKEN_DOMAIN: `localhost:${port}`,
    HARKEN_TLS: 'internal',
    ...settings,
  };
  const config = JSON.parse(execFileSync(caddy, ['adapt', '--config', CADDYFILE], { env, encoding: 'utf8' }));
  for (const server of Object.values<{ listen: string[] }>(config.apps.http.servers))
    Object.assign(server, {
      listen: server.listen.map((address) => `127.0.0.1${address}`),
      automatic_https: { disable_redirects: true },
    });
  await writeFile(join(folder, 'caddy.json'), JSON.stringify(config));
  const child = spawn(caddy, ['run', '--config', join(folder, 'caddy.json')], { env, stdio: 'ignore' });
  const closed = once(child, 'close');
  const stop = (): Promise<unknown> => (child.kill('SIGKILL'), closed);
  await vi
    .waitFor(async () => {
      const ca = await readFile(join(folder, 'caddy/pki/authorities/local/root.crt'));
      setGlobalDispatcher(new Agent({ connect: { ca } }));
      await fetch(`https://localhost:${port}/healthz`);
    }, PATIENTLY)
    .catch((error: unknown) => stop().then(() => Promise.reject(error)));
  return stop;
}
