import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { type EmbeddedPostgres, startEmbeddedPostgres } from './index.ts';
import { isAlive, readPostmaster } from './postmaster.ts';

let scratch: string;
let dataDir: string;
let servers: EmbeddedPostgres[];

beforeEach(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'harken-embedded-'));
  await chmod(scratch, 0o711);
  dataDir = join(scratch, 'not', "yet o'there");
  servers = [];
});

afterEach(async () => {
  vi.unstubAllEnvs();
  for (const server of servers) await server.stop();
  await rm(scratch, { recursive: true, force: true });
});

const cluster = () => join(dataDir, 'postgres', 'cluster');

async function start() {
  const server = await startEmbeddedPostgres(dataDir);
  servers.push(server);
  return server;
}

async function query(server: EmbeddedPostgres, text: string, parameters: string[] = []) {
  const sql = postgres({ ...server.connection, max: 1 });
  try {
    return [...(await sql.unsafe(text, parameters))];
  } finally {
    await sql.end();
  }
}

async function postmaster() {
  const found = await readPostmaster(cluster());
  if (!found) throw new Error('The cluster has no pid file.');
  return found;
}

test('makes a private, durable UTF8 cluster whatever the environment, and reopens it', async () => {
  vi.stubEnv('LANG', 'no_SUCH.locale');
  vi.stubEnv('PGOPTIONS', '-c fsync=off');
  const first = await start();
  vi.unstubAllEnvs();
  const settings = "select current_setting('server_encoding') a, current_setting('fsync') b, inet_server_addr() c";
  expect(await query(first, settings)).toEqual([{ a: 'UTF8', b: 'on', c: null }]);
  expect(await query(first, 'show listen_addresses')).toEqual([{ listen_addresses: '' }]);
  const socketFolder = await stat(first.connection.host);
  expect(socketFolder.mode & 0o777).toBe(0o700);
  expect(socketFolder.uid).not.toBe(0);
  await query(first, "create table kept as select 'é' as letter");

  const running = await postmaster();
  expect(await isAlive(running)).toBe(true);
  await first.stop();
  expect(await isAlive(running)).toBe(false);

  const second = await start();
  await first.stop();
  expect(second.adopted).toBe(false);
  expect(await query(second, 'table kept')).toEqual([{ letter: 'é' }]);
});

test('of two starts at once, one adopts the server of the other', async () => {
  const [a, b] = await Promise.all([start(), start()]);
  expect(a.adopted).not.toBe(b.adopted);
  expect(a.connection).toEqual(b.connection);
  const running = await postmaster();
  await (a.adopted ? a : b).stop();
  expect(await isAlive(running)).toBe(false);
});

test('recovers from a killed server whose pid now belongs to another process', async () => {
  await query(await start(), 'create table kept as select 1 as n');
  process.kill((await postmaster()).pid, 'SIGKILL');
  const pidFile = join(cluster(), 'postmaster.pid');
  await writeFile(pidFile, (await readFile(pidFile, 'utf8')).replace(/^\d+/, String(process.pid)));
  await expect.poll(() => query(servers[0]!, 'select 1').catch(() => 'down'), { timeout: 30_000 }).toBe('down');

  const server = await start();
  expect(server.adopted).toBe(false);
  expect(await query(server, 'table kept')).toEqual([{ n: 1 }]);
});

test('discards a half-finished initdb and keeps the files of the service', async () => {
  await mkdir(join(dataDir, 'postgres', 'initdb-killed'), { recursive: true });
  await writeFile(join(dataDir, 'postgres', 'initdb-killed', 'PG_VERSION'), '15\n');
  await writeFile(join(dataDir, 'secret'), 'kept');
  expect(await query(await start(), 'select 1 as n')).toEqual([{ n: 1 }]);
  expect(await readdir(join(dataDir, 'postgres'))).not.toContain('initdb-killed');
  expect(await readFile(join(dataDir, 'secret'), 'utf8')).toBe('kept');
});

test('a path too long for a socket gets a private folder elsewhere, and a lost one is replaced', async () => {
  dataDir = join(scratch, 'long'.repeat(40));
  const first = await start();
  expect((await stat(first.connection.host)).mode & 0o777).toBe(0o700);
  expect((await start()).connection).toEqual(first.connection);

  await rm(first.connection.host, { recursive: true });
  const second = await start();
  expect(await query(second, 'select 1 as n')).toEqual([{ n: 1 }]);
  await second.stop();
  expect(existsSync(second.connection.host)).toBe(false);
});

test('the log holds no statement, parameter or copied row', async () => {
  const server = await start();
  await query(server, 'create table numbers (n int)');
  await expect(query(server, "select 'hunter2'::int")).rejects.toThrow('hunter2');
  await expect(query(server, 'select $1::text::int', ['hunter2'])).rejects.toThrow('hunter2');
  await expect(query(server, "copy numbers from program 'echo hunter2'")).rejects.toThrow('hunter2');
  await server.stop();
  const log = await readFile(join(cluster(), 'server.log'), 'utf8');
  expect(log).toContain('ready to accept connections');
  expect(log).not.toMatch(/hunter2|numbers/);
});

test('names the version that a cluster needs', async () => {
  await mkdir(cluster(), { recursive: true });
  await writeFile(join(cluster(), 'PG_VERSION'), '99\n');
  await expect(start()).rejects.toThrow('Install Postgres 99');
});

test('refuses a path that a shell would rewrite', async () => {
  dataDir = join(scratch, '$HOME');
  await expect(start()).rejects.toThrow('Choose a HARKEN_DATA_DIR without');
});

test('a private parent folder stops root with the reason, and nobody else', async () => {
  await chmod(scratch, 0o700);
  const outcome = await start().then(() => 'started', String);
  expect(outcome).toMatch(process.getuid?.() === 0 ? /cannot reach .* HARKEN_DATA_DIR/ : /^started$/);
});
