// Runs Caddy with the Caddyfile that we ship, on loopback ports.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Agent, setGlobalDispatcher } from 'undici';
import { vi } from 'vitest';
import { PATIENTLY } from '../apps/api/src/testing/index.ts';

const CADDYFILE = fileURLToPath(new URL('../infra/Caddyfile', import.meta.url));

/**
 * Starts Caddy for `localhost`, with `ports` in place of 80 and 443, and returns a function that stops it. This
 * process's `fetch` then trusts only Caddy's certificate authority.
 */
export async function startCaddy(
  folder: string,
  ports: { http: number; https: number },
  settings: Record<string, string>,
): Promise<() => Promise<unknown>> {
  const caddy = join(process.env.HARKEN_TEST_CADDY ?? '', 'caddy');
  const env = { HOME: folder, XDG_DATA_HOME: folder, HARKEN_DOMAIN: 'localhost', HARKEN_TLS: 'internal', ...settings };
  const options = ['default_bind 127.0.0.1', `http_port ${ports.http}`, `https_port ${ports.https}`];
  const config = join(folder, 'Caddyfile');
  await writeFile(config, (await readFile(CADDYFILE, 'utf8')).replace('{\n', `{\n${options.join('\n')}\n`));
  const child = spawn(caddy, ['run', '--config', config], { env, stdio: 'ignore' });
  const closed = once(child, 'close');
  const stop = (): Promise<unknown> => (child.kill('SIGKILL'), closed);
  await vi
    .waitFor(async () => {
      const ca = await readFile(join(folder, 'caddy/pki/authorities/local/root.crt'));
      setGlobalDispatcher(new Agent({ connect: { ca } }));
      await fetch(`https://localhost:${ports.https}/healthz`);
    }, PATIENTLY)
    .catch((error: unknown) => stop().then(() => Promise.reject(error)));
  return stop;
}
