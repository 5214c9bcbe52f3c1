import { expect, test } from 'vitest';
import { type EntrySketch, entry, har, load } from '../../testing.ts';
import type { Sent } from '../cases.ts';
import { answerOf, CaptureMock, compileMatcher, usesOf } from '../index.ts';
import { received } from '../testing.ts';
import { reflectCors } from './cors.ts';
import { cutToRange } from './ranges.ts';

async function mockOf(sketches: EntrySketch[], options = {}) {
  const mock = new CaptureMock();
  for (const each of (await load(har(sketches.map((sketch, at) => entry({ at, ...sketch }))))).entries) mock.add(each);
  const built = mock.build({ baseUrl: 'http://mock.test/space', factsOf: () => undefined, ...options });
  const all = built.expectations
    .toSorted((a, b) => b.priority - a.priority)
    .map((each) => ({ each, left: usesOf(each.times) ?? Infinity }));
  const answerTo = async (sent: Sent) => {
    const request = await received(sent);
    const match = all.find(
      ({ each, left }) => left > 0 && compileMatcher(each.httpRequest).misses(request).length === 0,
    );
    if (match) match.left -= 1;
    return match && answerOf(match.each);
  };
  const bodies = async (...requests: Sent[]) => {
    const found = [];
    for (const sent of requests)
      found.push(await answerTo(sent).then((answer) => answer && Buffer.from(answer.body).toString()));
    return found;
  };
  return { built, answerTo, bodies };
}
const at = (path: string, body: string, more: EntrySketch = {}): EntrySketch => ({
  url: `https://shop.test${path}`,
  body,
  ...more,
});

test('stable parameters distinguish requests, and volatile ones are ignored', async () => {
  const [one, two] = ['0b9f2c1e-5a7d-4e3b-9c8a-1d2e3f4a5b6c', '7c6d5e4f-3a2b-4c1d-8e9f-0a1b2c3d4e5f'];
  const { bodies } = await mockOf([
    at('/list', 'all'),
    at('/list?page=2&access_token=made-up-7Qx2&x=0.83726152437', 'second'),
    at('/find?q=.*+(a)', 'odd'),
    at(`/report?owner=${one}`, 'first'),
    at(`/report?owner=${two}`, 'other'),
    at('/reset/made-up-7Qx2Lm9Zt4Vb8Rc1', 'reset', { sent: { Authorization: 'Bearer made-up-7Qx2Lm9Zt4Vb8Rc1' } }),
  ]);
  expect(await bodies('/list?page=2', '/list', '/find?q=.*+(a)', '/find?q=xa', '/reset/any')).toEqual([
    'second',
    'all',
    'odd',
    undefined,
    'reset',
  ]);
  expect(await bodies(`/report?owner=${two}`, '/report?owner=new', '/report?owner=new')).toEqual([
    'other',
    'first',
    'other',
  ]);
});

test('forms, JSON-RPC, batches and unnamed GraphQL are distinguished by their bodies', async () => {
  const form = 'application/x-www-form-urlencoded';
  const rpc = (method: string, id: number) => JSON.stringify({ jsonrpc: '2.0', id, method });
  const batch = (operationName: string) => JSON.stringify([{ operationName, variables: {} }]);
  const { bodies } = await mockOf([
    ...['add', 'drop'].map((action) =>
      at('/cart', action, { post: `csrf_token=made-up-${action}&action=${action}&n=1`, postType: form }),
    ),
    ...['sum', 'mean'].map((method, id) => at('/rpc', method, { post: rpc(method, id) })),
    ...['A', 'B'].map((name) => at('/gql', name, { post: batch(name) })),
    at('/gql', 'bare', { post: '{"query":"{ a b }"}' }),
  ]);
  const post = (path: string, body: string) => ({ method: 'POST', path, body });
  const sent = [
    post('/cart', 'action=drop&n=5'),
    post('/rpc', rpc('mean', 9)),
    post('/gql', batch('B')),
    post('/gql', '{"query":"{ a b }"}'),
    post('/gql', '{"query":"{ c d }"}'),
  ];
  expect(await bodies(...sent)).toEqual(['drop', 'mean', 'B', 'bare', undefined]);
});

test('a redirect loop is replayed, and a success without its body still comes before the failure', async () => {
  const loop = { status: 302, received: { Location: '/loop' } };
  const { answerTo } = await mockOf([
    at('/loop', '', loop),
    at('/loop', '', { ...loop, response: { _error: 'net::ERR_TOO_MANY_REDIRECTS' } }),
    at('/job', '', { response: { content: { size: 20, mimeType: 'application/json' } } }),
    at('/job', 'down', { status: 503 }),
  ]);
  const statuses = [];
  for (const path of ['/loop', '/loop', '/loop', '/job', '/job']) statuses.push((await answerTo(path)).status);
  expect(statuses).toEqual([302, 302, 302, 200, 503]);
});

test('responses are adapted to work on another host, and skipped requests are counted', async () => {
  const received = {
    'Set-Cookie': 'theme=dark; Domain=shop.test; Expires=Tue, 03 Mar 2026 10:00:00 GMT; Path=/',
    'Content-Security-Policy': "default-src 'none'",
  };
  const { built, answerTo, bodies } = await mockOf(
    [
      at('/', 'see https://shop.test/a, //shop.test/b, https:\\/\\/shop.test\\/c and https://other.test/', {
        received,
        time: 250,
        type: 'text/html',
      }),
      at('/', '', { status: 304 }),
      at('/gone', '', { status: 0, response: { _error: 'net::ERR_ABORTED' } }),
      at('/events', '', {
        type: 'text/event-stream',
        fields: { _eventSourceMessages: [{ time: 1, eventName: 'tick', eventId: '1', data: 'a\nb' }] },
      }),
      { url: 'https://ads.test/', body: 'advert' },
      { url: 'wss://shop.test/live', status: 101 },
    ],
    { linksTo: 'http://127.0.0.1:1', keepDelays: true },
  );
  expect(built.skipped).toEqual({
    '304 without a body': 1,
    'unanswered, cancelled or blocked': 1,
    WebSocket: 1,
  });
  expect(await bodies('/', '/events')).toEqual([
    'see http://127.0.0.1:1/a, //127.0.0.1:1/b, http:\\/\\/127.0.0.1:1\\/c and https://other.test/',
    'event: tick\nid: 1\ndata: a\ndata: b\n\n',
  ]);
  const answer = reflectCors(await answerTo('/'), [['Origin', 'http://localhost:3000']]);
  expect(answer.delay).toBe(250);
  expect(Object.fromEntries(answer.headers)).toEqual({
    'content-type': 'text/html',
    'set-cookie': 'theme=dark; Path=/',
    'access-control-allow-origin': 'http://localhost:3000',
    'access-control-allow-credentials': 'true',
    vary: 'origin',
  });
});

test.each<[string, EntrySketch]>([
  ['nothing of a promised length', { body: '', received: { 'Content-Length': '14' } }],
  ['nothing of a compressed body', { body: '', type: 'text/plain', received: { 'Content-Encoding': 'gzip' } }],
  ['no JSON', { body: '' }],
  ['half of its length', { body: '{"whole', received: { 'Content-Length': '14' } }],
  ['a start, and was cancelled', { body: '{"whole', response: { _error: 'net::ERR_ABORTED' } }],
])('an attempt that got %s is dropped in favour of its retry', async (_what, attempt) => {
  const { bodies } = await mockOf([at('/list', '', attempt), at('/list', '{"whole":true}')]);
  expect(await bodies('/list')).toEqual(['{"whole":true}']);
});

test('a response that really was empty is kept in the sequence', async () => {
  const { bodies } = await mockOf([at('/job', '', { received: { 'Content-Length': '0' } }), at('/job', '1')]);
  expect(await bodies('/job', '/job')).toEqual(['', '1']);
});

test('a file that was recorded completely can serve any range', async () => {
  const sketch = { status: 206, sent: { Range: 'bytes=0-' }, received: { 'Content-Range': 'bytes 0-5/6' } };
  const whole = await (await mockOf([at('/clip', 'abcdef', sketch)])).answerTo('/clip');
  const partFor = (range: string, condition = '') => {
    const { status, headers, body } = cutToRange(whole, 'GET', [
      ['Range', range],
      ['If-Range', condition],
    ]);
    return [status, Object.fromEntries(headers)['content-range'], Buffer.from(body).toString()];
  };
  expect(['bytes=1-2', 'bytes=4-99', 'bytes=-1', 'bytes=6-', 'bytes=0-0,2-2'].map((range) => partFor(range))).toEqual([
    [206, 'bytes 1-2/6', 'bc'],
    [206, 'bytes 4-5/6', 'ef'],
    [206, 'bytes 5-5/6', 'f'],
    [416, 'bytes */6', ''],
    [200, undefined, 'abcdef'],
  ]);
  expect(partFor('bytes=1-2', '"older"')).toEqual([200, undefined, 'abcdef']);
});

test('bodies that MockServer reads as Latin-1 or as base64 still distinguish requests', async () => {
  for (const type of ['text/plain', 'application/octet-stream']) {
    const posts = ['thé', 'café'];
    const { bodies } = await mockOf(posts.map((post) => at('/drink', post, { post, postType: type })));
    const sent = posts.map((body) => ({ method: 'POST', path: '/drink', body, headers: { 'content-type': type } }));
    expect(await bodies(...sent.toReversed())).toEqual(['café', 'thé']);
  }
});
