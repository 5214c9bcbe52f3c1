import { timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { ApiError, databaseUnreachable } from '../../platform/api-error.ts';
import { hashCode } from '../../platform/keys/codes.ts';
import type { Services } from '../../platform/services.ts';

/**
 * These routes skip the host, origin and database checks. An orchestrator or metrics scraper calls them by any host
 * name, and also during a database outage.
 */
export const HEALTH_ROUTES: readonly string[] = ['/healthz', '/readyz', '/metrics'];

export function addHealthRoutes(
  app: FastifyInstance,
  { db, watch, metrics, settings }: Services,
  isStopping: () => boolean,
): void {
  app.get('/healthz', () => ({ status: 'ok' }));
  app.get('/readyz', async () => {
    if (isStopping()) throw new ApiError(503, 'stopping', 'This replica is stopping.');
    if (watch.isDown) throw databaseUnreachable();
    await db.execute('select 1').catch(() => Promise.reject(databaseUnreachable()));
    return { status: 'ready' };
  });
  app.get('/metrics', async ({ headers }, reply) => {
    if (!metrics) throw new ApiError(404, 'metrics_off', 'Metrics are off. Set HARKEN_METRICS_TOKEN.');
    const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
    if (!timingSafeEqual(hashCode(given), hashCode(settings.metricsToken ?? '')))
      throw new ApiError(401, 'unauthenticated', 'Send HARKEN_METRICS_TOKEN as `Authorization: Bearer <token>`.');
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
