import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route's usual response time, in milliseconds. */
    latency?: number | (() => number);
  }
}

const FILE_LATENCY = 30;

/** Delays each response. Loopback answers at once, which would give an unrealistic waterfall. */
export function addLatency(app: FastifyInstance): void {
  app.addHook('onRequest', async (request, reply) => {
    const { latency = FILE_LATENCY } = request.routeOptions.config;
    const taken = Math.round(
      (typeof latency === 'number' ? latency : latency()) * (1 + Math.random() * 0.15) + Math.random() * 25,
    );
    await sleep(taken);
    reply.headers({ 'server-timing': `app;dur=${taken}`, 'x-request-id': request.id });
  });
}
