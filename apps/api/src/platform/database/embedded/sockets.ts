import { mkdtemp } from 'node:fs/promises';
import { connect, type NetConnectOpts } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SHORT_FOLDER_PREFIX = 'harken-socket-';

/** macOS allows a socket's path 103 bytes and Linux 107. Node cuts a longer one short without a word. */
export function fitsSocket(path: string): boolean {
  return Buffer.byteLength(path) <= 100;
}

/** A new private folder whose path leaves room for a socket's name, under a parent that every account can enter. */
export function makeShortFolder(): Promise<string> {
  const parent = process.getuid?.() === 0 || tmpdir().length > 50 ? '/tmp' : tmpdir();
  return mkdtemp(join(parent, SHORT_FOLDER_PREFIX));
}

export function answers(address: NetConnectOpts): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => {
      socket.destroy();
      resolve(true);
    });
    socket.on('error', () => resolve(false));
  });
}
