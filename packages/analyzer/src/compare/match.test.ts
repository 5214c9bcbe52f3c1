import { expect, test } from 'vitest';
import { entry } from '../testing.ts';
import { compareProfiles } from './compare.ts';
import { profilesOf } from './testing.ts';

const get = (path, more = {}) => entry({ url: `https://a.test${path}`, ...more });
const kindsOf = async (base, head) => compareProfiles(await profilesOf(base, head)).changes.map(({ kind }) => kind);
const run = (paths) => paths.split(' ').map((path) => get(path));

test.each([
  ['/_next/static/AbCdEfGhIjKlMnOpQrStU/_buildManifest.js', '/_next/static/x_Yz-kLmNoPqRsTuVwXyZ/_buildManifest.js'],
  ['/media/a34f9d1faa5f3315-s.p.woff2', '/media/c9a5bc6a7c948fb0-s.p.woff2'],
  ['/js/787.c4e7f8f9.chunk.js', '/js/453.ab12cd34.chunk.js'],
  ['/_nuxt/BxKqpaZw.js /_nuxt/D-a_9xQe.js', '/_nuxt/CqLmxT9a.js /_nuxt/DlAUqK2U.js'],
  ['/app.3f9a1c.js /jquery-3.6.0.min.js', '/app.b72e0d.js /jquery-3.7.1.min.js'],
  ['/v/dQwAwgWgXcQ /issue/PROJ-12', '/v/kJQPbkiwxFk /issue/PROJ-7'],
  ['/at/2026-03-02T10%3A00%3A00Z /near/51.5,-0.12', '/at/2026-03-09T11:30:00Z /near/48.85,2.35'],
  ['/Products(12) /jobs/1042:cancel /node/VXNlcjoxMg==', '/Products(977) /jobs/77:cancel /node/VXNlcjo5OQ%3D%3D'],
  ['/cart/k3j9x0q1 /index-B4x_9aZw.js /sku/REW-QQYK', '/cart/zktiucca /index-rkrnapgo.js /sku/AB-CD'],
  ['/en-US/pricing/ /i18n/en.json', '/de/pricing /i18n/de.json'],
  ['/users/ada/posts/hello-world', '/users/grace.hopper/posts/other-thing'],
  ['/en/blog/hello-world.json', '/fr/blog/other-thing.json'],
  ['/products/blue-mug /products/red-pot', '/products/blue-mug'],
])('%s matches %s', async (before, after) => {
  expect(await kindsOf(run(before), run(after))).toEqual([]);
});

test.each([
  ['/cart/9f2b71c4', '/cart/archived'],
  ['/users/me', '/users/search'],
  ['/orders/1 /orders/summary', '/orders/2 /orders/export'],
  ['/notifications/unread-count', '/notifications/mark-read'],
  ['/orders/1/line-items', '/orders/2/gift-wrap'],
  ['/api/v1/cart', '/api/v2/cart'],
  ['/api/gift_cards', '/api/storeLocations'],
  ['/scripts/cart.js', '/scripts/chat.js'],
])('%s does not match %s', async (before, after) => {
  expect(await kindsOf(run(before), run(after))).toEqual(['removed', 'added']);
});

test('the responses distinguish the name of an item from a route', async () => {
  const answering = (path, body) => [get(path, { body: JSON.stringify(body) })];
  const repository = (owner, name) => answering(`/repos/${owner}/${name}`, { name, stars: 1 });
  expect(await kindsOf(repository('acme', 'shop'), repository('initech', 'wiki'))).toEqual([]);
  const [sales, stock] = [answering('/reports/sales', { total: 1 }), answering('/reports/stock', { shelves: 1 })];
  expect(await kindsOf(sales, stock)).toEqual(['removed', 'added']);
});

test("an endpoint that has no counterpart keeps its name, and a browser extension's requests are left out", async () => {
  const head = [...run('/en/a /en/products/blue-mug'), entry({ url: 'chrome-extension://abcdef/x.js' })];
  const { changes } = compareProfiles(await profilesOf(run('/en/a'), head));
  expect(changes.map(({ endpoint }) => endpoint)).toEqual(['GET a.test/en/products/blue-mug']);
});
