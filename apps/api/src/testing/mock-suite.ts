// The tests that the mock tools must pass, with both the built-in mock and MockServer.
import { CASES, type Sent } from '@harken/analyzer/mock/cases';
import { type EntrySketch, entry, har } from '@harken/analyzer/testing';
import * as contract from '@harken/contract';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import type { TestToken } from './callers.ts';
import type { Client2025 } from './mcp.ts';
import { ask, upload } from './traffic.ts';

const TOKEN = 'made-up-7Qx2Lm9Zt4Vb8Rc1';
const part = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');
const JWT = `${part({ alg: 'HS256' })}.${part({ iss: 'shop', exp: 1_900_000_000, email: 'someone@example.test' })}.${'s1Gn'.repeat(11)}`;
const graphql = (operationName: string, variables: object): string =>
  JSON.stringify({ operationName, query: `query ${operationName} { a }`, variables });

const SKETCHES: EntrySketch[] = [
  {
    url: 'https://shop.test/jobs/7?_=1772445600000',
    body: '{"state":"queued"}',
    received: { 'Content-Encoding': 'br', 'Content-Length': '3' },
  },
  { url: 'https://shop.test/jobs/7?_=1772445601000', body: '{"state":"queued"}' },
  { url: 'https://shop.test/jobs/7?_=1772445602000', status: 0, response: { _error: 'net::ERR_CONNECTION_RESET' } },
  { url: 'https://shop.test/jobs/7?_=1772445603000', status: 500, body: '{"state":"échoué €"}' },
  { url: 'https://shop.test/graphql', post: graphql('Cart', { requestId: 'a1' }), body: '{"data":"cart"}' },
  { url: 'https://shop.test/graphql', post: graphql('Item', { id: 1 }), body: '{"data":"mug"}' },
  { url: 'https://shop.test/graphql', post: graphql('Item', { id: 2 }), body: '{"data":"jug"}' },
  {
    url: 'https://shop.test/sign-in',
    post: '{"user":"a","password":"hunter2hunter2"}',
    body: JSON.stringify({ jwt: JWT, refresh_token: TOKEN }),
  },
  { url: 'https://shop.test/logo.png', type: 'image/png', body: Buffer.from([0x89, 0, 0xff]) },
  { url: 'https://shop.test/old', status: 302, received: { Location: 'https://shop.test/logo.png' } },
  { url: 'https://shop.test/down', status: 0, response: { _error: 'net::ERR_EMPTY_RESPONSE' } },
];
const RECORDED = har(SKETCHES.map((sketch, at) => entry({ ...sketch, at: at * 1000 })));

/** `tokenOf` returns a token with the scopes `read`, `write` and `mock`. */
export function testMockTools(tokenOf: () => Promise<TestToken>): void {
  let token: TestToken;
  let agent: Client2025;
  let base: string;
  const tool = (name: string, args?: Record<string, unknown>): Promise<unknown> =>
    ask(agent, `mockserver_${name}`, args);
  const answering = (body: string, httpRequest: object, more: object = {}): Promise<unknown> =>
    tool('create_expectation', { httpRequest, httpResponse: { body }, ...more });
  const send = (sent: Sent): Promise<Response> => {
    const { path = '/', ...init } = typeof sent === 'string' ? { path: sent } : sent;
    return fetch(base + path, init);
  };
  const textAt = async (sent: Sent): Promise<string> => {
    const response = await send(sent);
    return `${response.status} ${await response.text()}`.trim();
  };
  const inTurn = async (...all: Sent[]): Promise<string[]> => {
    const texts = [];
    for (const sent of all) texts.push(await textAt(sent));
    return texts;
  };

  beforeAll(async () => {
    token = await tokenOf();
    agent = await token.mcp();
    base = (await token.call(contract.getMockStatus, {})).baseUrl;
  });
  beforeEach(() => tool('reset'));

  test('its status says where it is', async () => {
    const { hostname: host, port } = new URL(base);
    expect(await tool('status')).toMatchObject({
      host,
      port: Number(port),
      reachable: true,
      version: expect.any(String) as unknown,
    });
  });

  test('each matcher takes the requests that it should, and no other', async () => {
    const wrong: string[] = [];
    for (const [httpRequest, matching, others] of CASES) {
      await token.call(contract.createExpectation, { id: 'case', httpRequest, httpResponse: { statusCode: 202 } });
      for (const sent of [...matching, ...others])
        if ((await textAt(sent)) !== (matching.includes(sent) ? '202' : '404'))
          wrong.push(JSON.stringify([httpRequest, sent]));
    }
    expect(wrong).toEqual([]);
  });

  test('a response has its status, headers and body, in our form or in the native one', async () => {
    const httpResponse = {
      statusCode: 418,
      headers: { 'x-a': ['1', '2'], 'x-b': 3 },
      body: { pot: 'thé' },
      delay: { timeUnit: 'MILLISECONDS', value: 1 },
    };
    await tool('create_expectation', {
      httpRequest: { body: { type: 'JSON', json: { a: 1 } } },
      httpResponse,
      times: { unlimited: true },
    });
    const response = await send({ method: 'POST', body: '{"a":1}' });
    expect([response.status, response.headers.get('x-a'), response.headers.get('x-b'), await response.json()]).toEqual([
      418,
      '1, 2',
      '3',
      { pot: 'thé' },
    ]);
    expect(response.headers.get('content-type')).toContain('application/json');
  });

  test('priority, age, counts, lifetimes and ids decide which expectation answers', async () => {
    await answering('old', { path: '/a' }, { id: 'old' });
    await answering('new', { path: '/a' });
    await answering('once', { path: '/a' }, { priority: 5, times: { remainingTimes: 1 } });
    await answering('brief', { path: '/b' }, { timeToLive: { timeUnit: 'MILLISECONDS', timeToLive: 1 } });
    expect(await inTurn('/a', '/a')).toEqual(['200 once', '200 old']);
    expect(await answering('edited', { path: '/a' }, { id: 'old' })).toMatchObject({ id: 'old' });
    expect(await inTurn('/a', '/b')).toEqual(['200 edited', '404']);
  });

  test('a counted expectation is exact under parallel calls', async () => {
    await answering('yes', { path: '/seat' }, { times: { remainingTimes: 7 } });
    const texts = await Promise.all(Array.from({ length: 30 }, () => textAt('/seat')));
    expect(texts.filter((text) => text === '200 yes')).toHaveLength(7);
    await expect
      .poll(() => tool('verify', { httpRequest: { path: '/seat' }, times: { exactly: 30 } }))
      .toMatchObject({ success: true });
  });

  test('verify counts, names the nearest miss, and finds a whole secret that no answer shows', async () => {
    const order = (sku: string): Sent => ({
      method: 'POST',
      path: '/orders?draft=1',
      headers: { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' },
      body: JSON.stringify({ sku, echo: TOKEN }),
    });
    await inTurn('/health', order('mug'), order('mug'), '/other');
    const verify = (httpRequest: object, times?: object): Promise<unknown> => tool('verify', { httpRequest, times });
    await expect
      .poll(() => verify({ headers: { Authorization: [`Bearer ${TOKEN}`] } }, { exactly: 2 }))
      .toMatchObject({ success: true, matchedCount: 2 });
    expect(await verify({ path: '/orders' }, { atMost: 1 })).toMatchObject({ success: false, matchedCount: 2 });
    expect(await verify({ path: '/never' }, { atMost: 0 })).toMatchObject({ success: true, matchedCount: 0 });
    expect(await verify({ path: '/orders', body: { type: 'JSON', value: { sku: 'jug' } } })).toMatchObject({
      success: false,
      nearestMiss: { method: 'POST', path: '/orders', field: 'body.sku', actual: '"mug"' },
    });

    const first = contract.retrieveRequests.output.parse(
      await tool('retrieve_requests', { httpRequest: { method: 'POST' }, limit: 1 }),
    );
    expect(first).toMatchObject({ total: 2, items: [{ path: '/orders', queryStringParameters: { draft: ['1'] } }] });
    expect(JSON.stringify(first)).toMatch(/Bearer REDACTED_.*echo.*REDACTED_/);
    expect(JSON.stringify(first)).not.toContain(TOKEN);
    expect(
      await tool('retrieve_requests', { httpRequest: { method: 'POST' }, cursor: first.nextCursor }),
    ).toMatchObject({ items: [{}], nextCursor: null });
  });

  test('clear takes what matches, and leaves the rest', async () => {
    for (const path of ['/a/1', '/a/.*', '/b']) await answering(path, { path }, { id: path.replace(/\W/g, '') });
    await inTurn('/a/1', '/b');
    await tool('clear', { httpRequest: { path: '/a/1' } });
    expect(await tool('retrieve_requests')).toMatchObject({ total: 1, items: [{ path: '/b', expectation: 'b' }] });
    expect(await inTurn('/a/1', '/b')).toEqual(['404', '200 /b']);
    await tool('clear', { id: 'b' });
    expect(await textAt('/b')).toBe('404');
    await tool('clear');
    expect(await tool('retrieve_requests')).toMatchObject({ total: 0 });
  });

  test('an expectation is shown without its secrets, and keeps them through an edit', async () => {
    await answering(
      JSON.stringify({ access_token: TOKEN, n: 1 }),
      { headers: { 'x-api-key': ['tiny-key'] } },
      { id: 'own' },
    );
    const shown = await token.call(contract.getExpectation, { id: 'own' });
    expect(JSON.stringify([shown, await token.call(contract.listExpectations, {})])).not.toMatch(
      new RegExp(`${TOKEN}|tiny-key`),
    );
    await token.call(contract.createExpectation, {
      ...shown,
      httpResponse: { body: String(shown.httpResponse?.body).replace('"n":1', '"n":2') },
    });
    expect(await inTurn({ headers: { 'x-api-key': 'tiny-key' } }, '/')).toEqual([
      `200 {"access_token":"${TOKEN}","n":2}`,
      '404',
    ]);
  });

  const mocking = async (...sketches: EntrySketch[]): Promise<string> => {
    const { id: capture } = await upload(token, har(sketches.map((sketch, at) => entry({ ...sketch, at }))));
    await token.call(contract.mockFromCapture, { capture });
    return capture;
  };

  test('a mocked capture keeps ranges apart, and the length that a HEAD was told', async () => {
    const url = 'https://shop.test/clip.mp4';
    const piece = (range: string, body: string): EntrySketch => ({
      url,
      body,
      status: 206,
      sent: { Range: `bytes=${range}` },
      received: { 'Content-Range': `bytes ${range}/1000` },
    });
    await mocking(piece('0-3', 'HEAD'), piece('996-999', 'TAIL'), {
      url,
      method: 'HEAD',
      received: { 'Content-Length': '1000' },
    });
    const asking = (range: string): Sent => ({ path: '/clip.mp4', headers: { range: `bytes=${range}` } });
    expect(await inTurn(...['996-999', '0-3', '996-999', '4-7'].map(asking))).toEqual([
      '206 TAIL',
      '206 HEAD',
      '206 TAIL',
      '404',
    ]);
    expect((await send({ method: 'HEAD', path: '/clip.mp4' })).headers.get('content-length')).toBe('1000');
  });

  test('a request that shares its path with a busier host gets its own answer', async () => {
    await mocking(
      { url: 'https://shop.test/login', status: 302, received: { Location: 'https://id.test/login' } },
      ...['a', 'b', 'c'].map((q) => ({ url: `https://shop.test/find?q=${q}`, body: q })),
      { url: 'https://id.test/login', status: 503, body: 'down' },
      { url: 'https://id.test/find?user=7', status: 403, body: 'no' },
    );
    const named = { path: '/login', headers: { 'x-forwarded-host': 'id.test' } };
    expect(await inTurn('/find?user=7', '/find?q=b', '/login', named)).toEqual([
      '403 no',
      '200 b',
      '503 down',
      '503 down',
    ]);
    expect((await fetch(`${base}/login`, { redirect: 'manual' })).headers.get('location')).toBe(
      `${base}/id.test/login`,
    );
  });

  test('mocking again keeps an edit in its turn, also one that was used up, until it is deleted', async () => {
    const capture = await mocking(...['one', 'two', 'three'].map((body) => ({ url: 'https://shop.test/job', body })));
    const { items } = await token.call(contract.listExpectations, {});
    const id = items.find((item) => item.path === '/job' && item.id.endsWith('-2'))?.id ?? '';
    const shown = await token.call(contract.getExpectation, { id });
    await token.call(contract.createExpectation, { ...shown, httpResponse: { body: 'edited' } });
    for (const _again of [1, 2]) {
      expect((await token.call(contract.mockFromCapture, { capture })).notes).toEqual([expect.stringContaining(id)]);
      expect(await inTurn('/job', '/job', '/job')).toEqual(['200 one', '200 edited', '200 three']);
    }
    for (const clearing of [{ id }, { httpRequest: { path: '/job' } }]) {
      await token.call(contract.createExpectation, { ...shown, httpResponse: { body: 'edited' } });
      await tool('clear', clearing);
      await token.call(contract.mockFromCapture, { capture });
      expect(await inTurn('/job', '/job')).toEqual(['200 one', '200 two']);
    }
  });

  test('a capture becomes a backend that fails as it did', async () => {
    const { id: capture } = await upload(token, RECORDED);
    for (const _again of [1, 2])
      expect(await ask(agent, 'mock_from_capture', { capture })).toMatchObject({ capture, mockedRequests: 11 });
    const [queued, failed] = ['200 {"state":"queued"}', '500 {"state":"échoué €"}'];
    expect(await inTurn('/jobs/7?_=1', '/jobs/7?_=2', '/jobs/7', '/jobs/7', '/jobs/8')).toEqual([
      queued,
      queued,
      failed,
      failed,
      '404',
    ]);
    const post = (path: string, body: string): Sent => ({
      path,
      method: 'POST',
      body,
      headers: { 'content-type': 'application/json' },
    });
    const operations = [
      graphql('Item', { id: 2 }),
      graphql('Cart', { requestId: 'b2' }),
      graphql('Item', { id: 1 }),
      graphql('Other', {}),
    ];
    expect(await inTurn(...operations.map((body) => post('/graphql', body)))).toEqual([
      '200 {"data":"jug"}',
      '200 {"data":"cart"}',
      '200 {"data":"mug"}',
      '404',
    ]);

    const { jwt = '', refresh_token } = (await (
      await send(post('/sign-in', '{"user":"b","password":"other"}'))
    ).json()) as Record<string, string>;
    expect(jwt.split('.').map((piece) => Buffer.from(piece, 'base64url').toString())).toEqual([
      '{"alg":"none","typ":"JWT"}',
      '{"iss":"shop","exp":1900000000}',
      '',
    ]);
    expect(refresh_token).toMatch(/^REDACTED_/);
    expect([...new Uint8Array(await (await send('/old')).arrayBuffer())]).toEqual([0x89, 0, 0xff]);
    await expect(send('/down')).rejects.toThrow('fetch failed');
    const preflight = await send({
      method: 'OPTIONS',
      path: '/graphql',
      headers: { origin: 'http://localhost:3000', 'access-control-request-method': 'POST' },
    });
    expect([preflight.status, preflight.headers.get('access-control-allow-origin')]).toEqual([
      204,
      expect.stringMatching(/^(?:\*|http:\/\/localhost:3000)$/),
    ]);
  });
}
