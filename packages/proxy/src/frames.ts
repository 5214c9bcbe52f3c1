// Reads a WebSocket's frames as they pass, for the record. What fails here does not touch the connection.
import type { Writable } from 'node:stream';
import type { JsonObject } from '@harken/analyzer/recorder';
import * as ws from 'ws';
import type { Exchange } from './exchange.ts';
import { valueOf } from './headers.ts';
import type { Sink } from './sink.ts';

const DEFLATE = 'permessage-deflate';
const OPCODES = { text: 1, binary: 2, close: 8 };

/** The parts of `ws` that it exports and does not declare. */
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
  /** Resolves once the last frame is recorded. */
  readonly end: () => Promise<unknown>;
}

type InTurn = (work: () => Promise<unknown>) => Promise<unknown>;

/** What the client sends, and what it receives. Inflating takes a while, so the two take turns to keep their order. */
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
  // The largest window, kept between messages, inflates whatever the two ends agreed on.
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
    // A frame was malformed or too large, and the later ones cannot be found.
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
      // It unmasks in place, and the same bytes are on their way to the server.
      const [copy, arrivedAt] = [Buffer.from(chunk), Date.now() / 1000];
      waitingBytes += copy.length;
      void inTurn(() => read(copy, arrivedAt));
    },
    end: () => inTurn(() => Promise.resolve(deflate?.cleanup())),
  };
}
