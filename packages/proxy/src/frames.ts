// Parses a WebSocket's frames while they pass through, in order to record them. A failure here does not affect the
// connection.
import type { Writable } from 'node:stream';
import type { JsonObject } from '@harken/analyzer/recorder';
import * as ws from 'ws';
import type { Exchange } from './exchange.ts';
import { valueOf } from './headers.ts';
import type { Sink } from './sink.ts';

const DEFLATE = 'permessage-deflate';
const OPCODES = { text: 1, binary: 2, close: 8 };

/** Classes that `ws` exports but does not include in its type declarations. */
interface Parts {
  Receiver: new (options: {
    extensions: object;
    isServer: boolean;
    maxPayload: number;
    skipUTF8Validation: boolean;
  }) => Writable;
  PerMessageDeflate: new (options: { isServer: boolean; maxPayload: number }) => { params: unknown; cleanup(): void };
}
const { Receiver, PerMessageDeflate } = ws as unknown as Parts;

export interface FrameTap {
  readonly add: (chunk: Buffer) => void;
  /** Resolves when the last frame has been recorded. */
  readonly end: () => Promise<unknown>;
}

type InTurn = (work: () => Promise<unknown>) => Promise<unknown>;

/**
 * Creates one tap for what the client sends and one for what it receives. Decompression is asynchronous, so they take
 * turns to keep the messages in order.
 */
export function tapFrames(sink: Sink, exchange: Exchange): FrameTap[] {
  let last: Promise<unknown> = Promise.resolve();
  const inTurn: InTurn = (work) => (last = last.then(work).catch(() => undefined));
  return [tapDirection(sink, exchange, 'send', inTurn), tapDirection(sink, exchange, 'receive', inTurn)];
}

function tapDirection(
  { outbox, options }: Sink,
  exchange: Exchange,
  type: 'send' | 'receive',
  inTurn: InTurn,
): FrameTap {
  let [time, waitingBytes] = [0, 0];
  const [isServer, maxPayload] = [type === 'send', Math.max(options.maxBodyBytes, 2 ** 20)];
  const deflate = valueOf(exchange.response?.headers ?? [], 'sec-websocket-extensions')?.includes(DEFLATE)
    ? new PerMessageDeflate({ isServer, maxPayload })
    : undefined;
  // The default parameters use the largest window and keep it between messages, which can decompress whatever the two
  // ends negotiated.
  if (deflate) deflate.params = {};
  const receiver = new Receiver({
    extensions: deflate ? { [DEFLATE]: deflate } : {},
    isServer,
    maxPayload,
    skipUTF8Validation: true,
  });
  const isKept = type === 'send' ? options.requestBodies : options.responseBodies;
  const record = (opcode: number, payload: JsonObject, bytes: number): void =>
    outbox.addMessage(exchange, { type, time, opcode, ...payload }, bytes + 100);

  let isOver = false;
  let release = (): void => undefined;
  const stop = (): void => {
    isOver = true;
    release();
  };
  receiver.on('message', (data: Buffer, isBinary: boolean) => {
    const text =
      isKept && data.length <= options.maxBodyBytes ? data.toString(isBinary ? 'base64' : 'utf8') : undefined;
    record(isBinary ? OPCODES.binary : OPCODES.text, { data: text }, text?.length ?? 0);
  });
  receiver.on('conclude', (code: number, reason: Buffer) => {
    record(OPCODES.close, { data: `${code} ${reason.toString()}`.trim() }, reason.length);
    stop();
  });
  receiver.on('error', () => {
    // After a malformed or oversized frame, the start of the next frame cannot be found.
    outbox.dropped += 1;
    stop();
  });
  const read = (chunk: Buffer, arrivedAt: number): Promise<void> =>
    new Promise((resolve) => {
      [time, release] = [arrivedAt, resolve];
      waitingBytes -= chunk.length;
      if (isOver) resolve();
      else receiver.write(chunk, () => resolve());
    });
  return {
    add(chunk) {
      if (isOver) return;
      if (waitingBytes > 4 * maxPayload)
        return void receiver.destroy(new Error('The frames come faster than they inflate.'));
      // Copy the chunk, because the parser unmasks it in place and the same bytes are being forwarded.
      const [copy, arrivedAt] = [Buffer.from(chunk), Date.now() / 1000];
      waitingBytes += copy.length;
      void inTurn(() => read(copy, arrivedAt));
    },
    end: () => inTurn(() => Promise.resolve(deflate?.cleanup())),
  };
}
