import type { IncomingMessage } from 'node:http';
import { finished, type Readable, Transform } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../index.ts';

export const JSON_LIMIT = 128 * 1024;
/** A HAR of 16 MiB, which escaping it into a JSON string can double. */
export const INLINE_HAR_LIMIT = 33 * 1024 * 1024;

const STALL_SECONDS = 60;
const DRAIN_MS = 30_000;

/** The request's body as a stream that its reader may destroy without closing the socket that the answer needs. */
export function openBody(
  request: IncomingMessage,
  limit: number,
  tooLarge: ApiError,
  stallSeconds: number = STALL_SECONDS,
): Readable {
  if (Number(request.headers['content-length']) > limit) throw tooLarge;
  let size = 0;
  const body = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      size += chunk.length;
      stall.refresh();
      if (size > limit) done(tooLarge);
      else done(null, chunk);
    },
  });
  // A silent client must not hold a worker. While our own side is behind, the silence is not the client's.
  const stall = setTimeout(() => {
    if (body.writableNeedDrain) stall.refresh();
    else
      body.destroy(
        new ApiError(
          408,
          'body_stalled',
          `Nothing arrived for ${stallSeconds} s. Check the connection and send it again.`,
        ),
      );
  }, stallSeconds * 1000).unref();
  // The failure may come before the reader does, who then finds it on the stream.
  body.on('error', () => undefined).on('close', () => clearTimeout(stall));
  finished(request, (error) => {
    clearTimeout(stall);
    if (error)
      body.destroy(
        new ApiError(400, 'body_incomplete', 'The connection closed before the whole body arrived. Send it again.'),
      );
  });
  return request.pipe(body);
}

/** Many clients read no answer until they have sent everything, so the rest of a refused body is taken for a while. */
export function discardRest(request: IncomingMessage): void {
  request.unpipe().resume();
  if (request.complete) return;
  const timer = setTimeout(() => request.complete || request.socket.destroy(), DRAIN_MS).unref();
  request.on('end', () => clearTimeout(timer));
}

/** Resolves to undefined for an empty body. */
export async function readJson(request: FastifyRequest, limit: number): Promise<unknown> {
  const advice = `The body is over ${limit} bytes. Send a large capture as a file, to POST /api/v1/captures or an upload link.`;
  const body = await text(openBody(request.raw, limit, new ApiError(413, 'body_too_large', advice)));
  if (body === '') return undefined;
  // A form on another site cannot send this type.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new ApiError(
      415,
      'unsupported_media_type',
      'The body must be JSON. Send it with `Content-Type: application/json`.',
    );
  }
  try {
    return JSON.parse(body);
  } catch {
    throw new ApiError(400, 'invalid_json', 'The body is not valid JSON. Check its quotes, commas and brackets.');
  }
}
