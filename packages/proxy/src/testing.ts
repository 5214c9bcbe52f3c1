// Origin servers on loopback for tests of the proxy.
import { once } from 'node:events';
import http from 'node:http';
import http2 from 'node:http2';
import https from 'node:https';
import type { AddressInfo, Server, Socket } from 'node:net';
import { createAuthority, Issuer, type KeyPair } from './certificates.ts';
import type { Route } from './dial.ts';

export interface Origin {
  readonly url: string;
  readonly server: Server;
  readonly close: () => void;
}

let authority: Promise<KeyPair> | undefined;

/** Returns the authority that signs the test origins' certificates. */
export function originAuthority(): Promise<KeyPair> {
  authority ??= createAuthority('of test origins');
  return authority;
}

/** Returns the part of a route that makes it trust one authority. */
export function trusting({ cert }: KeyPair): Route {
  return { trust: () => ({ certificates: [cert], advice: 'Add its authority.' }) };
}

export async function listening(server: Server, scheme = 'http'): Promise<Origin> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    server,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

export async function startOrigin(
  protocol: 'http' | 'https' | 'h2',
  answer: (request: http.IncomingMessage, response: http.ServerResponse) => unknown,
): Promise<Origin> {
  if (protocol === 'http') return listening(http.createServer(answer));
  const identity = await new Issuer(await originAuthority()).issue('127.0.0.1', 'localhost');
  const server =
    protocol === 'https' ? https.createServer(identity) : http2.createSecureServer({ ...identity, allowHTTP1: true });
  return listening(server.on('request', answer), 'https');
}
