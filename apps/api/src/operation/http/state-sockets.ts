// WebSockets on which the service sends a client its complete state, both when the state changes and at a fixed
// interval.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';

/**
 * The state is sent again at this interval for two reasons. Nothing announces that a token was revoked, so it must be
 * checked regularly. And Chrome suspends an extension's worker after 30 s without a message; a ping does not count.
 */
export const HEARTBEAT_SECONDS = 15;

export class Peer<Client> {
  isAlive = true;
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly socket: WebSocket,
    readonly client: Client,
  ) {}

  /**
   * Runs steps one after another, so that an older state is never sent after a newer one. A failed step closes the
   * socket, and the client reconnects.
   */
  inTurn(step: () => PromiseLike<unknown>): Promise<unknown> {
    return (this.#last = this.#last.then(step).catch(() => this.socket.terminate()));
  }
}

export class StateSockets<Client> {
  isClosed = false;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #peers = new Set<Peer<Client>>();
  readonly #timer = setInterval(() => this.#beat(), HEARTBEAT_SECONDS * 1000).unref();

  constructor(private readonly sendState: (peer: Peer<Client>) => Promise<void>) {}

  /** Completes the WebSocket handshake. `onOpen` can add its own listeners to the socket. */
  accept(request: IncomingMessage, socket: Duplex, client: Client, onOpen: (peer: Peer<Client>) => void): void {
    this.#server.handleUpgrade(request, socket, Buffer.alloc(0), (opened) => {
      const peer = new Peer(opened, client);
      this.#peers.add(peer);
      opened.on('error', () => undefined).on('pong', () => (peer.isAlive = true));
      opened.on('close', () => this.#peers.delete(peer));
      onOpen(peer);
      this.#tell(peer);
    });
  }

  sendStateTo(isConcerned: (client: Client) => boolean): void {
    for (const peer of this.#peers) if (isConcerned(peer.client)) this.#tell(peer);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.#timer);
    this.#server.close();
    await Promise.all(
      Array.from(this.#peers, (peer) => (peer.socket.terminate(), peer.inTurn(() => Promise.resolve()))),
    );
  }

  #tell(peer: Peer<Client>): void {
    void peer.inTurn(async () => peer.socket.readyState === peer.socket.OPEN && this.sendState(peer));
  }

  #beat(): void {
    for (const peer of this.#peers) {
      if (peer.isAlive) peer.socket.ping();
      else peer.socket.terminate();
      peer.isAlive = false;
      this.#tell(peer);
    }
  }
}
