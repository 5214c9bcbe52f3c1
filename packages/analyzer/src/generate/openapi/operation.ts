// Collects all entries with the same method and path into one OpenAPI operation.
import { type Entry, isBodiless } from '../../http/entry.ts';
import type { ShapeBudget } from '../../models/shape/shape.ts';
import { Content } from './content.ts';
import { Fields, type Pair } from './fields.ts';

/** The limit for each of these lists: servers, GraphQL or JSON-RPC operations, and combinations of security schemes. */
const MAX_LISTED = 50;

export interface OperationEntry {
  readonly entry: Entry;
  readonly origin: string;
  readonly ids: Pair[];
  readonly query: Pair[];
  /** The names of the security schemes that the request used. */
  readonly security: string[];
  /** The GraphQL or JSON-RPC operation, if there is one. */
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

  add({ entry, origin, ids, query, security, operation }: OperationEntry, budget: ShapeBudget): void {
    const { status, method } = entry;
    this.count += 1;
    list(this.origins, origin);
    list(this.#operations, operation);
    // A request without credentials shows that they are optional only if it succeeded.
    if (security.length > 0 || (status > 0 && status < 400)) list(this.#security, security.toSorted().join(' '));
    // Path parameters are exempt from the budget, because the document is invalid without them.
    this.#ids.add(ids, { places: Number.POSITIVE_INFINITY });
    this.#query.add(query, budget);
    this.#request.add(entry.request, budget);
    if (status === 0) return;
    const code = status < 600 ? String(status) : 'default';
    const reason = /^[\w '-]{1,40}$/.test(entry.statusText) ? entry.statusText : `Status ${status}`;
    const response = this.#responses.get(code) ?? { reason, content: new Content() };
    this.#responses.set(code, response);
    if (!isBodiless(method, status)) response.content.add(entry.response, budget);
  }

  /** Returns the OpenAPI Operation Object. Set `withServers` if the document has several servers. */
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
