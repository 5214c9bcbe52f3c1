// One POST to the endpoint, in the web's terms, which both SDKs speak.
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';

export interface Exchange {
  /** Has the headers, and no body. */
  readonly request: Request;
  readonly message: unknown;
  /** Whether the client asked for progress, and can read it. Otherwise a call is answered in plain JSON. */
  readonly streams: boolean;
  /** Aborts once the answer is sent, or the client has left. */
  readonly ended: AbortSignal;
}

const PASSED_ON = ['mcp-protocol-version', 'mcp-method', 'mcp-name'];
const asksForProgress = z.object({
  params: z.object({ _meta: z.object({ progressToken: z.string().or(z.number()) }) }),
});

export function openExchange(from: FastifyRequest, { raw }: FastifyReply, message: unknown): Exchange {
  const ending = new AbortController();
  if (raw.destroyed) ending.abort();
  raw.on('close', () => ending.abort());
  // The SDKs insist on both types, and some clients accept only JSON.
  const headers = new Headers({ accept: 'application/json, text/event-stream', 'content-type': 'application/json' });
  for (const name of PASSED_ON) if (name in from.headers) headers.set(name, String(from.headers[name]));
  return {
    request: new Request('http://localhost/mcp', { method: 'POST', headers }),
    message: message ?? null,
    streams: asksForProgress.safeParse(message).success && /text\/event-stream/i.test(from.headers.accept ?? ''),
    ended: ending.signal,
  };
}

export async function sendResponse(reply: FastifyReply, response: Response): Promise<FastifyReply> {
  reply.code(response.status);
  if (!response.body) return reply.send();
  if (response.headers.get('content-type') !== 'text/event-stream')
    return reply.type('application/json').send(await response.text());
  // nginx would otherwise hold the events back.
  return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(Readable.fromWeb(response.body));
}
