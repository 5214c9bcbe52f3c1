import type { Dialler } from './dial.ts';
import type { Request } from './forward.ts';
import { Upstream } from './upstream.ts';

/** Gives each client connection its own connections to servers, and closes them when the client leaves. */
export class ClientUpstreams {
  readonly #open = new Map<object, Upstream>();

  constructor(private readonly dialler: Dialler) {}

  for(request: Request): Upstream {
    const client = 'stream' in request ? request.stream.session : request.socket;
    const known = client && this.#open.get(client);
    if (known) return known;
    const upstream = new Upstream(this.dialler, 'stream' in request ? 'multiplexed' : 'one at a time');
    // The request of a client that has already left is recorded, but never sent.
    if (!client || client.destroyed) return upstream;
    this.#open.set(client, upstream);
    client.once('close', () => {
      this.#open.delete(client);
      // The client's requests hear of its leaving first, so that they record that as the cause.
      setImmediate(() => upstream.close());
    });
    return upstream;
  }

  close(): void {
    for (const upstream of this.#open.values()) upstream.close();
  }
}
