// Reads WebSocket frames as they were on the wire (RFC 6455), with their compression (RFC 7692).
import { Inflate } from 'fflate';
import { CaptureError } from '../../base/capture-error.ts';
import type { FormatContext } from './format.ts';
import { OPCODES, type SocketMessage } from './proxied.ts';

/** A sender removes the first four bytes from the end of a message (RFC 7692). The others are an empty last block. */
const DEFLATE_END = Uint8Array.of(0, 0, 0xff, 0xff, 1, 0, 0, 0xff, 0xff);
const WINDOW_BYTES = 2 ** 15;
/** Deflate packs at most 1,032 bytes into one, so a piece of this size gives at most 4 MB. */
const PIECE_BYTES = 2 ** 12;
const MAX_FRAGMENTS = 100_000;

export interface Frame extends SocketMessage {
  readonly payload: Buffer;
  readonly isLast: boolean;
  readonly isCompressed: boolean;
}

/** Unmasks the payload in place. Returns undefined if the frame is incomplete. */
export function parseFrame(bytes: Buffer): (Omit<Frame, 'isSent' | 'time'> & { size: number }) | undefined {
  const [first = 0, second = 0] = bytes;
  const short = second & 0x7f;
  const lengthEnd = 2 + (short === 127 ? 8 : short === 126 ? 2 : 0);
  const length = short < 126 ? short : bytes.subarray(2, lengthEnd).reduce((sum, byte) => sum * 256 + byte, 0);
  const start = lengthEnd + (second & 0x80 ? 4 : 0);
  if (start + length > bytes.length) return undefined;
  const payload = bytes.subarray(start, start + length);
  if (start > lengthEnd)
    for (let at = 0; at < length; at += 1) payload[at] = (payload[at] ?? 0) ^ (bytes[lengthEnd + (at % 4)] ?? 0);
  return {
    opcode: first & 0x0f,
    isLast: first >= 0x80,
    isCompressed: (first & 0x40) !== 0,
    payload,
    size: start + length,
  };
}

/** The state of one direction of a socket. */
class Sender {
  readonly fragments: Frame[] = [];
  /** A compressed message may refer to the end of the messages before it. */
  #window: Buffer = Buffer.alloc(0);

  /** Returns undefined if the message is damaged or too large. */
  inflate(packed: Buffer, { limits, budget }: FormatContext): Buffer | undefined {
    const pieces: Uint8Array[] = [];
    let length = 0;
    const inflater = new Inflate({ dictionary: this.#window }, (piece) => {
      budget.spend(piece.length);
      length += piece.length;
      pieces.push(piece);
    });
    try {
      for (let at = 0; at < packed.length && length <= limits.bodyBytes; at += PIECE_BYTES)
        inflater.push(packed.subarray(at, at + PIECE_BYTES));
      inflater.push(DEFLATE_END, true);
    } catch (error) {
      if (error instanceof CaptureError) throw error;
      return undefined;
    }
    if (length > limits.bodyBytes) return undefined;
    const message = Buffer.concat(pieces);
    this.#window = Buffer.concat([this.#window, message.subarray(-WINDOW_BYTES)]).subarray(-WINDOW_BYTES);
    return message;
  }
}

/**
 * Joins and decompresses frames into messages. An undefined frame is a damaged one. It stops there, because later
 * messages may depend on it.
 */
export function* joinFrames(
  frames: Iterable<Frame | undefined>,
  context: FormatContext,
  onLoss: () => void,
): Generator<SocketMessage> {
  const [client, server] = [new Sender(), new Sender()];
  for (const frame of frames) {
    if (!frame) return onLoss();
    // A control frame may come between the fragments of a message.
    if (frame.opcode >= OPCODES.close) {
      yield frame;
      continue;
    }
    const sender = frame.isSent ? client : server;
    const isContinuation = frame.opcode === OPCODES.continuation;
    if (isContinuation !== sender.fragments.length > 0 || sender.fragments.push(frame) > MAX_FRAGMENTS) return onLoss();
    if (!frame.isLast) continue;
    const [{ opcode, isCompressed } = frame] = sender.fragments;
    const joined = Buffer.concat(sender.fragments.splice(0).map(({ payload }) => payload));
    const payload = isCompressed ? sender.inflate(joined, context) : joined;
    if (!payload) return onLoss();
    yield { ...frame, opcode, payload: payload.length > context.limits.bodyBytes ? 'too large' : payload };
  }
  if (client.fragments.length + server.fragments.length > 0) onLoss();
}
