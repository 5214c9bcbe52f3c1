// Serves metrics.test, which imitates the third-party analytics of most real pages.
import { readFile } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';

export async function metrics(app: FastifyInstance): Promise<void> {
  const tag = await readFile(new URL('metrics/tag.js', import.meta.url));
  app.get('/tag.js', { constraints: { host: 'cdn.metrics.test' }, config: { latency: 170 } }, (_request, reply) =>
    reply.type('text/javascript').header('cache-control', 'public, max-age=900').send(tag),
  );
  app.post('/events', { constraints: { host: 'collect.metrics.test' }, config: { latency: 70 } }, (_request, reply) =>
    reply.code(202).send(),
  );
}
