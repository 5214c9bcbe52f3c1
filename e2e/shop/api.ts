// Serves api.shop.test, a JSON and GraphQL API on a different origin from the pages that call it.
import { randomInt } from 'node:crypto';
import cors from '@fastify/cors';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { issueToken, requireToken } from './access-tokens.ts';
import { answerGraphql, totalOf } from './graphql.ts';
import { PRODUCTS, type Product, SHOPPER, type Store } from './store.ts';
import { COOKIE } from './storefront.ts';

function taking(latency: number | (() => number)): RouteShorthandOptions {
  return { constraints: { host: 'api.shop.test' }, config: { latency } };
}

function cartOf(store: Store, request: FastifyRequest, reply: FastifyReply): Product[] {
  const known = store.carts.get(request.cookies.cart ?? '');
  if (known) return known;
  const id = store.newSecret();
  const items: Product[] = [];
  store.carts.set(id, items);
  reply.setCookie('cart', id, COOKIE);
  return items;
}

function addCatalogue(app: FastifyInstance, store: Store): void {
  app.get('/v1/config', taking(45), () => ({ currency: 'EUR', freeShippingFromCents: 10_000, giftWrap: false }));

  app.post('/graphql', taking(150), (request, reply) =>
    answerGraphql(store, cartOf(store, request, reply), request.body),
  );

  app.get<{ Params: { id: string } }>('/v1/products/:id/reviews', taking(85), ({ params }) => ({
    productId: Number(params.id),
    average: 4.5,
    reviews: [
      { stars: 5, text: 'The glaze is even nicer than in the picture.' },
      { stars: 4, text: 'Heavier than I expected, and it came well packed.' },
    ],
  }));

  app.get('/v1/recommendations', taking(620), (_request, reply) =>
    store.faults.has('recommendations-down')
      ? reply
          .code(503)
          .header('retry-after', 30)
          .send({ error: { code: 'unavailable', message: 'No recommender is ready' } })
      : { items: PRODUCTS.slice(2, 4) },
  );
}

function addCheckout(app: FastifyInstance, store: Store): void {
  const preHandler = requireToken(store);

  app.post('/v1/tokens', taking(120), (request, reply) =>
    store.sessions.has(request.cookies.session ?? '')
      ? issueToken(store)
      : reply.code(401).send({ error: { code: 'signed_out', message: 'Sign in first' } }),
  );

  app.get('/v1/me', { ...taking(60), preHandler }, () => ({
    id: 'shopper-1',
    [store.faults.has('renamed-field') ? 'emailAddress' : 'email']: SHOPPER.email,
    address: { street: '1 Example Street', city: 'Exampleton', postcode: '1000', country: 'NL' },
  }));

  app.get(
    '/v1/shipping/quotes',
    taking(() => (store.faults.has('slow-shipping') ? 4200 : 320)),
    () => ({
      quotes: [
        { service: 'standard', cents: 490, days: 4 },
        { service: 'express', cents: 1290, days: 1 },
      ],
    }),
  );

  app.post('/v1/orders', { ...taking(190), preHandler }, (request, reply) => {
    const items = cartOf(store, request, reply).splice(0);
    return reply.code(201).send({ id: randomInt(10_000, 99_999), state: 'placed', cents: totalOf(items) });
  });
}

export async function api(app: FastifyInstance, { store }: { store: Store }): Promise<void> {
  await app.register(cors, { origin: /^https?:\/\/shop\.test$/, credentials: true, maxAge: 600 });
  addCatalogue(app, store);
  addCheckout(app, store);
}
