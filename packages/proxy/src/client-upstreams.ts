import type { Dialler } from './dial.ts';
import type { Request } from './forward.ts';
import { Upstream } from './upstream.ts';

/** Gives each client connection its own connections to servers, and closes them when the client disconnects. */
export class ClientUpstreams {
  readonly #open = new Map<object, Upstream>();

  constructor(private readonly dialler: Dialler) {}

  for(request: Request): Upstream {
    const client = 'stream' in request ? request.stream.session : request.socket;
    const known = client && this.#open.get(client);
    if (known) return known;
    const upstream = new Upstream(this.dialler, 'stream' in request ? 'multiplexed' : 'one at a time');
    // If the client has already disconnected, its request is recorded but never sent.
    if (!client || client.destroyed) return upstream;
    this.#open.set(client, upstream);
    client.once('close', () => {
      this.#open.delete(client);
      // Close a moment later, so that the client's requests record its disconnection as the cause of their failure.
      setImmediate(() => upstream.close());
    });
    return upstream;
  }

  close(): void {
    for (const upstream of this.#open.values()) upstream.close();
  }
}
