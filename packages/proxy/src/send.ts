// Sends Harken's own requests, such as those of a replay, and records them as the proxy would.
import type { RecordingOptions } from '@harken/analyzer/recorder';
import { type Dialler, failure } from './dial.ts';
import { Exchange } from './exchange.ts';
import { endToEnd, type Pairs, valueOf, without } from './headers.ts';
import { splitUrl } from './target.ts';
import { Upstream } from './upstream.ts';

export interface OwnRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Pairs;
  readonly body?: Buffer;
}

/**
 * Sends one request. It never rejects: a failure becomes the exchange's `error`. A response is read only up to the size
 * that is kept.
 */
async function sendRequest(
  upstream: Upstream,
  { method, url, body, ...given }: OwnRequest,
  options: RecordingOptions,
  signal: AbortSignal,
): Promise<Exchange> {
  const headers: Pairs = [
    ...without(endToEnd(given.headers), 'content-length'),
    ...(body ? [['Content-Length', String(body.length)] as const] : []),
  ];
  const exchange = new Exchange({ method, url, version: '', headers }, options);
  exchange.replaceBody('request', body ?? Buffer.alloc(0));
  try {
    const place = splitUrl(url);
    if (!place) throw failure('ERR_INVALID_URL', 'the URL is not an http or https one');
    const answer = await upstream.send({ ...place, method, headers, start: body, signal, marks: exchange.marks });
    exchange.request = { ...exchange.request, version: answer.version };
    exchange.answer(answer);
    const tap = exchange.bodies.response;
    const chunks: AsyncIterable<Buffer> = answer.body;
    for await (const chunk of chunks) {
      tap.add(chunk);
      if (!tap.isKept) break;
    }
    exchange.addTrailers(answer.trailers());
    exchange.end(
      !tap.isKept || answer.isComplete()
        ? undefined
        : failure('ECONNRESET', 'the server closed the connection in the middle of the body'),
    );
  } catch (error) {
    exchange.end(signal.aborted ? failure('ETIMEDOUT', 'the reply did not end in time') : error);
  }
  return exchange;
}

/**
 * These schemes authenticate a single request. Any other scheme may authenticate the whole connection, as NTLM and
 * Negotiate do.
 */
const PER_REQUEST = /^(?:Basic|Bearer|Digest)\b/i;

/**
 * Sends requests one after another. They may have come from different clients, so a connection that may be
 * authenticated is reused only for the next step of its own handshake: the same scheme again, after a 401.
 */
export class ReplayUpstreams {
  readonly #shared: Upstream;
  #handshake: { readonly scheme: string; readonly upstream: Upstream } | undefined;

  constructor(private readonly dialler: Dialler) {
    this.#shared = new Upstream(dialler);
  }

  async send(request: OwnRequest, options: RecordingOptions, signal: AbortSignal): Promise<Exchange> {
    const authorization = valueOf(request.headers, 'authorization');
    if (authorization === undefined || PER_REQUEST.test(authorization))
      return sendRequest(this.#shared, request, options, signal);
    const scheme = authorization.replace(/ .*/s, '').toLowerCase();
    if (this.#handshake?.scheme !== scheme) this.#endHandshake();
    this.#handshake ??= { scheme, upstream: new Upstream(this.dialler) };
    const exchange = await sendRequest(this.#handshake.upstream, request, options, signal);
    if (exchange.response?.status !== 401) this.#endHandshake();
    return exchange;
  }

  close(): void {
    this.#shared.close();
    this.#endHandshake();
  }

  #endHandshake(): void {
    this.#handshake?.upstream.close();
    this.#handshake = undefined;
  }
}
