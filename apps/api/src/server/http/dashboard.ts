import { readFile } from 'node:fs/promises';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ApiError } from '../../operation/index.ts';
import type { Services } from '../../platform/services.ts';
import { pathPrefix } from '../../platform/settings/settings.ts';

/**
 * Tells whether a path should get the dashboard's HTML. API paths and paths with a dot do not. For example, MCP clients
 * probe `/.well-known/` and need a 404 there.
 */
const isPage = (pathname: string): boolean => !/^\/(api|mcp|oauth)(\/|$)|\./.test(pathname);

/** Serves the dashboard's static files, and its HTML page for every path that the dashboard's router might handle. */
export async function addDashboard(app: FastifyInstance, { distDir, settings }: Services): Promise<void> {
  const root = path.join(distDir, 'web');

  async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
    const page = await readFile(path.join(root, 'index.html'), 'utf8').catch(() => {
      throw new ApiError(404, 'dashboard_missing', 'The dashboard is not built. Run `npm run build` in the checkout.');
    });
    // The dashboard's scripts, links and API calls are relative to this base, so one build works under any path prefix.
    const based = page.replace(/<base\b[^>]*>/i, '').replace(/<head>/i, `<head><base href="${pathPrefix(settings)}/">`);
    return reply.type('text/html; charset=utf-8').send(based);
  }

  app.get('/', (_request, reply) => sendPage(reply));
  // Only the files under /assets/ have a content hash in their names, so only they can be cached forever.
  const isHashed = (url: string): boolean => url.startsWith('/assets/');
  await app.register(fastifyStatic, {
    root,
    serve: false,
    cacheControl: false,
    index: false,
    dotfiles: 'ignore',
    preCompressed: true,
  });
  app.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const pathname = `/${request.params['*']}`;
    if (isPage(pathname)) return sendPage(reply);
    if (!/^(\/[\w-]+(\.[\w-]+)*)+$/.test(pathname) || pathname === '/index.html') return reply.callNotFound();
    return reply
      .header('cache-control', isHashed(pathname) ? 'public, max-age=31536000, immutable' : 'no-cache')
      .sendFile(pathname);
  });
}
