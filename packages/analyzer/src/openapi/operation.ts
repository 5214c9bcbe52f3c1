// All the calls of one method on one path.
import { type Entry, isBodiless } from '../entry.ts';
import type { Room } from '../shape/shape.ts';
import { Content } from './content.ts';
import { Fields, type Pair } from './fields.ts';

/** Of servers, of GraphQL or JSON-RPC operations, and of ways to sign in. */
const MAX_LISTED = 50;

export interface Call {
  readonly entry: Entry;
  readonly origin: string;
  readonly ids: Pair[];
  readonly query: Pair[];
  /** The names of the security schemes that it used. */
  readonly security: string[];
  /** Of GraphQL or JSON-RPC. */
  readonly operation: string | undefined;
}

function list(set: Set<string>, value: string | undefined): void {
  if (value !== undefined && set.size < MAX_LISTED) set.add(value);
}

export class Operation {
  count = 0;
  readonly origins = new Set<string>();
  readonly #ids = new Fields();
  readonly #query = new Fields();
  readonly #request = new Content();
  readonly #responses = new Map<string, { reason: string; content: Content }>();
  readonly #security = new Set<string>();
  readonly #operations = new Set<string>();

  add({ entry, origin, ids, query, security, operation }: Call, room: Room): void {
    const { status, method } = entry;
    this.count += 1;
    list(this.origins, origin);
    list(this.#operations, operation);
    // A call that was refused does not show that its credentials, or none, are enough.
    if (security.length > 0 || (status > 0 && status < 400)) list(this.#security, security.toSorted().join(' '));
    // A document is invalid without its path's parameters, so they need no room.
    this.#ids.add(ids, { places: Number.POSITIVE_INFINITY });
    this.#query.add(query, room);
    this.#request.add(entry.request, room);
    if (status === 0) return;
    const code = status < 600 ? String(status) : 'default';
    const reason = /^[\w '-]{1,40}$/.test(entry.statusText) ? entry.statusText : `Status ${status}`;
    const response = this.#responses.get(code) ?? { reason, content: new Content() };
    this.#responses.set(code, response);
    if (!isBodiless(method, status)) response.content.add(entry.response, room);
  }

  /** An Operation Object. It names its servers if the document has several. */
  describe(withServers: boolean): object {
    const parameters = [
      ...this.#ids.list().map((field) => ({ ...field, in: 'path', required: true })),
      ...this.#query.list().map((field) => ({ ...field, in: 'query' })),
    ];
    const content = this.#request.describe();
    const responses = Array.from(this.#responses, ([code, response]): [string, object] => [
      code,
      { description: response.reason, content: response.content.describe() },
    ]);
    const security = Array.from(this.#security, (names) =>
      Object.fromEntries((names ? names.split(' ') : []).map((name) => [name, []])),
    );
    return {
      'x-samples': this.count,
      ...(this.#operations.size > 0 && { description: `Merges the operations ${[...this.#operations].join(', ')}.` }),
      ...(withServers && { servers: Array.from(this.origins, (url) => ({ url })) }),
      ...([...this.#security].some(Boolean) && { security }),
      ...(parameters.length > 0 && { parameters }),
      ...(content && { requestBody: { required: this.#request.count === this.count, content } }),
      ...(responses.length > 0 && { responses: Object.fromEntries(responses) }),
    };
  }
}
