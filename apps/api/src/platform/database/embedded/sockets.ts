import { mkdtemp } from 'node:fs/promises';
import { connect, type NetConnectOpts } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SHORT_FOLDER_PREFIX = 'harken-socket-';

/**
 * Tells whether a path is short enough for a Unix socket. macOS allows 103 bytes and Linux 107, and Node silently
 * truncates a longer path.
 */
export function fitsSocket(path: string): boolean {
  return Buffer.byteLength(path) <= 100;
}

/** Creates a private folder whose path is short enough for a socket, under a parent that every account can enter. */
export function makeShortFolder(): Promise<string> {
  const parent = process.getuid?.() === 0 || tmpdir().length > 50 ? '/tmp' : tmpdir();
  return mkdtemp(join(parent, SHORT_FOLDER_PREFIX));
}

export function acceptsConnections(address: NetConnectOpts): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', () => resolve(false));
  });
}
