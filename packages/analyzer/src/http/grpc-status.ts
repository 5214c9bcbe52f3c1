// Reads the status of a gRPC or gRPC-web call. Such a call reports its failures under HTTP status 200.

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

/**
 * Returns the name and message of a failed call's status. The status is in the headers if the call failed at once.
 * Otherwise gRPC-web writes it in a frame at the end of the body.
 */
export function grpcError(
  received: ReadonlyMap<string, string>,
  body: string,
): { name: string; message: string } | undefined {
  const field = (name: string): string | undefined =>
    received.get(name) ?? new RegExp(`${name}: ?([^\\r\\n]*)`, 'i').exec(body.slice(-1000))?.[1];
  const code = Number(field('grpc-status') ?? 0);
  if (!code) return undefined;
  const encoded = (field('grpc-message') ?? '').replace(/[+&]/g, encodeURIComponent);
  return { name: NAMES[code] ?? String(code), message: new URLSearchParams(`m=${encoded}`).get('m') ?? '' };
}
