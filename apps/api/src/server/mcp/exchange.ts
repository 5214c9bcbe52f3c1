// Converts one POST to the MCP endpoint to and from the web's `Request` and `Response`, which both SDKs use.
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';

export interface McpRequest {
  /** The request with its headers. Its body has already been parsed into `message`. */
  readonly request: Request;
  readonly message: unknown;
  /**
   * Whether to answer with an event stream, because the client asked for progress and accepts one. Otherwise the answer
   * is plain JSON.
   */
  readonly streams: boolean;
  /** Aborts when the answer has been sent or the client has disconnected. */
  readonly ended: AbortSignal;
}

const PASSED_ON = ['mcp-protocol-version', 'mcp-method', 'mcp-name'];
const asksForProgress = z.object({
  params: z.object({ _meta: z.object({ progressToken: z.string().or(z.number()) }) }),
});

export function toMcpRequest(from: FastifyRequest, { raw }: FastifyReply, message: unknown): McpRequest {
  const ending = new AbortController();
  if (raw.destroyed) ending.abort();
  raw.on('close', () => ending.abort());
  // The SDKs require both types in `Accept`, but some clients send only JSON.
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
  // Without this header, nginx would buffer the events.
  return reply.type('text/event-stream').header('x-accel-buffering', 'no').send(Readable.fromWeb(response.body));
}
