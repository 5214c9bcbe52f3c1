// Forwards an upgrade request, such as a WebSocket's. After a 101 it relays the bytes in both directions.
import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { pause } from './breakpoints.ts';
import { failure } from './dial.ts';
import { causeOf, Exchange } from './exchange.ts';
import { type ForwardContext, hasBody, headOf, statusFor } from './forward.ts';
import { tapFrames } from './frames.ts';
import { endToEnd, headText, type Pairs, valueOf } from './headers.ts';
import { splitUrl } from './target.ts';
import type { Answer } from './upstream.ts';

const LINGER_MS = 5000;

export function refuseSocket(socket: Duplex, status: number, text: string, headers: Pairs = []): void {
  const body = Buffer.from(`Harken proxy: ${text}\n`);
  const fields: Pairs = [
    ['Content-Type', 'text/plain; charset=utf-8'],
    ['Content-Length', String(body.length)],
    ['Connection', 'close'],
    ...headers,
  ];
  socket
    .resume()
    .end(Buffer.concat([headText(`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, fields), body]), () => socket.destroy());
}

/** Joins two streams. It resolves when both have closed, with the server's error if there was one. */
export function splice(client: Duplex, server: Duplex): Promise<Error | undefined> {
  let broken: Error | undefined;
  server.on('error', (error) => (broken = error));
  const closings = (
    [
      [client, server],
      [server, client],
    ] as const
  ).map(([from, to]) => {
    from.on('error', () => to.destroy()).pipe(to);
    return new Promise<void>((resolve) => {
      const closed = (): void => {
        // End the other side gently, because its last bytes may still be unsent.
        to.end().resume();
        setTimeout(() => to.destroy(), LINGER_MS).unref();
        resolve();
      };
      if (from.destroyed) closed();
      else from.on('close', closed);
    });
  });
  return Promise.all(closings).then(() => broken);
}

/** Forwards a 401 so that the connection stays open, because NTLM's next step must use the same connection. */
async function passChallenge(exchange: Exchange, answer: Answer, client: Duplex): Promise<void> {
  const headers = endToEnd(answer.headers);
  const isChunked = valueOf(headers, 'content-length') === undefined;
  client.write(
    headText(`HTTP/1.1 401 ${answer.statusText}`, isChunked ? [...headers, ['Transfer-Encoding', 'chunked']] : headers),
  );
  const chunks: AsyncIterable<Buffer> = answer.body;
  for await (const chunk of chunks) {
    exchange.bodies.response.add(chunk);
    const size = `${chunk.length.toString(16)}\r\n`;
    const bytes = isChunked ? Buffer.concat([Buffer.from(size), chunk, Buffer.from('\r\n')]) : chunk;
    await new Promise((written) => client.write(bytes, written));
  }
  if (isChunked) client.write('0\r\n\r\n');
}

async function pass(
  exchange: Exchange,
  protocol: string,
  client: Duplex,
  { sink, upstream, cancel }: ForwardContext,
  reuse: (() => void) | undefined,
): Promise<unknown> {
  exchange.bodies.request.isEnded = true;
  if (sink.holdsAt('request')) await pause(sink, exchange, 'request', undefined, () => true);
  const place = splitUrl(exchange.request.url);
  if (!place) throw failure('ERR_INVALID_URL', 'the URL is not a ws or wss one');
  const { method, headers } = exchange.request;
  const answer = await upstream.send({
    ...place,
    method,
    headers: endToEnd(headers),
    upgrade: protocol,
    signal: cancel.signal,
    marks: exchange.marks,
  });
  exchange.answer(answer);
  sink.outbox.update(exchange);
  if (answer.status === 401 && reuse)
    return passChallenge(exchange, answer, client).then(reuse, (error: unknown) => (client.destroy(), error));
  const { socket: server, body } = answer;
  client.write(
    headText(
      `HTTP/1.1 ${answer.status} ${answer.statusText}`,
      server ? answer.headers : [...endToEnd(answer.headers), ['Connection', 'close']],
    ),
  );
  if (!server) {
    body.on('data', (chunk: Buffer) => exchange.bodies.response.add(chunk)).pipe(client.resume());
    return new Promise((resolve) => body.on('close', () => resolve(void client.end())));
  }
  exchange.bodies.response.isEnded = true;
  const taps = /^websocket$/i.test(protocol) ? tapFrames(sink, exchange) : [];
  for (const [at, { add }] of taps.entries()) (at === 0 ? client : server).on('data', add);
  cancel.signal.addEventListener('abort', () => [client.destroy(), server.destroy()]);
  const broken = await splice(client, server);
  await Promise.all(taps.map(({ end }) => end()));
  return broken;
}

/** Forwards and records an upgrade request. It never rejects. */
export async function upgrade(
  request: IncomingMessage,
  client: Duplex,
  url: string,
  context: ForwardContext,
  reuse: () => void,
): Promise<void> {
  const { sink, cancel } = context;
  const protocol = request.headers.upgrade ?? '';
  const exchange = new Exchange(
    headOf(request, /^websocket$/i.test(protocol) ? url.replace(/^http/, 'ws') : url),
    sink.options,
  );
  const leave = (): unknown =>
    exchange.response?.status === 101 || cancel.abort(failure('ERR_ABORTED', 'the client left'));
  client.on('close', leave);
  // Reuse the connection only if the request had no body, because an unread body would be parsed as the next request.
  const mayReuse = request.method === 'GET' && !hasBody(request);
  sink.outbox.update(exchange);
  try {
    exchange.end(await pass(exchange, protocol, client, context, mayReuse ? reuse : undefined));
  } catch (error) {
    exchange.end(cancel.signal.reason ?? error);
    refuseSocket(client, statusFor(error), causeOf(error));
  }
  client.off('close', leave);
  sink.outbox.update(exchange);
}
