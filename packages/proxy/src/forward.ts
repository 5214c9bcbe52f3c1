// Forwards one request to its server and the response back to the client. Both are streamed and recorded.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { constants, type Http2ServerRequest, Http2ServerResponse } from 'node:http2';
import type { Readable, Writable } from 'node:stream';
import type { BodyTap } from './body-tap.ts';
import { type BodyAfterPause, pause } from './breakpoints.ts';
import { failure } from './dial.ts';
import { isEventStream, tapEvents } from './events.ts';
import { causeOf, Exchange, type RequestHead, type ResponseHead } from './exchange.ts';
import { endToEnd, flushHead, headerList, headerObject, type Pairs, pairsOf, valueOf, without } from './headers.ts';
import type { Sink } from './sink.ts';
import { splitUrl } from './target.ts';
import type { Answer, Upstream } from './upstream.ts';

export type Request = IncomingMessage | Http2ServerRequest;
export type Response = ServerResponse | Http2ServerResponse;

export interface ForwardContext {
  readonly sink: Sink;
  readonly upstream: Upstream;
  /** Aborting this cancels the exchange. */
  readonly cancel: AbortController;
}

export function headOf(request: Request, url: string): RequestHead {
  // Remove the proxy's own credential, which is not part of the traffic. HTTP/2's `:authority` becomes `Host`.
  const headers = without(
    pairsOf(request.rawHeaders),
    'proxy-authorization',
    'proxy-connection',
    ':method',
    ':path',
    ':scheme',
  );
  const hasHost = valueOf(headers, 'host') !== undefined;
  return {
    method: request.method ?? 'GET',
    url,
    version: request.httpVersionMajor === 2 ? 'HTTP/2' : `HTTP/${request.httpVersion}`,
    headers: headers.flatMap((pair): Pairs => (pair[0] !== ':authority' ? [pair] : hasHost ? [] : [['host', pair[1]]])),
  };
}

export function refuse(response: Response, status: number, text: string, headers: Record<string, string> = {}): void {
  const body = `Harken proxy: ${text}\n`;
  response.writeHead(status, {
    'content-type': 'text/plain; charset=utf-8',
    'x-content-type-options': 'nosniff',
    'content-length': Buffer.byteLength(body),
    ...headers,
  });
  response.end(body);
}

export function statusFor(error: unknown): number {
  return error instanceof Error && 'code' in error && error.code === 'ERR_BLOCKED' ? 403 : 502;
}

export function hasBody(request: Request): boolean {
  if ('stream' in request) return !request.stream.endAfterHeaders;
  return request.headers['transfer-encoding'] !== undefined || Number(request.headers['content-length']) > 0;
}

function tapped(source: Readable | undefined, tap: BodyTap, { signal }: AbortController): Readable | undefined {
  // Pause the stream, so that no data flows before its destination is attached. Check the signal at the end, because an
  // HTTP/2 request also ends when it is reset.
  return source
    ?.pause()
    .on('data', (chunk: Buffer) => tap.add(chunk))
    .on('end', () => (tap.isEnded = !signal.aborted));
}

/** Resets the response, so that the client cannot mistake a partial body for a complete one. */
function breakOff(response: Response): void {
  if (response instanceof Http2ServerResponse)
    response.stream.destroy(failure('ECONNRESET', String(constants.NGHTTP2_INTERNAL_ERROR)));
  else response.destroy();
}

function writeHead(response: Response, { status, statusText, headers }: ResponseHead): void {
  response.sendDate = false;
  if (response instanceof Http2ServerResponse)
    return void response.writeHead(status, headerObject(without(endToEnd(headers), 'te')));
  // Node throws if a `Trailer` header is sent with a body that is not chunked.
  const isChunked =
    valueOf(headers, 'content-length') === undefined &&
    response.req.httpVersion === '1.1' &&
    response.req.method !== 'HEAD' &&
    status !== 204 &&
    status !== 304;
  response.writeHead(
    status,
    statusText || undefined,
    headerList(endToEnd(isChunked ? headers : without(headers, 'trailer'))),
  );
  // Send the headers now, because the first byte of a stream may take a long time.
  if (valueOf(headers, 'content-length') === undefined) flushHead(response);
}

function relay(answer: Answer, source: Readable, to: Writable, { cancel }: ForwardContext): Promise<void> {
  return new Promise((resolve, reject) => {
    const ended = (): void =>
      source.readableEnded && answer.isComplete()
        ? resolve()
        : reject(
            cancel.signal.reason ?? failure('ECONNRESET', 'the server closed the connection in the middle of the body'),
          );
    if (source.readableEnded || source.destroyed) return ended();
    source.on('end', ended).on('close', ended).pipe(to, { end: false });
  });
}

async function pass(exchange: Exchange, request: Request, response: Response, context: ForwardContext): Promise<void> {
  const { sink, upstream, cancel } = context;
  const body = hasBody(request) ? request : undefined;
  exchange.bodies.request.isEnded = !body;
  const sending: BodyAfterPause = sink.holdsAt('request')
    ? await pause(sink, exchange, 'request', body, () => !cancel.signal.aborted)
    : { rest: body };
  const place = splitUrl(exchange.request.url);
  if (!place) throw failure('ERR_INVALID_URL', 'the URL is not an http or https one');
  cancel.signal.throwIfAborted();
  const { method, headers } = exchange.request;
  const rest = tapped(sending.rest, exchange.bodies.request, cancel);
  const answer = await upstream.send({
    ...place,
    method,
    headers: endToEnd(headers),
    start: sending.start,
    rest,
    signal: cancel.signal,
    marks: exchange.marks,
  });

  exchange.answer(answer);
  const shown = isEventStream(exchange) ? undefined : answer.body;
  const held: BodyAfterPause = sink.holdsAt('response')
    ? await pause(sink, exchange, 'response', shown, answer.isComplete)
    : { rest: answer.body };
  const source = shown || held.decision?.body !== undefined ? held.rest : answer.body;
  cancel.signal.throwIfAborted();
  sink.outbox.update(exchange);
  writeHead(response, exchange.response ?? answer);
  const to: Writable = response;
  if (held.start?.length) to.write(held.start);
  if (source) {
    const events = tapEvents(sink, exchange);
    tapped(source, exchange.bodies.response, cancel);
    if (events) source.on('data', events.add);
    await relay(answer, source, to, context).finally(events?.end);
  } else if (!answer.body.readableEnded) answer.body.destroy();
  const trailers = answer.trailers();
  exchange.addTrailers(trailers);
  if (trailers.length > 0) response.addTrailers(headerObject(trailers));
  response.end();
}

/** Forwards and records one request. It never rejects: a failure is recorded and sent to the client. */
export async function forward(
  request: Request,
  response: Response,
  url: string,
  context: ForwardContext,
): Promise<void> {
  const { sink, cancel } = context;
  const exchange = new Exchange(headOf(request, url), sink.options);
  const leave = (): void => cancel.abort(failure('ERR_ABORTED', 'the client left'));
  response.on('error', () => undefined).on('close', leave);
  request.on('error', () => undefined);
  // The client may have disconnected while the request waited for memory or for its credentials to be checked.
  if ('stream' in request ? request.stream.destroyed : request.socket.destroyed) leave();
  sink.outbox.update(exchange);
  try {
    await pass(exchange, request, response, context);
    exchange.end();
  } catch (thrown) {
    const error: unknown = cancel.signal.reason ?? thrown;
    exchange.end(error);
    try {
      if (response.headersSent || cancel.signal.aborted || exchange.error?.startsWith('ERR_ABORTED'))
        breakOff(response);
      else refuse(response, statusFor(error), causeOf(error));
    } catch {
      breakOff(response);
    }
    cancel.abort(error);
    request.unpipe().resume();
  }
  response.off('close', leave);
  sink.outbox.update(exchange);
}
