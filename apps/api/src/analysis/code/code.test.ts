import { entry, har } from '@harken/analyzer/testing';
import { downloadApiSchema, extractApiSchema } from '@harken/contract';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ask, startTestApp, type TestApp, type TestProject, upload } from '../../testing/index.ts';

const SECRET = 'k8Hq2ZpX7vLm4NcR9tYb';
const word = (n: number) => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
const CAPTURE = har([
  entry({ url: 'https://api.shop.test/orders/0', sent: { authorization: `Bearer ${SECRET}` }, body: '{"id":0}' }),
  entry({ post: 'some words '.repeat(1000), postType: 'text/plain' }),
  ...['Cart', 'Me'].map((name) =>
    entry({
      url: 'https://gql.shop.test/',
      post: `{"query":"query ${name} { id }"}`,
      body: `{"data":{"in${name}":1}}`,
    }),
  ),
  entry({ url: 'https://shop.test/app.js', type: 'text/javascript', body: 'go()' }),
  ...Array.from({ length: 1100 }, (_, n) =>
    entry({ url: `https://api.shop.test/orders/${n}`, body: n === 1099 ? '{"id":1,"last":true}' : '{"id":1}' }),
  ),
  ...Array.from({ length: 600 }, (_, n) =>
    entry({ url: `https://wide.shop.test/v/${word(n)}-operation`, body: '{"a":1}' }),
  ),
]);

let app: TestApp;
let project: TestProject;
let mcp;
beforeAll(async () => {
  app = await startTestApp();
  project = await app.project();
  await upload(project.admin, CAPTURE, { name: 'shop.har' });
  mcp = await (await project.admin.token(project, ['read'])).mcp();
});
afterAll(() => app.close());

test('a request is curl by default, with its secret as a variable', async () => {
  const { code, variables } = await ask(mcp, 'generate_code', { index: 0 });
  expect(variables).toMatchObject([{ usedIn: ['header authorization'] }]);
  expect(code).toContain(`-H 'authorization: Bearer '"$${variables[0].name}"`);
  expect(await ask(mcp, 'generate_code', { index: 0, target: 'Java' })).toMatchObject({
    target: 'java-nethttp',
    code: expect.stringContaining(variables[0].handle),
  });
});

test('code that does not fit is never cut', async () => {
  const brief = await ask(mcp, 'generate_code', { index: 1 });
  expect(brief).not.toHaveProperty('code');
  expect(brief.notes).toEqual([expect.stringContaining('full:true')]);
  const { code } = await ask(mcp, 'generate_code', { index: 1, full: true });
  expect(code).toContain('some words '.repeat(1000));
  expect(await (await fetch(brief.url)).text()).toBe(code);
});

test("types merge all of an endpoint's samples, and no other's", async () => {
  expect(await ask(mcp, 'generate_code', { endpoint: 'GET api.shop.test/orders/{id}' })).toMatchObject({
    target: 'typescript',
    requestCount: 1101,
    code: expect.stringContaining('last?: boolean'),
  });
  const { code, endpoint } = await ask(mcp, 'generate_code', { index: 3, target: 'pydantic' });
  expect([endpoint, code.includes('inMe'), code.includes('inCart')]).toEqual(['POST gql.shop.test/ Me', true, false]);
});

test.each([
  [{}, 'Give either'],
  [{ index: 0, target: 'cobol' }, 'rust-reqwest'],
  [{ index: 9999 }, 'no request 9999'],
  [{ endpoint: 'GET shop.test/app.js', target: 'curl' }, 'give its `index`'],
  [{ endpoint: 'GET shop.test/app.js', target: 'go' }, 'no JSON body'],
  [{ endpoint: 'GET shop.test/none' }, 'no such endpoint'],
])('generate_code says what is wrong with %j', async (args, message) => {
  await expect(ask(mcp, 'generate_code', args)).rejects.toThrow(message);
});

test('a small document is in the answer', async () => {
  const { document, ...answer } = await ask(mcp, 'extract_api_schema', { filter: '-domain:wide.shop.test' });
  expect(answer).toMatchObject({
    requestCount: 1104,
    operationCount: 3,
    notes: [expect.stringContaining('static files')],
  });
  expect(Object.keys(document.paths)).toEqual(['/', '/orders/{id}', '/ping']);
  expect(document.paths['/'].post.description).toContain('Cart, Me');
  await expect(ask(mcp, 'extract_api_schema', { filter: 'status:(' })).rejects.toThrow(/status/);
});

test('a large one is a summary and a link, to what the dashboard downloads', async () => {
  const { url, operations, operationCount, document } = await ask(mcp, 'extract_api_schema');
  expect([operationCount, operations[0], document]).toEqual([603, 'GET /orders/{id}', undefined]);
  const linked = await fetch(url);
  expect(linked.headers.get('content-disposition')).toContain('shop.openapi.json');
  const whole = (await project.admin.call(extractApiSchema, {})).document;
  expect(await linked.json()).toEqual(whole);
  expect(await (await project.admin.send(downloadApiSchema, {})).json()).toEqual(whole);
});
