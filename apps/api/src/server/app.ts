import cookie from '@fastify/cookie';
import helmet, { type FastifyHelmetOptions } from '@fastify/helmet';
import multipart from '@fastify/multipart';
import { operations } from '@harken/contract';
import { withoutUpgrade } from '@harken/proxy/upgrades';
import { type FastifyInstance, fastify } from 'fastify';
import { sessionCookieName } from '../identity/accounts/session-cookie.ts';
import type { Feature, FeatureFactory, ServedOperation } from '../operation/handler.ts';
import { discardRest } from '../operation/http/body.ts';
import { ApiError, databaseUnreachable } from '../platform/api-error.ts';
import type { Services } from '../platform/services.ts';
import { pathPrefix, type Settings } from '../platform/settings/settings.ts';
import { addClientFiles } from './http/client-files.ts';
import { addDashboard } from './http/dashboard.ts';
import { Drain } from './http/drain.ts';
import { sendError } from './http/errors.ts';
import { checkHost, checkOrigin } from './http/guards.ts';
import { addHealthRoutes, HEALTH_ROUTES } from './http/health.ts';
import { openApiDocument } from './http/openapi.ts';
import { isTrustedProxy, requestIdOf } from './http/proxies.ts';
import { addRoute } from './http/routes.ts';
import { addMcpRoutes } from './mcp/routes.ts';

export interface App {
  readonly server: FastifyInstance;
  /** Every route that Fastify knows, as `GET /path`. */
  readonly routes: readonly string[];
  /** Gives running calls time to finish, cuts off any that remain, and closes the features. */
  readonly close: () => Promise<void>;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Web pages on any origin may call the route. Such a route must ignore cookies. */
    isOpenToPages?: boolean;
    isOpenToExtensions?: boolean;
  }
}

const NEEDS_DATABASE = /^\/(api|mcp|oauth|sso|connect)/;

function securityHeaders({ publicUrl }: Settings): FastifyHelmetOptions {
  const self = ["'self'"];
  const none = ["'none'"];
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: none,
        scriptSrc: self,
        workerSrc: self,
        styleSrc: self,
        fontSrc: self,
        connectSrc: self,
        imgSrc: [...self, 'data:', 'blob:'],
        baseUri: self,
        formAction: self,
        frameAncestors: none,
      },
    },
    xFrameOptions: { action: 'deny' },
    // HSTS must not cover subdomains, which may belong to other services.
    strictTransportSecurity: publicUrl.startsWith('https:') && { includeSubDomains: false },
  };
}

function createServer({ settings, log }: Services): FastifyInstance {
  const prefix = pathPrefix(settings);
  return fastify({
    // Fastify's own log lines contain URLs, and a URL can contain a link's code or a filter that quotes a secret.
    logger: false,
    trustProxy: settings.trustProxy !== 0 && ((address, hop) => isTrustedProxy(settings, address, hop)),
    genReqId: (request) => requestIdOf(settings, request),
    // A link checker's HEAD would start an export.
    exposeHeadRoutes: false,
    return503OnClosing: false,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 4096 },
    // Accept the path with or without its prefix, because an ingress may have stripped it.
    rewriteUrl: ({ url = '/' }) => {
      const rest = url.slice(prefix.length);
      return url.startsWith(prefix) && /^($|[/?])/.test(rest) ? rest.replace(/^\/?/, '/') : url;
    },
    frameworkErrors: (error, _request, reply) => void sendError(reply, error, log),
  });
}

function addHooks(server: FastifyInstance, { settings, log, watch, metrics }: Services): void {
  server.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store').header('x-request-id', request.id);
    if (HEALTH_ROUTES.includes(request.routeOptions.url ?? '')) return;
    checkHost(request, settings);
    if (request.routeOptions.config.isOpenToPages) reply.header('access-control-allow-origin', '*');
    else checkOrigin(request, settings);
    if (watch.isDown && NEEDS_DATABASE.test(request.routeOptions.url ?? '')) throw databaseUnreachable();
  });
  server.addHook('onResponse', async (request, reply) => {
    discardRest(request.raw);
    const route = request.routeOptions.url ?? 'unknown';
    const labels = { method: request.method, route, status: reply.statusCode };
    metrics?.countRequest(labels, reply.elapsedTime);
    log[NEEDS_DATABASE.test(route) ? 'info' : 'debug'](
      { requestId: request.id, ...labels, ms: Math.round(reply.elapsedTime) },
      'request',
    );
  });
  // Fastify's parsers would read a body before the caller is authenticated. Instead each route reads its own body
  // afterwards.
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', (_request, _body, done) => done(null));
  server.setErrorHandler((error, _request, reply) => sendError(reply, error, log));
  server.setNotFoundHandler((_request, reply) => {
    const message = `There is no such route. Check the method and path against ${settings.publicUrl}/api/v1/openapi.json.`;
    return sendError(reply.header('cache-control', 'no-store'), new ApiError(404, 'route_not_found', message), log);
  });
}

function addUpgrades({ server }: FastifyInstance, features: readonly Feature[]): void {
  server.on('upgrade', (request, socket, early) => {
    if (early.length > 0) socket.unshift(early);
    socket.on('error', () => undefined);
    if (!features.some(({ takeUpgrade }) => takeUpgrade?.(request, socket)))
      server.emit('connection', withoutUpgrade(request, socket));
  });
}

/** Builds the whole service, but does not start listening. */
export async function buildApp(services: Services, factories: readonly FeatureFactory[]): Promise<App> {
  const { settings } = services;
  const server = createServer(services);
  const routes: string[] = [];
  const features: Feature[] = [];
  const drain = new Drain(server);
  services.metrics?.addGauge(
    'harken_http_requests_in_progress',
    'Requests that are not answered yet',
    () => drain.underWay,
  );
  const close = async (): Promise<void> => {
    drain.isDraining = true;
    for (const feature of features.toReversed()) await feature.beforeClose?.();
    await drain.close(settings.shutdownSeconds);
    for (const feature of features.toReversed()) await feature.close?.();
  };

  try {
    for (const create of factories) features.push(await create(services));
    const served: ServedOperation[] = features
      .flatMap(({ handlers, projectOf }) => handlers.map((handler) => ({ ...handler, projectOf })))
      .toSorted((a, b) => operations.indexOf(a.operation) - operations.indexOf(b.operation));

    server.addHook(
      'onRoute',
      ({ method, url }) => void routes.push(...[method].flat().map((each) => `${each} ${url}`)),
    );
    await server.register(helmet, securityHeaders(settings));
    await server.register(cookie);
    addHooks(server, services);
    // This reads nothing until a handler asks for the form's parts, so callers are still authorized first.
    await server.register(multipart);
    addUpgrades(server, features);
    addHealthRoutes(server, services, () => drain.isDraining);
    for (const each of served) addRoute(server, services, each);
    for (const { addRoutes } of features) addRoutes?.(server);
    addMcpRoutes(server, services, served);
    const openApi = openApiDocument(operations, settings.publicUrl, sessionCookieName(settings));
    server.get('/api/v1/openapi.json', () => openApi);
    addClientFiles(server, services);
    await addDashboard(server, services);
    await server.ready();
  } catch (error) {
    await close();
    throw error;
  }
  return { server, routes, close };
}
