// Builds an OpenAPI 3.1 description from entries. It contains only names and types, and no captured values.

import type { EndpointNames } from '../../endpoints/names.ts';
import { operationOf, PAYLOAD_START } from '../../endpoints/template.ts';
import { addressOf } from '../../http/address.ts';
import { bodyText, type Entry } from '../../http/entry.ts';
import type { ShapeBudget } from '../../models/shape/shape.ts';
import { unescapeAs } from '../../secrets/escapes.ts';
import type { Pair } from './fields.ts';
import { Operation } from './operation.ts';
import { type SecurityScheme, schemesOf } from './security.ts';

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace']);
const MAX_OPERATIONS = 5000;
const MAX_PLACES = 100_000;
const MAX_SCHEMES = 100;

export interface ApiSummary {
  readonly requestCount: number;
  /** The operations, such as `GET /orders/{id}`, with the most frequently called first. */
  readonly operations: string[];
  readonly notes: string[];
}

/** Gives each id in a path a unique name and escapes all other braces, as OpenAPI requires. */
function withParameters(template: string, path: string): { template: string; ids: Pair[] } {
  const written = path.split('/');
  const ids: Pair[] = [];
  const segments = template.split('/').map((segment, position) => {
    const [before = '', ...rest] = segment.split('{id}');
    const plain = (text: string): string => text.replace(/[{}]/g, encodeURIComponent);
    if (rest.length === 0) return plain(segment);
    const [name, after] = [ids.length === 0 ? 'id' : `id${ids.length + 1}`, rest.join('{id}')];
    ids.push([name, unescapeAs('%', (written[position] ?? '').slice(before.length, -after.length || undefined))]);
    return `${plain(before)}{${name}}${plain(after)}`;
  });
  return { template: segments.join('/'), ids };
}

export class ApiDescription {
  readonly #paths = new Map<string, Map<string, Operation>>();
  readonly #schemes = new Map<string, SecurityScheme>();
  readonly #budget: ShapeBudget = { places: MAX_PLACES };
  #operationCount = 0;
  #overLimit = 0;
  #indescribable = 0;

  constructor(private readonly names: EndpointNames) {}

  add(entry: Entry): void {
    const { url, request } = entry;
    const method = entry.method.toLowerCase();
    const origin = URL.canParse(url) ? new URL(url).origin.replace(/[{}]/g, encodeURIComponent) : undefined;
    const { host, path } = addressOf(url);
    if (!METHODS.has(method) || origin === undefined || !path.startsWith('/')) {
      this.#indescribable += 1;
      return;
    }
    const { template, ids } = withParameters(this.names.pathOf(host, path), path);
    const operation = this.#paths.get(template)?.get(method) ?? this.#open(template, method);
    if (!operation) return;
    const parameters = new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]);
    const schemes = schemesOf(request.headers, parameters);
    for (const [name, scheme] of schemes) if (this.#schemes.size < MAX_SCHEMES) this.#schemes.set(name, scheme);
    const payload = bodyText(request.body).slice(0, PAYLOAD_START);
    const operationEntry = {
      entry,
      origin,
      ids,
      query: [...parameters].filter(([name]) => !schemes.has(`query.${name}`)),
      security: [...schemes.keys()].filter((name) => this.#schemes.has(name)),
      operation: operationOf(url, request.mimeType, payload),
    };
    operation.add(operationEntry, this.#budget);
  }

  summary(): ApiSummary {
    const all = [...this.#paths].flatMap(([path, methods]) =>
      Array.from(methods, ([method, { count }]) => ({ name: `${method.toUpperCase()} ${path}`, count })),
    );
    const notes = [
      this.#overLimit > 0 &&
        `${this.#overLimit} requests are left out, because the limit is ${MAX_OPERATIONS} operations. Use a filter to describe fewer.`,
      this.#indescribable > 0 &&
        `${this.#indescribable} requests are left out, because OpenAPI cannot describe their method or URL.`,
      this.#budget.places < 0 &&
        `The requests have over ${MAX_PLACES} different keys, so some have no schema. Use a filter to describe fewer.`,
    ];
    return {
      requestCount: all.reduce((total, { count }) => total + count, 0),
      operations: all.sort((a, b) => b.count - a.count).map(({ name }) => name),
      notes: notes.filter((note) => note !== false),
    };
  }

  /** Returns the document. Some fields are undefined, and `JSON.stringify` is expected to drop them. */
  document(title: string, notes: readonly string[]): object {
    const operations = [...this.#paths.values()].flatMap((methods) => [...methods.values()]);
    const origins = new Set(operations.toSorted((a, b) => b.count - a.count).flatMap(({ origins }) => [...origins]));
    const paths = [...this.#paths]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([path, methods]): [string, object] => [
        path,
        Object.fromEntries(
          Array.from(methods, ([method, operation]) => [method, operation.describe(origins.size > 1)]),
        ),
      ]);
    const description = ['Inferred from captured traffic. Required means present in every sample.', ...notes].join(' ');
    return {
      openapi: '3.1.0',
      info: { title, version: '1', description },
      servers: Array.from(origins, (url) => ({ url })),
      paths: Object.fromEntries(paths),
      ...(this.#schemes.size > 0 && { components: { securitySchemes: Object.fromEntries(this.#schemes) } }),
    };
  }

  #open(template: string, method: string): Operation | undefined {
    if (this.#operationCount >= MAX_OPERATIONS) {
      this.#overLimit += 1;
      return undefined;
    }
    this.#operationCount += 1;
    const operation = new Operation();
    this.#paths.set(template, (this.#paths.get(template) ?? new Map<string, Operation>()).set(method, operation));
    return operation;
  }
}
