// WebSockets over which the service sends a client its whole state, whenever that changes and at each beat.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';

/** Nothing announces a revoked token. And Chrome suspends an extension's worker after 30 s with no message, a ping being none. */
export const BEAT_SECONDS = 15;

export class Peer<Client> {
  isAlive = true;
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    readonly socket: WebSocket,
    readonly client: Client,
  ) {}

  /** Steps run one after the other, so that an older state never follows a newer. A client that is cut off connects again. */
  inTurn(step: () => PromiseLike<unknown>): Promise<unknown> {
    return (this.#last = this.#last.then(step).catch(() => this.socket.terminate()));
  }
}

export class StateSockets<Client> {
  isClosed = false;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: 1024 });
  readonly #peers = new Set<Peer<Client>>();
  readonly #timer = setInterval(() => this.#beat(), BEAT_SECONDS * 1000).unref();

  constructor(private readonly sendState: (peer: Peer<Client>) => Promise<void>) {}

  /** `onOpen` adds the listeners of its own. */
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

  tellEach(isConcerned: (client: Client) => boolean): void {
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
