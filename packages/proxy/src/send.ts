// Sends one request of our own, as a replay does, and records it as the proxy would.
import type { RecordingOptions } from '@harken/analyzer/recorder';
import { failure } from './dial.ts';
import { Exchange } from './exchange.ts';
import { endToEnd, type Pairs, without } from './headers.ts';
import { splitUrl } from './target.ts';
import type { Upstream } from './upstream.ts';

export interface OwnRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: Pairs;
  readonly body?: Buffer;
}

/** Never rejects: a failure is the exchange's `error`. A response is read only as far as it is kept. */
export async function sendRequest(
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
    exchange.end(
      !tap.isKept || answer.isWhole()
        ? undefined
        : failure('ECONNRESET', 'the server closed the connection in the middle of the body'),
    );
  } catch (error) {
    exchange.end(signal.aborted ? failure('ETIMEDOUT', 'the reply did not end in time') : error);
  }
  return exchange;
}
