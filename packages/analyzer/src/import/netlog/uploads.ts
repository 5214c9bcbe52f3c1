// Finds request bodies. A NetLog has them only among the bytes that a socket sent, so this picks out the bytes of each
// body and drops all others.
import { numberOf } from '../../base/json.ts';
import type { CollectedBody } from './bodies.ts';
import { bytesIn, dependencyOf, type NetEvent } from './events.ts';

const FRAME_HEADER_BYTES = 9;
const DATA_FRAME = 0;

export interface Upload {
  readonly body: CollectedBody;
  readonly socket: number;
  readonly isEncrypted: boolean;
  /** The sources of the request and its jobs, if it uses HTTP/2. A session names one of them when it opens a stream. */
  readonly sources?: readonly number[];
  stream?: number;
  /** True once the headers of an HTTP/1 request have been sent. */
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

function payloadOfMessage(bytes: Buffer, upload: Upload): Buffer | undefined {
  if (upload.isInBody) return bytes;
  const end = bytes.indexOf('\r\n\r\n');
  upload.isInBody = end >= 0;
  return end < 0 ? undefined : bytes.subarray(end + 4);
}

export class Uploads {
  readonly #bySocket = new Map<number, Set<Upload>>();
  readonly #bySource = new Map<number, Upload>();

  begin(upload: Upload): Upload {
    this.#bySocket.set(upload.socket, (this.#bySocket.get(upload.socket) ?? new Set<Upload>()).add(upload));
    for (const source of upload.sources ?? []) this.#bySource.set(source, upload);
    return upload;
  }

  end(upload: Upload): void {
    const others = this.#bySocket.get(upload.socket);
    if (others?.delete(upload) && others.size === 0) this.#bySocket.delete(upload.socket);
    for (const source of upload.sources ?? []) this.#bySource.delete(source);
  }

  add(event: NetEvent): void {
    if (event.name === 'HTTP2_SESSION_SEND_HEADERS') {
      const upload = this.#bySource.get(dependencyOf(event) ?? Number.NaN);
      if (upload) upload.stream = numberOf(event.params.stream_id) ?? undefined;
      return;
    }
    let bytes: Buffer | undefined;
    for (const upload of this.#bySocket.get(event.source) ?? []) {
      if (event.name !== (upload.isEncrypted ? 'SSL_SOCKET_BYTES_SENT' : 'SOCKET_BYTES_SENT')) continue;
      bytes ??= bytesIn(event);
      const payload =
        bytes && (upload.sources ? payloadOfFrame(bytes, upload.stream) : payloadOfMessage(bytes, upload));
      if (payload) upload.body.add(payload.length, payload);
    }
  }
}
