// Reads a request to a mock and writes its response. The service and `harken mock` both use this.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Incoming } from '@harken/analyzer/mock';
import { ApiError } from '../../platform/api-error.ts';

export const MAX_REQUEST_BYTES: number = 10 * 2 ** 20;

export function pairsOf({ rawHeaders }: IncomingMessage): [string, string][] {
  return rawHeaders.flatMap((name, at): [string, string][] => (at % 2 === 0 ? [[name, rawHeaders[at + 1] ?? '']] : []));
}

export async function readIncoming(request: IncomingMessage, url: string): Promise<Incoming> {
  const [time, chunks] = [Date.now(), [] as Buffer[]];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>)
    if ((size += chunk.length) <= MAX_REQUEST_BYTES) chunks.push(chunk);
  if (size > MAX_REQUEST_BYTES) throw new ApiError(413, 'too_large', 'A mock takes a body of up to 10 MiB.');
  return { method: request.method ?? 'GET', url, headers: pairsOf(request), body: Buffer.concat(chunks), time };
}

export async function sendAnswer(
  response: ServerResponse,
  { status, reason, headers, body, declaredLength, delay, isDropped }: Answer,
): Promise<void> {
  if (delay > 0) await sleep(delay, undefined, { ref: false });
  if (isDropped) return void response.destroy();
  const hasBody = status !== 204 && status !== 304;
  // The response to HEAD has the length of the body that GET would return. If that is unknown, it has no
  // Content-Length.
  const length = response.req.method === 'HEAD' ? (declaredLength ?? (body.length || undefined)) : body.length;
  const framing = hasBody && length !== undefined ? ['content-length', String(length)] : [];
  response.writeHead(status, reason, [...headers.flat(), ...framing]);
  response.end(hasBody ? body : undefined);
}

/**
 * Builds the response for a failure of the mock itself. The `x-harken-mock` header distinguishes it from a mocked
 * failure.
 */
export function failureAnswer({ status, code, message }: Pick<ApiError, 'status' | 'code' | 'message'>): Answer {
  const headers = [
    ['content-type', 'application/json'],
    ['x-harken-mock', code],
  ] as const;
  return { status, headers, body: Buffer.from(JSON.stringify({ error: { code, message } })), delay: 0 };
}
