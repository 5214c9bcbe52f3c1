// Reads the messages of a WebSocket. mitmproxy has already joined, unmasked and decompressed their frames.
import { OPCODES, type SocketMessage } from '../file/proxied.ts';
import { type Fields, listOf, positiveOf, stringOf } from './values.ts';

const NORMAL_CLOSES = new Set([1000, 1001, 1005]);
/** This code stands for a connection that ended with no close frame. */
const DROPPED = 1006;

/** mitmproxy keeps how a socket closed apart from its messages. It is added to them only if it shows a failure. */
function closeOf(socket: Fields): SocketMessage | undefined {
  const code = positiveOf(socket.get('close_code'));
  const isSent = socket.get('closed_by_client') === true || stringOf(socket.get('close_sender')) === 'client';
  // A client often just goes away, for example when a tab is closed.
  if (!code || NORMAL_CLOSES.has(code) || (code === DROPPED && isSent)) return undefined;
  const payload = Buffer.concat([Buffer.from([code >> 8, code]), Buffer.from(stringOf(socket.get('close_reason')))]);
  return { isSent, opcode: OPCODES.close, time: positiveOf(socket.get('timestamp_end')), payload };
}

/** `socket` is a flow's `websocket` field. Before format 12, it is a flow of its own. */
export function* messagesOf(socket: Fields, onLoss: () => void): Generator<SocketMessage> {
  for (const message of listOf(socket.get('messages'))) {
    const [opcode, isSent, payload, time] = listOf(message);
    if (Buffer.isBuffer(payload) || payload === 'too large')
      yield { isSent: isSent === true, opcode: positiveOf(opcode) ?? OPCODES.text, time: positiveOf(time), payload };
    else onLoss();
  }
  const close = closeOf(socket);
  if (close) yield close;
}
