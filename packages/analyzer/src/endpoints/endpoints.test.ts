import { expect, test } from 'vitest';
import { EndpointTable } from './table.ts';
import { operationOf, templateOf } from './template.ts';

function endpointsOf(paths) {
  const table = new EndpointTable('endpoint');
  for (const [index, path] of paths.entries())
    table.add({ index, method: 'GET', host: 'a.test', path, failed: false, duration: null, size: null });
  return table.rows().map(({ endpoint, count }) => `${endpoint.slice('GET a.test'.length)} ${count}`);
}

test.each([
  ['/v1/orders/1042/items', '/v1/orders/{id}/items'],
  ['/files/0b0e1f5c-9d3a-4c7e-8f21-6a5b4c3d2e1f.pdf', '/files/{id}.pdf'],
  ['/commits/9f2b71c4e0', '/commits/{id}'],
  ['/customers/cus_9s6XKzkNRiz8i3', '/customers/{id}'],
  ['/js/app.a136f811.js', '/js/app.{id}.js'],
  ['/assets/index-BxKq_aZw.js', '/assets/index-{id}.js'],
  ['/assets/date-picker-4f39a1c2.css', '/assets/date-picker-{id}.css'],
  ['/assets/app-settings.js', '/assets/app-settings.js'],
  ['/rpc/getUserProfileV2', '/rpc/getUserProfileV2'],
  ['/oauth2/v1beta1/s3/h264', '/oauth2/v1beta1/s3/h264'],
])('%s is %s', (path, template) => {
  expect(templateOf(path)).toBe(template);
});

test("slugs in a collection become a parameter, and an API's own words do not", () => {
  const words = ['blue-mug', 'gift-cards', 'order-history'];
  expect(endpointsOf([...words.map((word) => `/products/${word}/reviews`), '/products/search'])).toEqual([
    '/products/{id}/reviews 3',
    '/products/search 1',
  ]);
  expect(endpointsOf(['create', 'confirm', 'cancel'].map((verb) => `/payments/${verb}-intent`))).toHaveLength(3);
  expect(endpointsOf(words.map((word) => `/api/${word}`))).toHaveLength(3);
  expect(endpointsOf(Array.from('abcdefghijklmnopqrstu', (letter) => `/users/${letter}`))).toEqual(['/users/{id} 21']);
});

test('GraphQL and JSON-RPC calls have an operation', () => {
  expect(operationOf('/rpc', null, '{"jsonrpc":"2.0","method":"cart.add"}')).toBe('cart.add');
  expect(operationOf('/graphql', null, '{"query":"query Cart { id }"}')).toBe('Cart');
  expect(operationOf('/pay', null, '{"method":"card"}')).toBeUndefined();
});
