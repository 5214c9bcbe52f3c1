// Parses a server-sent event stream while it passes through, in order to record its events.

import { PassThrough, type Transform } from 'node:stream';
import zlib from 'node:zlib';
import { isEventStream as isEventStreamType } from '@harken/analyzer/recorder';
import { createParser } from 'eventsource-parser';
import type { Exchange } from './exchange.ts';
import { valueOf } from './headers.ts';
import type { Sink } from './sink.ts';

const DECODERS = new Map<string, () => Transform>([
  ['', () => new PassThrough()],
  ['identity', () => new PassThrough()],
  ['gzip', () => zlib.createGunzip({ finishFlush: zlib.constants.Z_SYNC_FLUSH })],
  ['br', () => zlib.createBrotliDecompress({ finishFlush: zlib.constants.BROTLI_OPERATION_FLUSH })],
]);

export function isEventStream({ response }: Exchange): boolean {
  return isEventStreamType(valueOf(response?.headers ?? [], 'content-type') ?? null);
}

export interface EventTap {
  readonly add: (chunk: Buffer) => void;
  /** Resolves when the last event has been recorded. */
  readonly end: () => Promise<unknown>;
}

/** Returns undefined if the response is not an event stream, or if its encoding cannot be decoded as a stream. */
export function tapEvents({ outbox, options }: Sink, exchange: Exchange): EventTap | undefined {
  if (!isEventStream(exchange) || !exchange.bodies.response.isKept) return undefined;
  const decoder = DECODERS.get(valueOf(exchange.response?.headers ?? [], 'content-encoding')?.toLowerCase() ?? '')?.();
  if (!decoder) return undefined;
  let unfinished = 0;
  const parser = createParser({
    onEvent({ event, id, data }) {
      unfinished = 0;
      outbox.addMessage(exchange, { time: Date.now() / 1000, eventName: event, eventId: id, data }, data.length + 100);
    },
    onComment: () => (unfinished = 0),
  });
  decoder
    .setEncoding('utf8')
    .on('error', () => undefined)
    .on('data', (text: string) => {
      unfinished += text.length;
      parser.feed(text);
      if (unfinished <= options.maxBodyBytes) return;
      // Give up on an event that never ends, so that it cannot fill the memory.
      outbox.dropped += 1;
      decoder.destroy();
    });
  const closed = new Promise((resolve) => decoder.on('close', resolve));
  return { add: (chunk) => decoder.destroyed || decoder.write(chunk), end: () => (decoder.end(), closed) };
}
