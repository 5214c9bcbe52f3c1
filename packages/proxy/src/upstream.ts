// Sends requests to servers over HTTP/1.1 or HTTP/2, whichever each offers, and keeps the connections open. NTLM and
// Negotiate authenticate a connection instead of a request, and the server then trusts everything on it. So each
// `Upstream` serves only one client connection, and the server sees the same separation as it would without a proxy.
import { once } from 'node:events';
import http from 'node:http';
import http2 from 'node:http2';
import type { Socket } from 'node:net';
import type { Duplex, Readable, Writable } from 'node:stream';
import { TLSSocket } from 'node:tls';
import { type Dialler, failure, type Setup } from './dial.ts';
import {
  flushHead,
  headerList,
  headerObject,
  type Pairs,
  pairsOf,
  valueOf,
  withOneCookie,
  without,
} from './headers.ts';
import { MAX_HEADER_BYTES, repairNextHead } from './repair-head.ts';
import type { Target } from './target.ts';

const IDLE_MS = 30_000;
const MAX_ORIGINS = 1000;
/** The errors that mean that a server closed an idle connection just as it was reused. */
const STALE = /^(?:ECONNRESET|EPIPE|ERR_HTTP2_(?:GOAWAY_SESSION|INVALID_SESSION|STREAM_ERROR))$/;

const HTTP_1_1_REQUIRED = 'ERR_HTTP_1_1_REQUIRED';
/** These authentication schemes cannot work over HTTP/2, where many requests share one connection. */
const NEEDS_HTTP1 = /^(?:NTLM|Negotiate|Kerberos|Nego2)\b/i;

/** The `performance.now()` of each step of an exchange, and the timings of opening its connection. */
export interface Marks {
  setup: Setup;
  connected?: number;
  sent?: number;
  answered?: number;
  address?: string;
}

export interface Outgoing {
  readonly target: Target;
  readonly method: string;
  readonly path: string;
  /** The end-to-end headers, including `Host` if there is one. */
  readonly headers: Pairs;
  /** The body is `start` followed by `rest`. If neither is given, there is no body. */
  readonly start?: Buffer;
  readonly rest?: Readable;
  /** The protocol to upgrade to. */
  readonly upgrade?: string;
  readonly signal: AbortSignal;
  readonly marks: Marks;
}

export interface Answer {
  readonly version: string;
  readonly status: number;
  readonly statusText: string;
  readonly headers: Pairs;
  readonly body: Readable;
  /** After `body` has ended, this tells whether it was complete. */
  readonly isComplete: () => boolean;
  readonly trailers: () => Pairs;
  /** The raw connection, after a 101 response. */
  readonly socket?: Duplex;
}

type ConnectOptions = http.ClientRequestArgs & { open?: () => Promise<Socket> };

/** An agent that lets each request open its own connection, so that the request can record the timings. */
class Pool extends http.Agent {
  override createConnection({ open }: ConnectOptions, done?: (error: Error | null, socket: Duplex) => void): undefined {
    open?.().then(
      (socket) => done?.(null, socket),
      (error: Error) => (done as (error: Error) => void)(error),
    );
  }
}

function writeBody(to: Writable, { start, rest, marks }: Outgoing): void {
  to.once('finish', () => (marks.sent = performance.now()));
  if (!rest) return void to.end(start);
  if (start?.length) to.write(start);
  rest.pipe(to);
}

export class Upstream {
  readonly #pools: Record<'secure' | 'plain' | 'tunnelled', Pool>;
  /** The HTTP/2 sessions, by origin. The value is undefined for an origin that supports only HTTP/1.1. */
  readonly #sessions = new Map<string, Promise<http2.ClientHttp2Session | undefined>>();

  /**
   * A client that sends one request at a time gets one connection to each server, so that an authentication handshake
   * stays on that connection.
   */
  constructor(
    private readonly dialler: Dialler,
    private readonly pace: 'one at a time' | 'multiplexed' = 'one at a time',
  ) {
    const options = { keepAlive: true, timeout: IDLE_MS, maxSockets: pace === 'multiplexed' ? undefined : 1 };
    this.#pools = { secure: new Pool(options), plain: new Pool(options), tunnelled: new Pool(options) };
  }

  /** Sends a request, and resolves when the response headers have arrived. */
  async send(request: Outgoing): Promise<Answer> {
    try {
      return await this.#sendOnce(request);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === HTTP_1_1_REQUIRED) {
        this.#useHttp1(request.target);
        // The server has not processed the request, so it is safe to retry. But a streamed body cannot be sent twice.
        if (!request.rest) return this.#sendOnce(request);
      }
      const wasReused = request.marks.connected !== undefined && request.marks.setup.connect === undefined;
      const isHarmless = !request.rest && /^(?:GET|HEAD|OPTIONS)$/.test(request.method) && !request.signal.aborted;
      if (!wasReused || !isHarmless || !STALE.test((error as NodeJS.ErrnoException).code ?? '')) throw error;
      return this.#sendOnce(request);
    }
  }

  close(): void {
    for (const pool of Object.values(this.#pools)) pool.destroy();
    for (const session of this.#sessions.values())
      session.then(
        (open) => open?.destroy(),
        () => undefined,
      );
  }

  #useHttp1({ origin }: Target): void {
    this.#sessions.get(origin)?.then(
      (session) => session?.close(),
      () => undefined,
    );
    this.#sessions.set(origin, Promise.resolve(undefined));
  }

  async #sendOnce(request: Outgoing): Promise<Answer> {
    const { target, marks, upgrade } = request;
    if (this.pace === 'one at a time' && NEEDS_HTTP1.test(valueOf(request.headers, 'authorization') ?? ''))
      this.#useHttp1(target);
    if (!target.secure || upgrade) return this.#overHttp1(request);
    // The first connection shows which protocol an origin supports. Requests that arrive meanwhile wait for it.
    let first: Socket | undefined;
    let opening = this.#sessions.get(target.origin);
    if (!opening) {
      if (this.#sessions.size >= MAX_ORIGINS) this.#sessions.clear();
      const forget = (): unknown =>
        this.#sessions.get(target.origin) === opening && this.#sessions.delete(target.origin);
      opening = this.dialler.open(target, ['h2', 'http/1.1'], marks.setup).then((socket) => {
        if (socket instanceof TLSSocket && socket.alpnProtocol === 'h2') return startSession(target, socket, forget);
        first = socket;
        return undefined;
      });
      this.#sessions.set(target.origin, opening);
      opening.catch(forget);
    }
    const session = await opening;
    return session ? overHttp2(session, request) : this.#overHttp1(request, first);
  }

  #overHttp1(request: Outgoing, dialled?: Socket): Promise<Answer> {
    const { target, method, path, marks, upgrade, signal } = request;
    const chain = target.secure || upgrade ? undefined : this.dialler.chainFor(target);
    const hasBody = request.start !== undefined || request.rest !== undefined;
    const headers = [...withOneCookie(request.headers), ...(chain?.headers ?? [])];
    if (valueOf(headers, 'host') === undefined) headers.unshift(['Host', target.authority]);
    if (upgrade) headers.push(['Connection', 'Upgrade'], ['Upgrade', upgrade]);
    if (valueOf(headers, 'content-length') === undefined && (hasBody || /^(?:POST|PUT|PATCH)$/.test(method)))
      headers.push(hasBody ? ['Transfer-Encoding', 'chunked'] : ['Content-Length', '0']);
    // An upstream proxy forwards an upgrade only inside a tunnel.
    const isTunnelled = Boolean(upgrade && !target.secure && this.dialler.chainFor(target));
    const open = (): Promise<Socket> =>
      dialled
        ? Promise.resolve(dialled)
        : isTunnelled
          ? this.dialler.tunnel(target, marks.setup)
          : this.dialler.open(target, ['http/1.1'], marks.setup);
    const options: ConnectOptions = {
      agent: this.#pools[target.secure ? 'secure' : isTunnelled ? 'tunnelled' : 'plain'],
      host: target.hostname,
      port: target.port,
      method,
      path: chain ? target.origin + path : path,
      headers: headerList(headers) as unknown as http.OutgoingHttpHeaders,
      maxHeaderSize: MAX_HEADER_BYTES,
      open,
    };
    return new Promise((resolve, reject) => {
      const answer = (message: http.IncomingMessage, socket?: Duplex): void => {
        marks.answered = performance.now();
        resolve({
          version: `HTTP/${message.httpVersion}`,
          status: message.statusCode ?? 0,
          statusText: message.statusMessage ?? '',
          headers: pairsOf(message.rawHeaders),
          body: message.on('error', () => undefined),
          isComplete: () => message.complete,
          trailers: () => pairsOf(message.rawTrailers),
          socket,
        });
      };
      const sending = http.request(options, answer).on('error', reject);
      sending.on('socket', (socket) => {
        [marks.connected, marks.address] = [performance.now(), socket.remoteAddress];
        if (socket !== dialled) dialled?.destroy();
        // After a body of ambiguous length, close the connection, so that leftover bytes are not read as the next
        // response.
        repairNextHead(socket, () => (sending.shouldKeepAlive = false));
        if (request.rest) keepSending(sending, socket);
      });
      sending.on('upgrade', (message, socket, early) => {
        if (early.length > 0) socket.unshift(early);
        if (upgrade) return answer(message, socket);
        reject(failure('EPROTO', 'the server switched protocols unasked'));
        socket.destroy();
      });
      whenAborted(signal, () => sending.destroy(signal.reason as Error));
      // Send the headers now, because the client may wait for the server's response before it sends more.
      if (request.rest) flushHead(sending);
      writeBody(sending, request);
    });
  }
}

/**
 * Keeps a request body flowing. Node stops emitting `drain` once the response is complete, which happens with an early
 * 401.
 */
function keepSending(sending: http.ClientRequest, socket: Socket): void {
  const drained = (): void => void sending.emit('drain');
  socket.on('drain', drained);
  sending.once('finish', () => socket.off('drain', drained));
}

function whenAborted(signal: AbortSignal, stop: () => void): void {
  if (signal.aborted) stop();
  else signal.addEventListener('abort', stop, { once: true });
}

function startSession(target: Target, socket: Socket, forget: () => unknown): http2.ClientHttp2Session {
  const session = http2.connect(target.origin, {
    createConnection: () => socket,
    maxSessionMemory: 64,
    settings: { enablePush: false, initialWindowSize: 2 ** 20 },
  });
  session.once('connect', () => session.destroyed || session.setLocalWindowSize(8 * 2 ** 20));
  // `close` lets open streams finish.
  session.setTimeout(IDLE_MS, () => (forget(), session.close()));
  return session.on('goaway', forget).on('close', forget).on('error', forget);
}

async function overHttp2(session: http2.ClientHttp2Session, request: Outgoing): Promise<Answer> {
  const { target, method, path, marks, signal } = request;
  [marks.connected, marks.address] = [performance.now(), session.socket?.remoteAddress];
  const endStream = request.start === undefined && request.rest === undefined;
  const pseudo = {
    ':method': method,
    ':scheme': 'https',
    ':authority': valueOf(request.headers, 'host') ?? target.authority,
    ':path': path,
  };
  // Abort with the signal, which resets the stream. `close` would end the body normally, and a partial upload would
  // look complete.
  const stream = session.request(
    { ...pseudo, ...headerObject(without(request.headers, 'host')) },
    { endStream, signal },
  );
  let trailers: Pairs = [];
  stream
    .on('error', () => undefined)
    .on('trailers', (fields: http2.IncomingHttpHeaders) => (trailers = flattened(fields)));
  if (!endStream) writeBody(stream, request);
  const closed = new Promise<never>((_resolve, reject) =>
    stream.once('close', () => reject(failure('ECONNRESET', 'the server closed the stream before it answered'))),
  );
  closed.catch(() => undefined);
  const answered = Promise.race([once(stream, 'response'), closed]).catch((error: unknown) => {
    if (stream.rstCode !== http2.constants.NGHTTP2_HTTP_1_1_REQUIRED) throw error;
    throw failure(HTTP_1_1_REQUIRED, 'the server asks for HTTP/1.1, which the next request will use');
  });
  const [fields, , raw] = (await answered) as [http2.IncomingHttpHeaders, number, string[]];
  marks.answered = performance.now();
  return {
    version: 'HTTP/2',
    status: Number(fields[':status']),
    statusText: '',
    headers: without(pairsOf(raw), ':status'),
    body: stream,
    isComplete: () => !stream.rstCode,
    trailers: () => trailers,
  };
}

function flattened(fields: http2.IncomingHttpHeaders): Pairs {
  return Object.entries(fields).flatMap(([name, values = []]) =>
    [values].flat().map((value) => [name, value] as const),
  );
}
