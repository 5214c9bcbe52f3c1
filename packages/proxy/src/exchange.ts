// An exchange is a request and its response while they are in progress. It becomes a HAR entry.
import { type JsonObject, keepsBody, type RecordingOptions, type Stage } from '@harken/analyzer/recorder';
import { BodyTap } from './body-tap.ts';
import { type Pairs, valueOf } from './headers.ts';
import type { Answer, Marks } from './upstream.ts';

const TYPES_BY_DESTINATION: Record<string, string> = {
  document: 'document',
  iframe: 'document',
  script: 'script',
  style: 'stylesheet',
  image: 'image',
  font: 'font',
  audio: 'media',
  video: 'media',
  manifest: 'manifest',
  empty: 'fetch',
};

export interface RequestHead {
  readonly method: string;
  readonly url: string;
  readonly version: string;
  readonly headers: Pairs;
}

export type ResponseHead = Pick<Answer, 'version' | 'status' | 'statusText' | 'headers'>;

const listed = (pairs: Pairs): JsonObject[] => pairs.map(([name, value]) => ({ name, value }));
const rounded = (ms: number | undefined): number => (ms === undefined ? -1 : Math.round(Math.max(ms, 0) * 1000) / 1000);
const between = (from: number | undefined, to: number | undefined): number =>
  rounded(from === undefined || to === undefined ? undefined : to - from);

/** Describes a connection error, as in `ECONNREFUSED: connect ECONNREFUSED 10.0.0.1:443`. */
export function causeOf(error: unknown): string {
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  if (!(first instanceof Error)) return String(first);
  const code = 'code' in first && typeof first.code === 'string' ? first.code : '';
  return (code && !first.message.includes(code) ? `${code}: ${first.message}` : first.message).trim().slice(0, 400);
}

/** One request and its response while they pass through the proxy. It collects what their entry will need. */
export class Exchange {
  readonly marks: Marks = { setup: {} };
  readonly bodies: Record<Stage, BodyTap>;
  response: ResponseHead | undefined;
  error: string | undefined;
  /** Additional fields for the HAR entry. */
  readonly extras: JsonObject = {};
  readonly #startedAt = Date.now();
  readonly #began = performance.now();
  #ended: number | undefined;
  readonly #heldMs: Record<Stage, number> = { request: 0, response: 0 };

  constructor(
    public request: RequestHead,
    private readonly options: RecordingOptions,
  ) {
    this.bodies = { request: this.#tap('request', request.headers), response: new BodyTap(undefined) };
  }

  get isEnded(): boolean {
    return this.#ended !== undefined;
  }

  /** The approximate memory that the exchange takes. */
  get bytes(): number {
    const headers = [...this.request.headers, ...(this.response?.headers ?? [])].reduce(
      (sum, [name, value]) => sum + name.length + value.length + 80,
      0,
    );
    return 600 + this.request.url.length + headers + this.bodies.request.keptBytes + this.bodies.response.keptBytes;
  }

  answer(head: ResponseHead): void {
    this.response = { version: head.version, status: head.status, statusText: head.statusText, headers: head.headers };
    this.bodies.response.release();
    this.bodies.response = this.#tap('response', head.headers);
  }

  /** HAR has no place for trailers. gRPC gives its status in them, so those are recorded with the headers. */
  addTrailers(trailers: Pairs): void {
    const status = trailers.filter(([name]) => /^grpc-/i.test(name));
    if (this.response && status.length > 0)
      this.response = { ...this.response, headers: [...this.response.headers, ...status] };
  }

  /** Replaces whatever was recorded of a body with these bytes. */
  replaceBody(side: Stage, bytes: Buffer): void {
    this.bodies[side].release();
    this.bodies[side] = this.#tap(side, (side === 'request' ? this.request : this.response)?.headers ?? []);
    this.bodies[side].add(bytes);
    this.bodies[side].isEnded = true;
  }

  /** Waits for a breakpoint's decision. The wait is not the server's time, so it is left out of the entry's timings. */
  async whileHeld<Result>(stage: Stage, wait: () => Promise<Result>): Promise<Result> {
    const started = performance.now();
    return wait().finally(() => (this.#heldMs[stage] += performance.now() - started));
  }

  end(error?: unknown): void {
    this.#ended = performance.now();
    if (error !== undefined) this.error = causeOf(error);
    // Keep the part of an interrupted response that did arrive.
    this.bodies.response.isEnded = true;
    this.bodies.request.release();
    this.bodies.response.release();
  }

  toEntry(): JsonObject {
    const { request, response, marks, bodies } = this;
    const { dns, connect, ssl } = marks.setup;
    const held = this.#heldMs;
    // A server may answer before it has read the whole request.
    const sent = Math.min(
      marks.sent ?? marks.connected ?? Number.POSITIVE_INFINITY,
      marks.answered ?? Number.POSITIVE_INFINITY,
    );
    const connected =
      marks.connected === undefined ? undefined : marks.connected - (dns ?? 0) - (connect ?? 0) - (ssl ?? 0);
    const isEncoded = /[^\s,]/.test(
      valueOf(response?.headers ?? [], 'content-encoding')?.replace(/identity/i, '') ?? '',
    );
    return {
      startedDateTime: new Date(this.#startedAt).toISOString(),
      time: between(this.#began + held.request + held.response, this.#ended),
      request: {
        method: request.method,
        url: request.url,
        httpVersion: request.version,
        headers: listed(request.headers),
        bodySize: bodies.request.bytes,
        postData:
          bodies.request.bytes > 0 ? bodies.request.content(valueOf(request.headers, 'content-type') ?? '') : undefined,
      },
      response: {
        status: response?.status ?? 0,
        statusText: response?.statusText,
        httpVersion: response?.version,
        headers: listed(response?.headers ?? []),
        bodySize: response && this.isEnded ? bodies.response.bytes : -1,
        content: {
          size: response && bodies.response.isEnded && !isEncoded ? bodies.response.bytes : -1,
          ...bodies.response.content(valueOf(response?.headers ?? [], 'content-type') ?? ''),
        },
        _error: this.error,
        // This is how Playwright marks a request that is still open.
        _rawStatus: this.isEnded ? undefined : -1,
      },
      timings: {
        blocked: between(this.#began + held.request, connected),
        dns: rounded(dns),
        connect: rounded(connect === undefined ? undefined : connect + (ssl ?? 0)),
        ssl: rounded(ssl),
        send: connected === undefined ? -1 : between(marks.connected, sent),
        wait: connected === undefined ? -1 : between(sent, marks.answered ?? this.#ended),
        receive: between(marks.answered && marks.answered + held.response, this.#ended),
      },
      serverIPAddress: marks.address,
      _resourceType: this.#resourceType(),
      _harken: { requestBody: bodies.request.absence, responseBody: response && bodies.response.absence },
      ...this.extras,
    };
  }

  #resourceType(): string | undefined {
    const { method, url, headers } = this.request;
    if (url.startsWith('ws')) return 'websocket';
    if (method === 'OPTIONS' && valueOf(headers, 'access-control-request-method')) return 'preflight';
    const destination = valueOf(headers, 'sec-fetch-dest') ?? '';
    return Object.hasOwn(TYPES_BY_DESTINATION, destination) ? TYPES_BY_DESTINATION[destination] : undefined;
  }

  #tap(side: Stage, headers: Pairs): BodyTap {
    return new BodyTap(
      keepsBody(this.options, side, valueOf(headers, 'content-type')) ? this.options.maxBodyBytes : undefined,
    );
  }
}
