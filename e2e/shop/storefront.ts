// Serves shop.test: the pages, their assets and the sign-in form.
import { fileURLToPath } from 'node:url';
import formbody from '@fastify/formbody';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { SHOPPER, type Store } from './store.ts';

const constraints = { host: 'shop.test' };
const credentials = z.object({ email: z.literal(SHOPPER.email), password: z.literal(SHOPPER.password) });

export const COOKIE = { domain: 'shop.test', path: '/', httpOnly: true, sameSite: 'lax', secure: 'auto' } as const;

export async function storefront(app: FastifyInstance, { store }: { store: Store }): Promise<void> {
  await app.register(formbody);
  const root = fileURLToPath(new URL('site', import.meta.url));
  await app.register(fastifyStatic, {
    root,
    constraints,
    maxAge: '1h',
    // Both headers would depend on the files in the git checkout, and so differ between machines.
    etag: false,
    lastModified: false,
    allowedPath: (path) => !(store.faults.has('missing-image') && path === '/images/jug.svg'),
  });

  app.get('/', { constraints, config: { latency: 110 } }, (_request, reply) =>
    reply.setCookie('currency', 'EUR', { path: '/' }).sendFile('catalogue.html', { maxAge: 0 }),
  );

  app.post('/sign-in', { constraints, config: { latency: 260 } }, (request, reply) => {
    if (!credentials.safeParse(request.body).success) return reply.code(401).send('The email or password is wrong.');
    const session = store.newSecret();
    store.sessions.add(session);
    return reply.setCookie('session', session, COOKIE).redirect('/checkout', 303);
  });

  app.get('/checkout', { constraints, config: { latency: 140 } }, (request, reply) =>
    store.sessions.has(request.cookies.session ?? '')
      ? reply.sendFile('checkout.html', { maxAge: 0 })
      : reply.redirect('/'),
  );
}
