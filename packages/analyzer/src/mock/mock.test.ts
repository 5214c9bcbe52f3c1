import { expect, test } from 'vitest';
import { LiveRedactor, readRecorded } from '../recording/live.ts';
import { type EntrySketch, entry, har, load } from '../testing.ts';
import { CASES, type Sent } from './cases.ts';
import {
  answerOf,
  CaptureMock,
  clears,
  compileMatcher,
  exchangeFields,
  expectationOf,
  HandleKeys,
  incomingOf,
  matcherOf,
  matcherRedactor,
  nearest,
  reflectCors,
  refuseBlindPatterns,
  requestOf,
  shownExpectation,
  usesOf,
  withHiddenValues,
} from './index.ts';

const keys = { key: Buffer.alloc(32, 1), passingKey: Buffer.alloc(32, 2), secretNames: [], exemptNames: [] };
const handleKeys = new HandleKeys(keys);
const hides = (literal: string, text: string) => handleKeys.hides(literal, text);

async function received(sent: Sent) {
  const { path = '/', method = 'GET', headers = {}, body = '' } = typeof sent === 'string' ? { path: sent } : sent;
  const read = await readRecorded(
    exchangeFields({
      method,
      url: `http://mock.test${path}`,
      headers: Object.entries(headers),
      body: Buffer.from(body),
      time: 0,
    }),
    1e6,
  );
  const redactor = new LiveRedactor({ ...keys, onSecret: () => undefined });
  redactor.learn(read);
  return requestOf(redactor.redact(read).entry);
}

test.each(CASES)('%j matches as in MockServer', async (written, matching, others) => {
  const matcher = compileMatcher(matcherOf(written));
  refuseBlindPatterns(matcherOf(written), keys);
  for (const sent of [...matching, ...others])
    expect(matcher.misses(await received(sent), hides).length === 0, JSON.stringify(sent)).toBe(
      matching.includes(sent),
    );
});

test('a wrong header is nearer than a wrong method, and a like path than another', async () => {
  const request = await received('/orders/12');
  const fieldOf = (...matchers) =>
    nearest(matchers.map((matcher) => ({ matcher, misses: compileMatcher(matcher).misses(request) })))?.matcher;
  expect(fieldOf({ method: 'PUT' }, { headers: { a: ['1'] } })).toEqual({ headers: { a: ['1'] } });
  expect(fieldOf({ method: 'OPTIONS' }, { path: '/health' }, { path: '/orders/13' })).toEqual({ path: '/orders/13' });
});

test('a closer guess at a token in a path is no nearer', async () => {
  const { misses } = compileMatcher({ path: '/hooks/made-up-7Qx2Lm9Zt4Vb8Rc1' });
  const weightOf = async (guess: string) => misses(await received(`/hooks/${guess}`))[0].weight;
  expect(await weightOf('made-up-7Qx2aaaaaaaaaaaa')).toBe(await weightOf('aaaaaaaaaaaaaaaaaaaaaaaa'));
});

test('clearing takes the expectations that MockServer took', () => {
  const all = [
    { path: '/a', method: 'POST' },
    { path: '/a/.*' },
    {},
    { path: '/a', headers: { h: ['v.*'] } },
    { path: '/a', body: { a: 1, b: 2 } },
  ];
  const cleared = (matcher) => all.flatMap((expected, at) => (clears(matcher, expected) ? [at] : []));
  expect(
    [
      { path: '/a', method: 'GET' },
      { path: '/a/b' },
      { path: '!/a' },
      { headers: { h: ['vv'] } },
      { body: { a: 1 } },
    ].map(cleared),
  ).toEqual([[2, 3, 4], [1, 2], [1, 2], [3], [4]]);
});

test('clearing finds an expectation by a whole secret, and not by a part of it', () => {
  const expected = { headers: { 'x-api-key': ['hunter2'] }, body: 'user=a&password=hunter2' };
  const matchers = [
    { headers: { 'x-api-key': ['hunter2'] } },
    { body: 'user=a&password=hunter2' },
    { headers: { 'x-api-key': ['hunter3'] } },
    { headers: { '.*': ['h.*'] } },
    { body: { type: 'REGEX', regex: '.*=hu.*' } },
    { body: { type: 'STRING', string: '=hu', subString: true } },
  ];
  const redacted = matcherRedactor(keys);
  expect(matchers.filter((matcher) => clears(redacted(matcher), redacted(expected)))).toEqual(matchers.slice(0, 2));
});

test.each([
  { body: { type: 'JSON_PATH', value: "$[?(@.password == 'hunter2')]" } },
  { body: { type: 'JSON_PATH', value: `$[?(@['password'] != "hunter2")]` } },
  { body: { type: 'XPATH', value: "//password[.='hunter2']" } },
  { headers: [{ name: { value: 'x-api-key', optional: true }, values: ['hunter2'] }] },
])('%j is shown without its secret', (httpRequest) => {
  const stored = expectationOf({ id: 'a', httpRequest, httpResponse: {} });
  const shown = shownExpectation(stored, keys);
  expect(JSON.stringify(shown)).not.toContain('hunter2');
  expect(withHiddenValues(shown, stored, keys)).toEqual(stored);
});

test('a pattern that looks for a secret in a body is refused, and one that takes any is not', () => {
  const check =
    (type, value, more = {}) =>
    () =>
      refuseBlindPatterns(matcherOf({ body: { type, value, ...more } }), keys);
  expect(check('REGEX', '.*password=hunter2.*')).toThrow('httpRequest.body');
  expect(check('STRING', 'password=hunter2', { subString: true })).toThrow('httpRequest.body');
  expect(check('XPATH', "/login[password='hunter2']")).toThrow('httpRequest.body');
  for (const regex of ['.*password=.*scope=read', '.*"password":"[^"]+".*', '(.*&)?show_password=true(&.*)?'])
    expect(check('REGEX', regex)).not.toThrow();
});

test("a matcher's secret does not move by an edit, and a pattern is shown as it is", () => {
  const secret = 'made-up-7Qx2Lm9Zt4Vb8Rc1';
  const httpRequest = {
    path: `/a?token=${secret}`,
    cookies: { sid: secret },
    queryStringParameters: [{ name: 'token', values: [secret] }],
    headers: { authorization: ['Bearer .*'] },
  };
  const stored = expectationOf({
    id: 'a',
    httpRequest,
    httpResponse: { body: { type: 'BINARY', value: btoa(`\0${secret}`) } },
  });
  const shown = shownExpectation(stored, keys);
  expect(JSON.stringify(shown) + Buffer.from(answerOf(shown).body).toString()).not.toContain(secret);
  expect(shown.httpRequest.headers).toEqual(httpRequest.headers);
  expect(withHiddenValues(shown, stored, keys)).toEqual(stored);
  const plain = { ...stored, httpResponse: {} };
  expect(
    JSON.stringify(
      withHiddenValues(
        { ...plain, httpRequest: {}, httpResponse: { body: JSON.stringify(shown.httpRequest) } },
        plain,
        keys,
      ),
    ),
  ).not.toContain(secret);
});

test("an external MockServer's log is read in each of its forms", () => {
  const bodyOf = (body) => Buffer.from(incomingOf({ body }, '').body).toString();
  expect(['a', { type: 'JSON', json: { a: 1 } }, { base64Bytes: 'YQ==' }, [1]].map(bodyOf)).toEqual([
    'a',
    '{"a":1}',
    'a',
    '[1]',
  ]);
  expect(incomingOf({ path: '/a', queryStringParameters: { q: ['a b'] } }, 'http://m.test').url).toBe(
    'http://m.test/a?q=a+b',
  );
});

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

test('parameters that matter tell calls apart, and the others do not', async () => {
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

test('forms, JSON-RPC, batches and unnamed GraphQL are told apart by their bodies', async () => {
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

test('a redirect loop goes on, and a success without its body still comes before the failure', async () => {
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

test('it repairs what would not work elsewhere, and says what it left out', async () => {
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
    'another host has its path': 1,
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
