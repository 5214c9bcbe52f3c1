import { once } from 'node:events';
import { mkdir, readFile, rename, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { handOver } from './account.ts';
import { programPath } from './binaries.ts';
import type { Installation } from './cluster.ts';
import { isAlive, type Postmaster, readPostmaster, START_TIMEOUT_SECONDS, socketPath } from './postmaster.ts';
import { type Outcome, runProgram } from './program.ts';
import { serverSettings } from './settings.ts';
import { fitsSocket, makeShortFolder, SHORT_FOLDER_PREFIX } from './sockets.ts';

/** The server does not listen on TCP, so this number only appears in the socket's file name. */
const SOCKET_PORT = 5432;
const START_ATTEMPTS = 50;

/** Starts a cluster whose server is known not to be running. */
export async function startServer(installation: Installation): Promise<Postmaster> {
  const { cluster } = installation;
  await removeShortFolder((await readPostmaster(cluster))?.host);
  await rm(join(cluster, 'postmaster.pid'), { force: true });

  const listener = process.platform === 'win32' ? await loopbackListener() : await socketListener(installation);
  const settings = { ...(await serverSettings(installation)), ...listener.settings };
  const options = Object.entries(settings).map(([name, value]) => `-c ${name}=${quote(value)}`);
  const log = join(cluster, 'server.log');

  for (let attempt = 1; ; attempt++) {
    await rename(log, `${log}.old`).catch(() => undefined);
    const { ok, output } = await pgCtl(installation, ['start', '-l', log, '-o', options.join(' ')]);
    const postmaster = ok ? await readPostmaster(cluster) : undefined;
    if (postmaster) return postmaster;

    const reason = await readFile(log, 'utf8').catch(() => output);
    // After a server is killed, its child processes hold its shared memory for a moment. A new server cannot start
    // until they exit, so retry.
    if (attempt === START_ATTEMPTS || !/shared memory block .* is still in use/.test(reason)) {
      await removeShortFolder(listener.host);
      throw new Error(`Postgres did not start in ${cluster}:\n${reason.trim()}`);
    }
    await sleep(200);
  }
}

/** Stops this server if it is still running. It never stops a newer server on the same cluster. */
export async function stopServer(installation: Installation, postmaster: Postmaster): Promise<void> {
  if (await isAlive(postmaster)) {
    const { ok, output } = await pgCtl(installation, ['stop', '-m', 'fast']);
    if (!ok && (await isAlive(postmaster))) {
      throw new Error(`Postgres (pid ${postmaster.pid}) did not stop:\n${output}`);
    }
    // pg_ctl returns when the pid file is deleted, which is shortly before the process exits.
    while (await isAlive(postmaster)) await sleep(10);
  }
  await removeShortFolder(postmaster.host);
}

function pgCtl({ cluster, binaries, account }: Installation, args: string[]): Promise<Outcome> {
  const common = ['-D', cluster, '-w', '-t', String(START_TIMEOUT_SECONDS)];
  return runProgram(programPath(binaries.folder, 'pg_ctl'), [...args, ...common], account);
}

interface Listener {
  host: string;
  settings: Record<string, string>;
}

/**
 * Prepares the socket's folder. Postgres trusts anyone who can reach the socket, so this folder's permissions are the
 * only access control.
 */
async function socketListener({ cluster, account }: Installation): Promise<Listener> {
  const usual = join(dirname(cluster), 'socket');
  // The path must not contain a comma, colon or bracket. Postgres and its driver read those as a list of hosts or as a
  // port.
  const usable = fitsSocket(socketPath(usual, SOCKET_PORT)) && !/[,:[\]]/.test(usual);
  const host = usable ? usual : await makeShortFolder();
  if (usable) {
    await rm(host, { recursive: true, force: true });
    await mkdir(host, { mode: 0o700 });
  }
  await handOver(host, account);
  return { host, settings: { listen_addresses: '', port: String(SOCKET_PORT), unix_socket_directories: host } };
}

async function loopbackListener(): Promise<Listener> {
  const host = '127.0.0.1';
  const probe = createServer().listen(0, host);
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  if (address === null || typeof address === 'string') throw new Error('Found no free port for Postgres.');
  return { host, settings: { listen_addresses: host, port: String(address.port), unix_socket_directories: '' } };
}

async function removeShortFolder(host: string | undefined): Promise<void> {
  if (host && basename(host).startsWith(SHORT_FOLDER_PREFIX)) await rm(host, { recursive: true, force: true });
}

/** Quotes an option for pg_ctl, which passes its options to a shell. */
function quote(value: string): string {
  return process.platform === 'win32' ? `"${value}"` : `'${value.replaceAll("'", "'\\''")}'`;
}
