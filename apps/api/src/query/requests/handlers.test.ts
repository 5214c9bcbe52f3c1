import { entry, har } from '@harken/analyzer/testing';
import { getBody, listCaptures, searchRequests } from '@harken/contract';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ask, startTestApp, upload } from '../../testing/index.ts';

const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
const JWT = `${base64url({ alg: 'HS256' })}.${base64url({ exp: 1772445000 })}.signature`;
const catalog = JSON.stringify({
  items: Array.from({ length: 3000 }, (_, id) => ({ id, name: `item 🙂 ${id}` })),
  token: 'q7Zp2mXv9LcR4tWk8NsB3d',
});
const frames = Array.from({ length: 60 }, (_, n) => ({
  type: n % 2 ? 'receive' : 'send',
  time: 1772445600 + n,
  opcode: 1,
  data: `frame ${n} ${'x'.repeat(n * 40)}`,
}));
const SHOP = har([
  entry({ url: 'https://api.shop.test/catalog', body: catalog, time: 900, at: 50 }),
  entry({
    url: 'https://api.shop.test/me',
    status: 401,
    at: 10,
    sent: { Authorization: `Bearer ${JWT}`, Cookie: 'theme=dark; sid=abc123' },
    received: { 'WWW-Authenticate': 'Bearer error="invalid_token"' },
  }),
  entry({ url: 'https://api.shop.test/orders/1', status: 404, at: 20, body: '{"message":"No order 1"}' }),
  entry({
    url: 'https://api.shop.test/orders/2',
    status: 404,
    at: 30,
    body: '{"message":"No order 2"}',
    post: '{"a":1}',
  }),
  entry({
    url: 'wss://api.shop.test/live',
    status: 101,
    at: 60,
    fields: { _webSocketMessages: [...frames, { opcode: 2, data: 'AP8=' }] },
  }),
  entry({ url: 'https://cdn.shop.test/a.png', type: 'image/png', body: Buffer.alloc(900, 0xff), at: 70 }),
  entry({
    url: 'https://cdn.shop.test/old',
    status: 302,
    at: 80,
    time: null,
    received: { Location: '../new' },
    response: { content: { size: 40 } },
  }),
  entry({ url: 'https://down.test/', status: 0, at: 90, response: { _error: 'net::ERR_NAME_NOT_RESOLVED' } }),
  entry({ url: 'https://api.shop.test/admin', status: 403, at: 95 }),
]);

let app;
let capture;
let mcp;
async function newProject(on = app) {
  const project = await on.project();
  const token = await project.admin.token(project);
  return { token, mcp: await token.mcp() };
}
beforeAll(async () => {
  app = await startTestApp();
  const made = await newProject();
  mcp = made.mcp;
  capture = await upload(made.token, SHOP, { name: 'shop.har' });
});
afterAll(() => app.close());

const indexes = async (args) => (await ask(mcp, 'search_requests', args)).items.map(({ index }) => index);

describe('search_requests', () => {
  test.each([
    [{}, [1, 2, 3, 0, 4, 5, 6, 7, 8]],
    [{ sort: '-duration', limit: 2 }, [0, 1]],
    [{ sort: 'duration', filter: 'domain:cdn.*' }, [5, 6]],
    [{ url: 'ORDERS', method: 'post' }, [3]],
    [{ urlRegex: String.raw`\borders/\d$`, hasRequestBody: false }, [2]],
    [{ minStatusCode: 402, maxStatusCode: 403 }, [8]],
    [{ statusCode: 0 }, [7]],
    [{ minSize: 900, maxSize: 900, hasResponseBody: true }, [5]],
    [{ minDuration: 21, maxDuration: 900 }, [0]],
    [{ headers: { authorization: 'bearer', 'www-authenticate': 'INVALID' } }, [1]],
    [{ filter: 'body:q7Zp OR header:abc123' }, []],
  ])('%j', async (args, expected) => expect(await indexes(args)).toEqual(expected));

  test('says why a row matched, and what it could not search', async () => {
    expect(await ask(mcp, 'search_requests', { filter: 'body:"frame 7" OR status:403', method: 'get' })).toMatchObject({
      items: [{ matchReason: 'method is GET; a message has "frame 7"' }, { matchReason: 'method is GET; status:403' }],
      notes: [expect.stringMatching(/^1 of the requests .* not searched/)],
    });
  });

  test('later pages stay with the captures of the first', async () => {
    const { token, mcp: own } = await newProject();
    const first = await upload(token, SHOP);
    for (const [reference, total] of [
      ['latest', 9],
      ['*', 11],
    ]) {
      const page = await ask(own, 'search_requests', { capture: reference, limit: 5 });
      await upload(token, har([entry(), entry()]));
      const next = await ask(own, 'search_requests', { capture: reference, cursor: page.nextCursor });
      expect([next.total, next.items.length, next.nextCursor, next.items.at(-1).capture]).toEqual([
        total,
        total - 5,
        null,
        first.id,
      ]);
    }
  });

  test.each([
    [{ filter: 'stauts:1' }, /position 1.*status/],
    [{ urlRegex: '(' }, /Bad urlRegex/],
    [{ cursor: 'junk' }, /nextCursor/],
    [{ cursor: '1_1772445600.5' }, /nextCursor/],
    [{ capture: 'other.har' }, /no capture of that name/],
    [{ capture: 'live' }, /no open recording/],
  ])('refuses %j', (args, message) => expect(ask(mcp, 'search_requests', args)).rejects.toThrow(message));
});

test('failures come grouped by cause, with their messages', async () => {
  const { causes, items, total } = await ask(mcp, 'investigate_failures');
  expect([total, items.map(({ index }) => index)]).toEqual([5, [1, 2, 3, 7, 8]]);
  expect(causes).toMatchObject([
    { status: 404, count: 2, message: 'No order 1', entries: [2, 3], example: 'GET https://api.shop.test/orders/1' },
    { status: 401, message: 'invalid_token' },
    { status: 0, host: 'down.test', error: 'net::ERR_NAME_NOT_RESOLVED' },
    { status: 403 },
  ]);
});

test('an authorization failure shows the credentials as handles, with their facts', async () => {
  const { items, handles, notes } = await ask(mcp, 'find_authorization_failures');
  const [jwt, session] = Object.keys(handles);
  expect(items.map(({ credentials }) => credentials)).toEqual([
    [`Authorization: Bearer ${jwt}`, `cookie sid=${session}`],
    [],
  ]);
  expect(handles[jwt]).toMatchObject({ length: JWT.length, jwt: { alg: 'HS256', exp: 1772445000 } });
  expect(notes.join()).toMatch(/sanitized export/);
});

test('one request is found by id, link or name', async () => {
  const { url, editorUrl } = await ask(mcp, 'navigate_to_request', { index: 6 });
  expect(editorUrl).toBe(`vscode://harken.harken/open?url=${encodeURIComponent(url)}`);
  expect(url).toBe(`${capture.url}/requests/6`);
  for (const reference of [capture.id, url, 'shop.har']) {
    expect(await ask(mcp, 'get_request', { capture: reference, index: 6 })).toMatchObject({
      capture: capture.id,
      duration: null,
      redirectUrl: 'https://cdn.shop.test/new',
      response: { headers: [{ name: 'Location', value: '../new' }], body: { state: 'not captured' } },
    });
  }
  expect((await ask(mcp, 'get_request', { index: 0 })).response.body).toMatchObject({
    truncated: true,
    preview: expect.stringMatching(/^\{"items"/),
  });
  await expect(ask(mcp, 'get_request', { index: 9 })).rejects.toThrow(/no request 9\. It has 9/);
});

describe('get_body', () => {
  const read = (args) => ask(mcp, 'get_body', { index: 0, ...args });

  test('pages add up to the whole body', async () => {
    let text = '';
    for (let offset = 0; offset !== null; ) {
      const page = await read({ offset, limit: 30_001 });
      expect(page.text.isWellFormed()).toBe(true);
      [text, offset] = [text + page.text, page.nextOffset];
    }
    expect(JSON.parse(text)).toEqual({ ...JSON.parse(catalog), token: expect.stringMatching(/^REDACTED_/) });
  });

  test('by path, by match and as an outline', async () => {
    expect(await read({ jsonPath: '$.items[*].id', offset: 5, limit: 2 })).toMatchObject({
      total: 3000,
      nextOffset: 7,
      values: [{ path: '$.items[5].id', value: 5 }, { value: 6 }],
    });
    expect((await read({ jsonPath: 'items' })).notes.join()).toMatch(/too large/);
    expect(Object.values((await read({ jsonPath: '$.token' })).handles)).toMatchObject([{ length: 22 }]);
    expect(await read({ match: String.raw`/ITEM . 299\d/` })).toMatchObject({ total: 10, nextOffset: null });
    expect((await read({ outline: true })).outline).toContain('$.items: array(3000)');
  });

  test('binary, absent and unsuitable bodies', async () => {
    expect(await read({ index: 5, offset: 897 })).toMatchObject({
      state: 'binary',
      length: 900,
      base64: '////',
      nextOffset: null,
    });
    expect(await read({ index: 6 })).toMatchObject({ state: 'not captured', notes: [expect.any(String)] });
    expect((await read({ index: 3, side: 'request' })).text).toBe('{"a":1}');
    await expect(read({ index: 5, outline: true })).rejects.toThrow(/not JSON/);
    await expect(read({ jsonPath: '$[' })).rejects.toThrow(/JSONPath is not valid/);
    await expect(read({ match: 'a', outline: true })).rejects.toThrow(/only one/);
    await expect(read({ offset: 10_000_000 })).rejects.toThrow(/past the end/);
  });
});

test('messages page, match and continue', async () => {
  const all = [];
  for (let cursor; cursor !== null; ) {
    const page = await ask(mcp, 'list_messages', { index: 4, cursor });
    all.push(...page.items);
    cursor = page.nextCursor;
  }
  expect(all.map(({ position }) => position)).toEqual([...Array(61).keys()]);
  expect(all[1]).toMatchObject({
    direction: 'receive',
    timestamp: '2026-03-02T10:00:01.000Z',
    type: 'text',
    data: frames[1].data,
  });
  expect(all[60]).toMatchObject({ type: 'binary', data: 'AP8=', encoding: 'base64' });
  const rest = await ask(mcp, 'list_messages', { index: 4, match: 'FRAME 59', offset: all[59].data.length, limit: 1 });
  expect([all[59].truncated, all[59].data + rest.items[0].data]).toEqual([true, frames[59].data]);
});

test('no capture pushes an answer past its budget', async () => {
  const wide = (n, length) => `${n}${'\u0001é'.repeat(length)}`;
  const headers = (count, length) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [wide(n, 100), wide(n, length)]));
  const jwt = (n) => `${base64url({ alg: wide(n, 400) })}.${base64url({ aud: Array(20).fill(wide(n, 400)) })}.s`;
  const hostile = (n) =>
    entry({
      url: `https://${wide(n, 200)}/${jwt(n)}?${Array.from({ length: 9 }, (_, at) => `${wide(at, 60)}=${jwt(at)}`).join('&')}`,
      method: wide(n, 200),
      status: n < 3 ? 401 : 100 + n,
      type: wide(n, 500),
      post: wide(n, 3000),
      body: JSON.stringify({ message: wide(n, 3000), [wide(n, 500)]: wide(n, 9000) }),
      sent: n < 3 ? { ...headers(300, 200), authorization: `Bearer ${jwt(n)}` } : {},
      received: n < 3 ? { ...headers(300, 200), 'www-authenticate': wide(n, 900), location: wide(n, 900) } : {},
      response: { _error: wide(n, 900), statusText: wide(n, 900) },
      fields:
        n < 3
          ? {
              _resourceType: wide(n, 900),
              _eventSourceMessages: [{ eventName: wide(n, 900), eventId: wide(n, 900), data: '\u0001'.repeat(9000) }],
            }
          : {},
    });
  const { token, mcp: own } = await newProject();
  await upload(
    token,
    har(Array.from({ length: 420 }, (_, n) => (n < 6 ? hostile(n) : entry({ status: 100 + n, body: wide(n, 200) })))),
    {
      name: wide(0, 99),
      branch: wide(0, 99),
      commit: wide(0, 99),
      labels: Array.from({ length: 20 }, (_, n) => wide(n, 24)),
    },
  );
  const calls = [
    ...['get_capture_summary', 'get_statistics_by_status', 'get_statistics_by_size', 'get_statistics_by_duration'].map(
      (name) => [name, {}],
    ),
    ...['list_captures', 'search_requests', 'investigate_failures', 'find_authorization_failures'].flatMap((name) => [
      [name, {}],
      [name, { limit: 1000 }],
    ]),
    ...[{}, { full: true }].map((args) => ['get_request', { index: 0, ...args }]),
    ...[{}, { limit: 99_999 }, { outline: true }, { jsonPath: '$.*' }, { match: '/.+/' }].map((args) => [
      'get_body',
      { index: 0, ...args },
    ]),
    ...[{}, { limit: 1000 }].map((args) => ['list_messages', { index: 0, ...args }]),
  ];
  for (const [name, args] of calls) await expect(ask(own, name, args)).resolves.toBeDefined();
});

test('a slow pattern is stopped, and the service goes on', async () => {
  const strict = await startTestApp({ env: { HARKEN_QUERY_TIMEOUT_MS: '700' } });
  onTestFinished(() => strict.close());
  const { token } = await newProject(strict);
  let state = 1;
  const noise = Array.from({ length: 3_000_000 }, () =>
    (state = Math.imul(state, 1664525) + 1013904223) & 0x10000 ? 'a' : 'b',
  ).join('');
  await upload(token, har([entry({ body: noise }), entry({ body: '['.repeat(900) + ']'.repeat(900) })]));
  const stopped = { status: 422, code: 'query_timeout' };
  await expect(
    token.call(searchRequests, { capture: 'latest', filter: 'body:/a.{250}b.{250}a.{250}c/' }),
  ).rejects.toMatchObject(stopped);
  await expect(
    token.call(getBody, { capture: 'latest', index: 1, jsonPath: '$..*..*..*..*..*' }),
  ).rejects.toMatchObject(stopped);
  expect((await token.call(listCaptures, {})).total).toBe(1);
});
