// Reads the status of a gRPC or gRPC-web call. Such a call reports its failures under HTTP status 200.

import { contentOf, type Side } from './entry.ts';

/** The trailers are in this many bytes at the end of a gRPC-web body. */
export const TRAILERS_LENGTH = 2000;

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

export function isGrpcType(mimeType: string | null): boolean {
  return mimeType !== null && /grpc/i.test(mimeType);
}

function trailersOf({ body, mimeType }: Side): string {
  const content = contentOf(body);
  if (!mimeType?.includes('web-text')) return content.slice(-TRAILERS_LENGTH);
  // Each chunk is padded on its own. Only the status is taken, because redaction did not see the encoded message.
  const decoded = content.split('=').map((chunk) => Buffer.from(chunk, 'base64').toString('latin1'));
  return /grpc-status: ?\d{1,2}\b/i.exec(decoded.join('').slice(-TRAILERS_LENGTH))?.[0] ?? '';
}

/**
 * Returns the name and message of a failed call's status. The status is in the headers if the call failed at once.
 * Otherwise gRPC-web writes it in a frame at the end of the body.
 */
export function grpcError(
  received: ReadonlyMap<string, string>,
  response: Side,
): { name: string; message: string } | undefined {
  const trailers = trailersOf(response);
  const field = (name: string): string | undefined =>
    received.get(name) ?? new RegExp(`${name}: ?([^\\r\\n]*)`, 'i').exec(trailers)?.[1];
  const code = Number(field('grpc-status') ?? 0);
  if (!code) return undefined;
  const encoded = (field('grpc-message') ?? '').replace(/[+&]/g, encodeURIComponent);
  return { name: NAMES[code] ?? String(code), message: new URLSearchParams(`m=${encoded}`).get('m') ?? '' };
}
