import { readFile } from 'node:fs/promises';
import path from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ApiError } from '../../operation/index.ts';
import type { Services } from '../../platform/services.ts';
import { pathPrefix } from '../../platform/settings/settings.ts';

/** Not the API, and no file: MCP clients probe `/.well-known/` and must get a 404 there, not a page. */
const isPage = (pathname: string): boolean => !/^\/(api|mcp|oauth)(\/|$)|\./.test(pathname);

/** Serves the dashboard's files, and its page for every path that its own router may know. */
export async function addDashboard(app: FastifyInstance, { distDir, settings }: Services): Promise<void> {
  const root = path.join(distDir, 'web');

  async function sendPage(reply: FastifyReply): Promise<FastifyReply> {
    const page = await readFile(path.join(root, 'index.html'), 'utf8').catch(() => {
      throw new ApiError(404, 'dashboard_missing', 'The dashboard is not built. Run `npm run build` in the checkout.');
    });
    // Its scripts, links and calls are all relative to this, so one build works under any prefix.
    const based = page.replace(/<base\b[^>]*>/i, '').replace(/<head>/i, `<head><base href="${pathPrefix(settings)}/">`);
    return reply.type('text/html; charset=utf-8').send(based);
  }

  app.get('/', (_request, reply) => sendPage(reply));
  // Only these have a hash in their names.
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
