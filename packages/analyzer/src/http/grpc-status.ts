// Reads the status of a gRPC, gRPC-web or streaming Connect call. Such a call reports its failures under HTTP status 200.

import { objectOf, parseJson, textOf } from '../base/json.ts';
import { FLAGS, HEADER_LENGTH } from './binary/frames.ts';
import { inflateMessage } from './binary/inflate.ts';
import { storedBytesOf } from './binary/stored-bytes.ts';
import { LOST_BYTE, newReading } from './binary/tree.ts';
import { type Body, headerValue, type Side } from './entry.ts';

/** The last frame is looked for in this many bytes at the end of a body. It is a multiple of 4, for base64. */
export const TRAILERS_LENGTH = 32_768;

const NAMES = [
  'OK',
  'CANCELLED',
  'UNKNOWN',
  'INVALID_ARGUMENT',
  'DEADLINE_EXCEEDED',
  'NOT_FOUND',
  'ALREADY_EXISTS',
  'PERMISSION_DENIED',
  'RESOURCE_EXHAUSTED',
  'FAILED_PRECONDITION',
  'ABORTED',
  'OUT_OF_RANGE',
  'UNIMPLEMENTED',
  'INTERNAL',
  'UNAVAILABLE',
  'DATA_LOSS',
  'UNAUTHENTICATED',
];

export interface GrpcError {
  readonly name: string;
  readonly message: string;
}

export function isGrpcType(mimeType: string | null): boolean {
  return mimeType !== null && /grpc|connect\+/i.test(mimeType);
}

/** Returns the end of a body, which has its last frame. */
export function endOf(body: Body): Body {
  if (body.state === 'binary') return { state: 'binary', bytes: Buffer.from(body.bytes.subarray(-TRAILERS_LENGTH)) };
  return body.state === 'text' ? { state: 'text', text: body.text.slice(-TRAILERS_LENGTH) } : body;
}

/** Finds the frame that closes a stream. It is the one whose length reaches exactly to the end of the body. */
function lastFrameOf({ body, mimeType }: Side): string {
  for (const { bytes, isDamaged } of storedBytesOf(endOf(body), /web-text/i.test(mimeType ?? ''))) {
    for (let start = bytes.length - HEADER_LENGTH; start >= 0; start -= 1) {
      const flags = bytes[start] ?? 0;
      if (!(flags & (FLAGS.trailers | FLAGS.endOfStream)) || bytes[start + 1] !== 0 || bytes[start + 2] !== 0) continue;
      const content = bytes.subarray(start + HEADER_LENGTH);
      const isLost = isDamaged && bytes[start + 4] === LOST_BYTE;
      // A length can also be wrong because an earlier version of Harken replaced a secret without correcting it.
      const isTrailers = flags === FLAGS.trailers && content.toString('latin1', 0, 5).toLowerCase() === 'grpc-';
      if (!isLost && !isTrailers && bytes.readUInt16BE(start + 3) !== content.length) continue;
      const isCompressed = flags & FLAGS.compressed && flags !== LOST_BYTE;
      return ((isCompressed && inflateMessage(content, newReading(content.length))) || content).toString();
    }
  }
  return '';
}

/**
 * Returns the name and message of a failed call's status. The status is in the headers if the call failed at once.
 * Otherwise gRPC-web and Connect write it in a frame at the end of the body.
 */
export function grpcError(response: Side): GrpcError | undefined {
  if (!isGrpcType(response.mimeType) && (response.mimeType || !headerValue(response.headers, 'grpc-status')))
    return undefined;
  const frame = lastFrameOf(response);
  const { code: word, message } = objectOf(frame.startsWith('{') ? objectOf(parseJson(frame)).error : undefined);
  if (word !== undefined || message !== undefined)
    return { name: textOf(word).slice(0, 40).toUpperCase() || 'UNKNOWN', message: textOf(message) };
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: ?([^\\r\\n]*)`, 'im').exec(frame)?.[1] ?? headerValue(response.headers, name);
  const code = Number(field('grpc-status') ?? 0);
  if (!code) return undefined;
  const encoded = (field('grpc-message') ?? '').replace(/[+&]/g, encodeURIComponent);
  return { name: NAMES[code] ?? String(code), message: new URLSearchParams(`m=${encoded}`).get('m') ?? '' };
}

export function grpcErrorText({ name, message }: GrpcError): string {
  return message ? `${name}: ${message}` : name;
}
