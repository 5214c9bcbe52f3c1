// Runs the built `harken serve` on loopback, with a new database.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { createTestDatabase, databaseUrl } from '../apps/api/src/testing/database.ts';
import { reservePort } from '../apps/api/src/testing/ports.ts';

const COMMAND = fileURLToPath(new URL('../bin/harken.mjs', import.meta.url));

export interface Service {
  readonly url: string;
  readonly setupUrl: string;
  readonly stop: () => Promise<void>;
}

async function announcement(output: NodeJS.ReadableStream): Promise<{ url: string; setupUrl: string } | undefined> {
  let text = '';
  for await (const line of createInterface(output)) {
    text += line;
    if (line.endsWith('}')) return JSON.parse(text);
  }
  return undefined;
}

export async function serve(pathPrefix: string, more: Record<string, string> = {}): Promise<Service> {
  const { port, release } = await reservePort();
  const dataDir = await mkdtemp(join(tmpdir(), 'harken-e2e-'));
  const env = {
    PATH: process.env.PATH,
    DATABASE_URL: databaseUrl(await createTestDatabase()),
    HARKEN_SECRET: 'a made-up secret that is long enough for the tests',
    HARKEN_PROXY_PORT: 'off',
    HARKEN_MOCK_PORT: 'off',
    ...more,
    HARKEN_DATA_DIR: dataDir,
    HARKEN_PORT: String(port),
    HARKEN_PUBLIC_URL: `http://127.0.0.1:${port}${pathPrefix}`,
  };
  await release();
  const child = spawn(process.execPath, [COMMAND, 'serve', '--json'], { env });
  const closed = once(child, 'close');
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const stop = async (): Promise<void> => {
    child.kill('SIGTERM');
    await closed;
    await rm(dataDir, { recursive: true, force: true });
  };
  const started = await announcement(child.stdout);
  child.stdout.resume();
  if (started) return { ...started, stop };
  await stop();
  throw new Error(`harken serve ended before it was ready:\n${log}`);
}
