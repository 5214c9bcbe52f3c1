import type { IncomingMessage } from 'node:http';
import { finished, type Readable, Transform } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../index.ts';

export const JSON_LIMIT = 128 * 1024;
/**
 * The limit for a HAR sent inside a JSON body. It allows a file of 16 MiB, whose size can double when it is escaped as
 * a JSON string.
 */
export const INLINE_HAR_LIMIT = 33 * 1024 * 1024;

const STALL_SECONDS = 60;
const DRAIN_MS = 30_000;

/**
 * Returns the request's body as a separate stream with a size limit and a stall timeout. Destroying this stream leaves
 * the socket open, so an error response can still be sent.
 */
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
  // Time out a client that sends nothing, so that it does not hold a worker. Do not time out while our own reader is
  // the slow side.
  const stall = setTimeout(() => {
    if (request.isPaused()) stall.refresh();
    else
      body.destroy(
        new ApiError(
          408,
          'body_stalled',
          `Nothing arrived for ${stallSeconds} s. Check the connection and send it again.`,
        ),
      );
  }, stallSeconds * 1000).unref();
  // The stream may fail before anyone reads it. This listener prevents a crash, and the reader still gets the error
  // later.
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

/**
 * Reads and discards the rest of a refused body for a limited time. Many clients do not read the response until they
 * have sent everything.
 */
export function discardRest(request: IncomingMessage): void {
  request.unpipe().resume();
  if (request.complete) return;
  const timer = setTimeout(() => request.complete || request.socket.destroy(), DRAIN_MS).unref();
  request.on('end', () => clearTimeout(timer));
}

/** Reads a JSON body. Returns undefined if the body is empty. */
export async function readJson(request: FastifyRequest, limit: number): Promise<unknown> {
  const advice = `The body is over ${limit} bytes. Send a large capture as a file, to POST /api/v1/captures or an upload link.`;
  const body = await text(openBody(request.raw, limit, new ApiError(413, 'body_too_large', advice)));
  if (body === '') return undefined;
  // Requiring this content type prevents CSRF, because a form on another site cannot send it.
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
