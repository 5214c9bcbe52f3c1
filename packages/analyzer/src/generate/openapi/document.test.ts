import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { ApiDescription, belongsInApiDescription, EndpointNames } from '../../generate.ts';
import { type EntrySketch, entry, har, load } from '../../testing.ts';

const API = 'https://api.shop.test';
const json = (schema: object) => ({ 'application/json': { schema } });

/** Builds the OpenAPI document for these entries, and checks that it is valid. */
async function describeCalls(sketches: EntrySketch[]) {
  const { rows } = await load(har(sketches.map(entry)));
  const names = new EndpointNames();
  for (const { traits } of rows) names.see(traits.host, traits.path);
  const description = new ApiDescription(names);
  for (const { entry, traits } of rows)
    if (belongsInApiDescription({ ...traits, method: entry.method, responseType: entry.response.mimeType }))
      description.add(entry);
  const document = JSON.parse(JSON.stringify(description.document('Shop', [])));
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  return { ...document, ...description.summary() };
}

test('parameters and responses are merged over the samples', async () => {
  const { paths, servers } = await describeCalls([
    { url: `${API}/orders/1/items/SKU-10442.json?page=1&tag=a&tag=b&1767225600`, body: '{"id":1,"note":null}' },
    { url: `${API}/orders/2/items/SKU-10443.json?page=2&all=true`, body: '{"id":2,"note":"a","gift":true}' },
    { url: `${API}/orders/3/items/SKU-10444.json?page=3`, status: 404, body: 'Gone', type: 'text/plain' },
  ]);
  expect(servers).toEqual([{ url: API }]);
  expect(paths['/orders/{id}/items/{id2}.json'].get).toEqual({
    'x-samples': 3,
    parameters: [
      { name: 'id', in: 'path', required: true, schema: { type: 'integer' } },
      { name: 'id2', in: 'path', required: true, schema: { type: 'string' } },
      { name: 'page', in: 'query', required: true, schema: { type: 'integer' } },
      { name: 'tag', in: 'query', required: false, schema: { type: 'array', items: { type: 'string' } } },
      { name: 'all', in: 'query', required: false, schema: { type: 'boolean' } },
    ],
    responses: {
      200: {
        description: 'Status 200',
        content: json({
          type: 'object',
          required: ['id', 'note'],
          properties: { id: { type: 'integer' }, note: { type: ['string', 'null'] }, gift: { type: 'boolean' } },
        }),
      },
      404: { description: 'Status 404', content: { 'text/plain': { schema: { type: 'string' } } } },
    },
  });
});

test('a request body is described for each media type', async () => {
  const file = '--b\r\nContent-Disposition: form-data; name="photo"; filename="a.png"\r\n\r\nx\r\n--b--\r\n';
  const { paths } = await describeCalls([
    { post: '[1]' },
    { post: 'n=1&zip=007', postType: 'application/x-www-form-urlencoded' },
    { post: file, postType: 'multipart/form-data; boundary=b' },
    { method: 'POST' },
  ]);
  expect(paths['/ping'].post.requestBody).toMatchObject({
    required: false,
    content: {
      ...json({ type: 'array' }),
      'application/x-www-form-urlencoded': {
        schema: { properties: { n: { type: 'integer' }, zip: { type: 'string' } } },
      },
      'multipart/form-data': { schema: { properties: { photo: { contentMediaType: 'application/octet-stream' } } } },
    },
  });
});

test('credentials become security schemes, and each host becomes a server', async () => {
  const secret = 'k8Hq2ZpX7vLm4NcR9tYb';
  const { paths, components } = await describeCalls([
    { sent: { authorization: `Bearer ${secret}` } },
    { status: 401 },
    {
      url: `https://eu.shop.test:8443/keys?api_key=${secret}1`,
      sent: { 'X-Api-Key': `${secret}2`, cookie: `sid=${secret}3; a=1` },
    },
    { url: 'https://eu.shop.test:8443/keys' },
  ]);
  expect(components.securitySchemes).toEqual({
    bearer: { type: 'http', scheme: 'bearer' },
    'header.x-api-key': { type: 'apiKey', in: 'header', name: 'x-api-key' },
    'cookie.sid': { type: 'apiKey', in: 'cookie', name: 'sid' },
    'query.api_key': { type: 'apiKey', in: 'query', name: 'api_key' },
  });
  expect(paths['/ping'].get).toMatchObject({ security: [{ bearer: [] }], servers: [{ url: API }] });
  expect(paths['/keys'].get.security).toEqual([{ 'cookie.sid': [], 'header.x-api-key': [], 'query.api_key': [] }, {}]);
  expect(paths['/keys'].get).not.toHaveProperty('parameters');
});

test('only API requests are described, including unusual ones', async () => {
  const { operations, notes } = await describeCalls([
    ...['blue-mug', 'red-jug', 'tall-vase'].map((slug) => ({ url: `${API}/products/${slug}` })),
    { url: `${API}/{a}/b?__proto__=1`, status: 0 },
    { url: `${API}/odd`, status: 999, body: '{"__proto__":1', type: 'application/json' },
    { url: `${API}/dav`, method: 'PROPFIND' },
    { url: `${API}/`, type: 'text/html' },
    { url: `${API}/app.js.map` },
    { url: `${API}/logo`, type: 'image/svg+xml' },
    { method: 'OPTIONS' },
    { url: 'wss://api.shop.test/live' },
  ]);
  expect(operations).toEqual(['GET /products/{id}', 'GET /%7Ba%7D/b', 'GET /odd']);
  expect(notes).toEqual([expect.stringContaining('cannot describe')]);
});
