import { once } from 'node:events';
import { createServer } from 'node:net';
import { z } from 'zod';

/**
 * Reserves a loopback port until just before it is used, because the public URL must be known before the server
 * listens.
 */
export async function reservePort(wanted = 0): Promise<{ port: number; release: () => Promise<unknown> }> {
  const holder = createServer((socket) => socket.destroy())
    .listen(wanted, '127.0.0.1')
    .unref();
  await once(holder, 'listening');
  const { port } = z.object({ port: z.number() }).parse(holder.address());
  return { port, release: () => once(holder.close(), 'close') };
}

/** Returns a loopback port for another program to listen on. */
export async function freePort(): Promise<number> {
  const { port, release } = await reservePort();
  await release();
  return port;
}
