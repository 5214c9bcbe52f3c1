import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runProgram } from './program.ts';
import { acceptsConnections } from './sockets.ts';

/**
 * How long to wait for Postgres to start. Replaying the write-ahead log after a crash can take minutes on a slow disk.
 */
export const START_TIMEOUT_SECONDS = 300;

/** The contents of `postmaster.pid`, which describes the server's main process. */
export interface Postmaster {
  pid: number;
  cluster: string;
  /** The socket's folder, or a loopback address on Windows. */
  host: string;
  port: number;
  ready: boolean;
}

export function socketPath(folder: string, port: number): string {
  return join(folder, `.s.PGSQL.${port}`);
}

/** Reads the cluster's pid file. It is ignored if it names another folder, which happens when a cluster was copied. */
export async function readPostmaster(cluster: string): Promise<Postmaster | undefined> {
  const text = await readFile(join(cluster, 'postmaster.pid'), 'utf8').catch(() => '');
  const [pid, path, , port, socketFolder, address, , status] = text.split(/\r?\n/);
  if (!path || (await realpath(path).catch(() => undefined)) !== (await realpath(cluster))) return undefined;
  const host = socketFolder || address || '';
  return { pid: Number(pid), cluster: path, host, port: Number(port), ready: status?.trim() === 'ready' };
}

/** Returns the cluster's running server, if any. It waits for a server that is still starting or stopping. */
export async function findPostmaster(cluster: string): Promise<Postmaster | undefined> {
  const deadline = Date.now() + START_TIMEOUT_SECONDS * 1000;
  while (Date.now() < deadline) {
    const postmaster = await readPostmaster(cluster);
    if (!postmaster) return undefined;
    const reachable = await isReachable(postmaster);
    if (reachable && postmaster.ready) return postmaster;
    if (!reachable && !(await isAlive(postmaster))) return undefined;
    // The server runs, but a cleaner of temporary files has deleted its socket. Shut it down, so that the caller can
    // start it again.
    if (postmaster.ready) interrupt(postmaster.pid);
    await sleep(50);
  }
  throw new Error(`The Postgres server in ${cluster} is running but never became ready. See server.log there.`);
}

/**
 * Tells whether the server's process exists. It checks the command line too, because another process can have the same
 * pid after a reboot or in a new container.
 */
export async function isAlive(postmaster: Postmaster): Promise<boolean> {
  if (process.platform === 'win32') return isReachable(postmaster);
  const commandLine =
    process.platform === 'linux'
      ? await readFile(`/proc/${postmaster.pid}/cmdline`, 'utf8').catch(() => '')
      : (await runProgram('ps', ['-ww', '-o', 'command=', '-p', String(postmaster.pid)])).output;
  return commandLine.replaceAll('\0', ' ').includes(`postgres -D ${postmaster.cluster}`);
}

async function isReachable({ host, port }: Postmaster): Promise<boolean> {
  if (!host) return false;
  return acceptsConnections(host.startsWith('/') ? { path: socketPath(host, port) } : { host, port });
}

function interrupt(pid: number): void {
  try {
    process.kill(pid, 'SIGINT');
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'ESRCH')) throw error;
  }
}
