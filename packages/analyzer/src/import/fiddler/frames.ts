// Reads a session's `_w.txt`. For each WebSocket frame it has a few header lines, an empty line, the frame as it was
// sent (RFC 6455), and a line break. The first header is `Request-Length` or `Response-Length`.
import { parseInstant } from '../../base/dates.ts';
import { type Frame, parseFrame } from '../file/websocket-frames.ts';

/** Yields the frames, and then undefined if the rest of the file is damaged. */
export function* framesIn(file: Buffer): Generator<Frame | undefined> {
  for (let at = 0; at < file.length; ) {
    const end = file.indexOf('\r\n\r\n', at);
    const head = file.toString('latin1', at, Math.min(at + 1000, end < 0 ? file.length : end));
    const [, side, length] = /^(Request|Response)-Length: *(\d+)/im.exec(head) ?? [];
    // The file may begin with headers of its own, and ends with a line break.
    if (!side && (head.trim() === '' || (at === 0 && end >= 0))) {
      at = end < 0 ? file.length : end + 4;
      continue;
    }
    at = end + 4 + Number(length);
    const frame = side && end >= 0 ? parseFrame(file.subarray(end + 4, at)) : undefined;
    const time = parseInstant(/^(?:DoneRead|BeginSend): *(.*)/im.exec(head)?.[1])?.time;
    yield frame && { ...frame, time, isSent: side?.toLowerCase() === 'request' };
    if (!frame) return;
  }
}
