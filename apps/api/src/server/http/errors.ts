import type { ErrorBody } from '@harken/contract';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ApiError, toApiError } from '../../platform/api-error.ts';
import type { Log } from '../../platform/log.ts';

const refusedByFastify = z.object({ code: z.string().startsWith('FST_'), statusCode: z.number().min(400).max(499) });

/**
 * Sends an error as an HTTP response. All errors go through here. `challenge` adds parameters to the `WWW-Authenticate`
 * header of a 401.
 */
export function sendError(reply: FastifyReply, thrown: unknown, log: Log, challenge?: string): FastifyReply {
  const refusal = refusedByFastify.safeParse(thrown).data;
  const { status, code, message, retryAfter } = refusal
    ? new ApiError(
        refusal.statusCode,
        'malformed_request',
        `The request is malformed (${refusal.code}). Check its URL and Content-Type.`,
      )
    : toApiError(thrown, log, reply.request.routeOptions.url ?? 'routing', reply.request.id);
  if (status === 401) {
    const parameters = ['realm="harken"', code === 'invalid_token' && 'error="invalid_token"', challenge];
    reply.header('www-authenticate', `Bearer ${parameters.filter(Boolean).join(', ')}`);
  }
  if (retryAfter !== undefined) reply.header('retry-after', String(Math.max(1, Math.ceil(retryAfter))));
  const body: ErrorBody = { error: { code, message } };
  return reply.removeHeader('content-disposition').code(status).type('application/json').send(body);
}
