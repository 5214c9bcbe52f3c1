// Uploads a stream with node:http. fetch is not used, because it keeps a streamed body in memory and times out after
// five minutes, which a large file can need.
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { CallError } from '@harken/contract/client';

export interface StreamPost {
  readonly url: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: AsyncIterable<Buffer>;
  readonly signal?: AbortSignal;
  readonly onProgress: (sentBytes: number) => void;
}

const SILENCE_MS = 30 * 60 * 1000;

/** Posts a stream. If the server responds early, as with a refusal, the rest is not sent. */
export async function postStream({ url, headers, body, signal, onProgress }: StreamPost): Promise<Response> {
  const source = Readable.from(body, { objectMode: false });
  const request = (url.startsWith('https:') ? https : http).request(url, { method: 'POST', headers, signal });
  const broken = (error: NodeJS.ErrnoException): CallError =>
    new CallError(
      0,
      'not_sent',
      `The upload to ${new URL(url).origin} failed (${error.message || error.code}). Check the address, and that Harken is running.`,
    );
  let sent = 0;
  try {
    const message = await new Promise<IncomingMessage>((resolve, reject) => {
      request.setTimeout(SILENCE_MS, () => request.destroy(new Error('no answer for 30 minutes')));
      request.on('response', resolve).on('error', (error) => reject(signal?.aborted ? error : broken(error)));
      source.on('error', reject).on('data', (chunk: Buffer) => onProgress((sent += chunk.length)));
      source.pipe(request);
    });
    const answer = await text(message).catch((error: Error) => Promise.reject(broken(error)));
    const wait = message.headers['retry-after'];
    return new Response(answer || null, { status: message.statusCode, headers: wait ? { 'retry-after': wait } : {} });
  } finally {
    source.destroy();
    request.destroy();
  }
}
