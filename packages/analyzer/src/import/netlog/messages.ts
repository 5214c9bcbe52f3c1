// Makes the messages of a WebSocket. The request logs when each began, and the socket's bytes have their contents.
import type { JsonObject } from '../../base/json.ts';
import type { FormatContext } from '../file/format.ts';
import { harMessages, OPCODES, type SocketMessage } from '../file/proxied.ts';
import { type Frame, joinFrames, parseFrame } from '../file/websocket-frames.ts';
import type { Hop } from './hop.ts';
import type { Tap } from './taps.ts';

function* framesIn(bytes: Buffer, isSent: boolean): Generator<Frame> {
  for (let at = 0, frame = parseFrame(bytes); frame; at += frame.size, frame = parseFrame(bytes.subarray(at)))
    yield { ...frame, isSent, time: undefined };
}

/** Returns the messages of one direction, without pings and pongs, and in reverse so that the next can be popped. */
function contentsOf(tap: Tap | undefined, isSent: boolean, context: FormatContext): SocketMessage[] {
  const bytes = tap?.body.take();
  const messages = Buffer.isBuffer(bytes) ? [...joinFrames(framesIn(bytes, isSent), context, () => {})] : [];
  return messages.filter(({ opcode }) => opcode <= OPCODES.close).reverse();
}

/** A message whose content is missing is kept without it, and reads as "not captured". */
export function messagesOf({ frames, upload, download }: Hop, context: FormatContext): JsonObject[] | undefined {
  if (!download && frames.length === 0) return undefined;
  const [sent, received] = [contentsOf(upload, true, context), contentsOf(download, false, context)];
  return frames.map(({ isSent, opcode, time }) => {
    const content = (isSent ? sent : received).pop();
    const [whole] = content?.opcode === opcode ? harMessages([{ ...content, time }], context.limits, () => {}) : [];
    return whole ?? { type: isSent ? 'send' : 'receive', opcode, time };
  });
}
