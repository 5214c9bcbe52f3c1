// Creates HTTP servers that do not listen on a port. The proxy passes connections to them.
import http, { type IncomingMessage } from 'node:http';
import http2 from 'node:http2';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { KeyPair } from './certificates.ts';
import type { Request, Response } from './forward.ts';
import { withoutUpgrade } from './ignore-upgrade.ts';
import { MAX_HEADER_BYTES } from './repair-head.ts';

const TLS_HANDSHAKE = 22;
const KEEP_ALIVE_MS = 60_000;

const ignore = (): void => undefined;

export interface Handlers {
  readonly request: (request: Request, response: Response) => void;
  /** `reuse` returns the connection to the server, for the client's next request. */
  readonly upgrade: (request: IncomingMessage, socket: Duplex, reuse: () => void) => void;
  readonly connect?: (request: IncomingMessage, socket: Duplex) => void;
}

function handled<Server extends http.Server | http2.Http2SecureServer>(
  server: Server,
  handlers: Handlers,
  again: string,
): Server {
  const taking = (use: Handlers['connect']) => (request: IncomingMessage, socket: Duplex, early?: Buffer) => {
    // An HTTP/2 CONNECT also triggers this event, but without a buffer.
    if (!use || !Buffer.isBuffer(early)) return void socket.destroy();
    if (early.length > 0) socket.unshift(early);
    // A server's sockets allow half-open connections, but a tunnel must close when either side ends.
    socket.allowHalfOpen = false;
    use(request, socket.off('error', ignore).on('error', ignore));
  };
  server.on('request', handlers.request);
  server.on('connect', taking(handlers.connect));
  server.on(
    'upgrade',
    taking((request, socket) => {
      if (/^(?:h2c|TLS)/i.test(request.headers.upgrade ?? '')) server.emit(again, withoutUpgrade(request, socket));
      else handlers.upgrade(request, socket, () => server.emit(again, socket));
    }),
  );
  return server;
}

export function plainServer(handlers: Handlers): http.Server {
  return handled(
    http.createServer({
      maxHeaderSize: MAX_HEADER_BYTES,
      keepAliveTimeout: KEEP_ALIVE_MS,
      requestTimeout: 0,
      requireHostHeader: false,
    }),
    handlers,
    'connection',
  );
}

export function secureServer(identity: KeyPair, handlers: Handlers): http2.Http2SecureServer {
  const server = http2.createSecureServer({
    ...identity,
    allowHTTP1: true,
    maxSessionMemory: 64,
    settings: { maxHeaderListSize: MAX_HEADER_BYTES, initialWindowSize: 2 ** 20 },
    maxHeaderListPairs: 1000,
  });
  // The server's HTTP/1.1 fallback reads this property, but there is no option that sets it.
  Object.assign(server, { maxHeaderSize: MAX_HEADER_BYTES });
  return handled(
    server.on('sessionError', () => undefined),
    handlers,
    'secureConnection',
  );
}

/**
 * Detects the protocol from a client's first bytes, without consuming them. Returns undefined if the client disconnects
 * first.
 */
export async function sniff(socket: Duplex | Socket): Promise<'tls' | 'http' | 'other' | undefined> {
  const first = await new Promise<Buffer | undefined>((resolve) => {
    if (socket.destroyed) return resolve(undefined);
    socket
      .once('close', () => resolve(undefined))
      .once('data', (chunk: Buffer) => {
        socket.pause().unshift(chunk);
        resolve(chunk);
      })
      .resume();
  });
  if (!first) return undefined;
  return first[0] === TLS_HANDSHAKE
    ? 'tls'
    : /^(?!PRI )[A-Z-]{1,20}(?: |$)/.test(first.toString('latin1', 0, 24))
      ? 'http'
      : 'other';
}
