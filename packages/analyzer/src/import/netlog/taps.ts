// A NetLog has request bodies and WebSocket messages only among the bytes of a socket. A tap picks out the bytes of one
// of them, and all others are dropped.
import { numberOf } from '../../base/json.ts';
import type { CollectedBody } from './bodies.ts';
import { bytesIn, dependencyOf, type NetEvent } from './events.ts';

const FRAME_HEADER_BYTES = 9;
const DATA_FRAME = 0;

export interface Tap {
  readonly body: CollectedBody;
  /** Over HTTP/2, it is known only once the session has opened the stream. */
  socket: number | undefined;
  /** The name of the socket's events that hold the bytes. */
  readonly event: string;
  /** The sources of the request and its jobs, if it uses HTTP/2. A session names one of them when it opens a stream. */
  readonly sources?: readonly number[];
  stream?: number;
  /** True once the headers of an HTTP/1 message have passed. */
  isInBody?: boolean;
}

/** Chrome writes one frame at a time, and does not pad it. */
function payloadOfFrame(bytes: Buffer, stream: number | undefined): Buffer | undefined {
  const isData =
    bytes.length >= FRAME_HEADER_BYTES &&
    bytes.readUIntBE(0, 3) === bytes.length - FRAME_HEADER_BYTES &&
    bytes[3] === DATA_FRAME &&
    bytes.readUInt32BE(5) === stream;
  return isData ? bytes.subarray(FRAME_HEADER_BYTES) : undefined;
}

function payloadOfMessage(bytes: Buffer, tap: Tap): Buffer | undefined {
  if (tap.isInBody) return bytes;
  const end = bytes.indexOf('\r\n\r\n');
  tap.isInBody = end >= 0;
  return end < 0 ? undefined : bytes.subarray(end + 4);
}

export class Taps {
  readonly #bySocket = new Map<number | undefined, Set<Tap>>();
  readonly #bySource = new Map<number, Tap>();

  constructor(private readonly socketOf: (session: number) => number | undefined) {}

  begin(tap: Tap): Tap {
    this.#bySocket.set(tap.socket, (this.#bySocket.get(tap.socket) ?? new Set<Tap>()).add(tap));
    for (const source of tap.sources ?? []) this.#bySource.set(source, tap);
    return tap;
  }

  end(tap: Tap | undefined): void {
    if (!tap) return;
    const others = this.#bySocket.get(tap.socket);
    if (others?.delete(tap) && others.size === 0) this.#bySocket.delete(tap.socket);
    for (const source of tap.sources ?? []) this.#bySource.delete(source);
  }

  add(event: NetEvent): void {
    if (event.name === 'HTTP2_SESSION_SEND_HEADERS') {
      const tap = this.#bySource.get(dependencyOf(event) ?? Number.NaN);
      if (!tap) return;
      // The request may have opened a socket, and then found a session on another one.
      this.end(tap);
      tap.socket = this.socketOf(event.source) ?? tap.socket;
      this.begin(tap).stream = numberOf(event.params.stream_id) ?? undefined;
      return;
    }
    let bytes: Buffer | undefined;
    for (const tap of this.#bySocket.get(event.source) ?? []) {
      if (event.name !== tap.event) continue;
      bytes ??= bytesIn(event);
      const payload = bytes && (tap.sources ? payloadOfFrame(bytes, tap.stream) : payloadOfMessage(bytes, tap));
      if (payload) tap.body.add(payload.length, payload);
    }
  }
}
