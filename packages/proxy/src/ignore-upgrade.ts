import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { headText, pairsOf, without } from './headers.ts';

/**
 * Puts a request back on its connection as if it had offered no other protocol, for a server to read again. Once a
 * server listens for upgrades, Node hands it every such offer, and Java makes one with each plain request.
 */
export function withoutUpgrade(request: IncomingMessage, socket: Duplex): Duplex {
  const headers = without(pairsOf(request.rawHeaders), 'upgrade', 'http2-settings', 'connection');
  socket.unshift(headText(`${request.method} ${request.url} HTTP/${request.httpVersion}`, headers));
  return socket;
}
