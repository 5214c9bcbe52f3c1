import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { headText, pairsOf, without } from './headers.ts';

/**
 * Puts a request back on its connection without its Upgrade offer, so that the server can read it as an ordinary
 * request. Node passes every such offer to the upgrade listener, and Java's client adds one to every plain request.
 */
export function withoutUpgrade(request: IncomingMessage, socket: Duplex): Duplex {
  const headers = without(pairsOf(request.rawHeaders), 'upgrade', 'http2-settings', 'connection');
  socket.unshift(headText(`${request.method} ${request.url} HTTP/${request.httpVersion}`, headers));
  return socket;
}
