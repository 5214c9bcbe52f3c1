import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { realpath, rm, symlink } from 'node:fs/promises';
import { createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { makeDataDir } from './account.ts';
import { acceptsConnections, fitsSocket, makeShortFolder } from './sockets.ts';

export type Release = () => Promise<void>;

export class DataDirInUse extends Error {}

const RETRY_MS = 50;
/**
 * How long to wait for the lock. A process that was just killed keeps its sockets until the kernel has freed its
 * memory.
 */
const DYING_HOLDER_MS = 1500;

/**
 * Makes this process the only service that uses a data directory. The claim lasts until it is released or the process
 * ends.
 */
export async function claimDataDir(dataDir: string): Promise<Release> {
  await makeDataDir(dataDir);
  const release = await acquireLock(dataDir, 'serve.lock', DYING_HOLDER_MS);
  if (release) return release;
  throw new DataDirInUse(
    `Another Harken service is already using ${dataDir}. Stop it, or give this one its own HARKEN_DATA_DIR.`,
  );
}

/**
 * Takes a lock, or returns undefined after waiting `patienceMs`. The lock is a listening socket, because the kernel
 * closes that when its holder dies. A pid file can be fooled by a reused pid, and a heartbeat would make every restart
 * wait for it to expire.
 */
export async function acquireLock(folder: string, name: string, timeoutMs: number): Promise<Release | undefined> {
  const deadline = Date.now() + timeoutMs;
  do {
    const server = await withSocketPath(folder, name, listenUnlessHeld);
    if (server) {
      return async () => {
        if (!server.listening) return;
        await once(server.close(), 'close');
      };
    }
    await sleep(RETRY_MS);
  } while (Date.now() < deadline);
  return undefined;
}

async function listenUnlessHeld(path: string): Promise<Server | undefined> {
  const server = await listen(path);
  if (server || process.platform === 'win32' || (await acceptsConnections({ path }))) return server;
  await rm(path, { force: true });
  return listen(path);
}

function listen(path: string): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy()).unref();
    server.on('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EADDRINUSE' ? resolve(undefined) : reject(error),
    );
    server.listen(path, () => resolve(server));
  });
}

async function withSocketPath<T>(folder: string, name: string, use: (path: string) => Promise<T>): Promise<T> {
  const real = await realpath(folder);
  const path = join(real, name);
  if (process.platform === 'win32') {
    return use(`\\\\.\\pipe\\harken-${createHash('sha256').update(path.toLowerCase()).digest('hex')}`);
  }
  if (fitsSocket(path)) return use(path);
  // The path is too long for a socket. The limit applies to the path as written, so reach the same folder through a
  // short symbolic link.
  const short = await makeShortFolder();
  try {
    await symlink(real, join(short, 'link'));
    return await use(join(short, 'link', name));
  } finally {
    await rm(short, { recursive: true, force: true });
  }
}
