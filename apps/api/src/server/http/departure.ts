import type { FastifyReply } from 'fastify';

/** Aborts when the connection closes before the whole answer is sent. */
export function departureSignal({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  if (raw.destroyed) controller.abort();
  raw.on('close', () => {
    if (!raw.writableFinished) controller.abort();
  });
  return controller.signal;
}
