import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entry } from '../testing.ts';
import { compareProfiles } from './compare.ts';
import { pairRequests } from './pairs.ts';
import { Profile } from './profile.ts';
import { profileOf, profilesOf } from './testing.ts';

const get = (path, more = {}) => entry({ url: path.startsWith('/') ? `https://a.test${path}` : path, ...more });
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const compare = async (base, head, options?, findings?) =>
  compareProfiles(await profilesOf(base, head), options, findings);
/** Lists the changes as text, and marks each regression with `!`. */
const changesOf = async (base, head, options?) =>
  (await compare(base, head, options)).changes.map(
    ({ regression, kind, endpoint }) => `${regression ? '!' : ''}${kind} ${endpoint.replace('GET a.test', '')}`,
  );
const aborted = { status: 0, response: { _error: 'net::ERR_ABORTED' } };

describe('matching', () => {
  test.each([
    ['ids and cache-busters', '/orders/1042?_=1700000000001', '/orders/0b0e1f5c-9d3a-4c7e-8f21-6a5b4c3d2e1f?_=17'],
    ['hashed assets', '/assets/index-BxKq_aZw.js', '/assets/index-4f39a1c2.js'],
    ['slugs', '/products/blue-mug/reviews', '/products/red-teapot/reviews'],
    ['names', '/users/ada', '/users/grace'],
    ['an id with no digit', '/customers/cus_NffrFeUfNV', '/customers/cus_9s6XKzkNRiz8i3'],
    ['local ports', 'http://localhost:3000/a', 'http://127.0.0.1:41877/a'],
  ])('%s are not reported as a change', async (_, before, after) => {
    expect(await changesOf([get(before)], [get(after)])).toEqual([]);
  });

  test('added and removed endpoints are reported, but not preflights, favicons or cancelled requests', async () => {
    const noise = [
      get('/api/a', { method: 'OPTIONS' }),
      get('/favicon.ico', { status: 404 }),
      get('/api/late', aborted),
    ];
    expect(await changesOf([get('/api/old')], [get('/api/new'), ...noise])).toEqual([
      'status /favicon.ico',
      'removed /api/old',
      'added /api/new',
    ]);
  });

  test.each([
    [{ 'api.staging.test': 'https://api.shop.test/' }, 'api.staging.test'],
    [{ '*.staging.test': '*.shop.test' }, 'api.staging.test:8443'],
    [{ 'pr-*.preview.test': 'api.shop.test' }, 'pr-17.preview.test'],
    [{ 'localhost:3000': 'shop.test', 'localhost:4000': 'api.shop.test' }, 'localhost:4000'],
    [{ 'localhost:*': 'api.shop.test' }, 'localhost:5123'],
  ])('hosts are mapped by %o', async (hostMap, host) => {
    const [base, head] = [[get('https://api.shop.test/a')], [get(`https://${host}/a`)]];
    expect(await changesOf(base, head, { hostMap })).toEqual([]);
    expect((await compare(base, head)).notes).toEqual([expect.stringContaining('map the hosts')]);
  });

  test('order and jitter are not reported as a change', async () => {
    const run = fc.array(fc.record({ at: fc.nat(5000), time: fc.nat(190), id: fc.nat() }), {
      minLength: 6,
      maxLength: 6,
    });
    const entries = (calls) =>
      calls.map(({ at, time, id }, n) => get(`/api/${'abc'[n % 3]}/${id}`, { at, time, body: `{"id":${id}}` }));
    await fc.assert(
      fc.asyncProperty(run, run, async (base, head) => (await changesOf(entries(base), entries(head))).length === 0),
      { seed: 5, numRuns: 15 },
    );
  });
});

describe('status', () => {
  const run = (statuses) => statuses.map((status, at) => get('/a', { status, at }));
  test.each([
    [[200], [500], ['!status /a']],
    [[401, 200], [401, 401], ['!status /a']],
    [[404], [500], ['!status /a']],
    [[500], [404], ['status /a']],
    [[500], [200], ['status /a']],
    [[200], [302], ['status /a']],
    [[200, 200], [401, 200], ['status /a']],
    [[200], [429, 200], ['status /a']],
    [[200, 200, 200, 200], [503, 200, 503, 503, 200], ['!status /a']],
    [[200], [200, 503], ['!status /a']],
    [[200], [500, 200], ['!status /a']],
    [[200], [304], []],
    [[401, 200], [401, 200], []],
    [times(40, (n) => (n < 1 ? 503 : 200)), times(40, (n) => (n < 3 ? 503 : 200)), []],
    [times(40, (n) => (n < 1 ? 503 : 200)), times(40, (n) => (n < 20 ? 503 : 200)), ['!status /a']],
    [[], [404], ['!status /a', 'added /a']],
    [[200], times(6, () => 200), ['count /a']],
  ])('case %#', async (before, after, wanted) => {
    expect(await changesOf(run(before), run(after))).toEqual(wanted);
  });

  test('an error inside a 200 is a failure, and a cancelled request is not', async () => {
    const ok = get('/a', { body: '{"data":{"me":{"id":1}}}' });
    const { changes } = await compare([ok], [get('/a', { body: '{"data":null,"errors":[{"message":"No"}]}' })]);
    expect(changes).toMatchObject([
      { kind: 'status', regression: true, detail: expect.stringContaining('GraphQL errors') },
    ]);
    expect(await changesOf([ok], [get('/a', aborted)])).toEqual([]);
  });
});

describe('latency and size', () => {
  const taking = (durations) => durations.map((time) => get('/a', { time }));
  test.each([
    [[20, 30, 25], [400, 420, 380], ['!latency /a']],
    [[400, 420, 380], [20, 30, 25], ['latency /a']],
    [[2, 3, 2], [90, 95, 99], []],
    [[2000, 2010, 1990], [2400, 2410, 2390], []],
    [[20, 300, 1500, 900], [1100, 100, 2500, 1000], []],
    [[20, 30, 25, 20], [20, 30, 3000, 25], []],
    [[50, 60, 55, 52], [300, 350, 1400, 1500], ['!latency /a']],
    [[100, 420, 150], [450, 120, 480], []],
    [[40, 45], [480, 500], ['!latency /a']],
    [[40, 45], [1400, 50], []],
    [[20], [400], []],
    [[20], [900], ['!latency /a']],
  ])('%j to %j', async (before, after, wanted) => {
    expect(await changesOf(taking(before), taking(after))).toEqual(wanted);
  });

  test('a latency change gives the number of samples, and excludes the time spent connecting', async () => {
    expect((await compare(taking([20]), taking([900, 910]))).changes[0].detail).toContain(
      'only 1 sample before and 2 now',
    );
    expect(
      await changesOf(taking([20]), [get('/a', { time: 2020, fields: { timings: { connect: 2000, wait: 20 } } })]),
    ).toEqual([]);
  });

  test('the sizes of chunks with the same name are added up, and a cache hit without a size is ignored', async () => {
    const chunks = (...sizes) => sizes.map((size, n) => get(`/chunk-ABCDEFG${n}.js`, { body: 'x'.repeat(size) }));
    expect(await changesOf(chunks(9, 9, 9000), chunks(9, 9, 90_000))).toEqual(['!size /chunk-{id}.js']);
    expect(await changesOf(chunks(9, 9, 90_000), chunks(9, 45_000, 45_000))).toEqual([]);
    const cached = get('/chunk-ABCDEFG0.js', { fields: { _fromCache: 'memory' } });
    expect(await changesOf([cached], chunks(90_000))).toEqual([]);
  });

  test('the thresholds for size are an amount and a ratio, and both can be set', async () => {
    const sized = (length) => [get('/a', { type: 'text/plain', body: 'x'.repeat(length) })];
    expect(await changesOf(sized(100), sized(5000))).toEqual([]);
    expect(await changesOf(sized(100), sized(50_000))).toEqual(['!size /a']);
    expect(await changesOf(sized(100_000), sized(120_000))).toEqual([]);
    expect(await changesOf(sized(100_000), sized(120_000), { thresholds: { sizeRatio: 1.1 } })).toEqual(['!size /a']);
  });
});

describe('shape', () => {
  const shapes = async (before, after, options?) => {
    const run = (bodies) => bodies.map((body) => get('/a', { body: JSON.stringify(body) }));
    const { changes } = await compare(run(before), run(after), options);
    return changes.map(({ regression, subject }) => `${regression ? '!' : ''}${subject.replace('response ', '')}`);
  };
  const price = { cents: 1 };
  test.each([
    [
      [{ items: [{ id: 1, city: 'a' }] }],
      [{ items: [{ id: 1, town: 'a' }] }],
      ['!$.items[*].city vanished', '$.items[*].town appeared'],
    ],
    [[{ id: 1 }], [{ id: '1' }], ['!$.id changed from number to string']],
    [[[price]], [{ items: [price] }], ['!$ changed from array to object']],
    [[{ user: price }], [{ account: price }], ['!$.user vanished', '$.account appeared']],
    [[{ 'first-name': 'a', 'last-name': 'b' }], [{ 'last-name': 'b' }], ['!$["first-name"] vanished']],
    [[{ 1042: { cents: 1 } }], [{ 77: { cents: '1' } }], ['!$.*.cents changed from number to string']],
    [[[price, price, price]], [times(3, () => ({ cents: null }))], ['!$[*].cents changed from number to null']],
    [[{ ID: 'a', NAME: 'b' }], [{ ID: 'a' }], ['!$.NAME vanished']],
    [[{ total: 1, utm2024: 'a' }], [{ utm2024: 'a' }], ['!$.total vanished']],
    [
      [{ a: price, b: price }],
      [{ aPrice: price, bPrice: price }],
      ['!$.a vanished', '!$.b vanished', '$.aPrice appeared', '$.bPrice appeared'],
    ],
    [[{ byId: { 'blue-mug': { a: 1, z: 1 } } }], [{ byId: { 'red-pot': { z: 1 } } }], ['!$.byId.*.a vanished']],
    [[times(30, (n) => (n ? price : {}))], [times(30, () => ({}))], ['!$[*].cents vanished']],
    [[{ type: 'savings', cents: 1 }], [{ type: 'current' }], ['!$.cents vanished']],
    [
      [times(6, (n) => (n % 2 ? { type: 'a', url: 'a' } : { type: 'b' }))],
      [times(6, (n) => ({ type: n % 2 ? 'a' : 'b' }))],
      ['!$[*].url vanished'],
    ],
    [[{ items: [], nextCursor: 'a' }], [{ items: [] }], ['$.nextCursor vanished']],
    [[{ gone: null, id: 1 }], [{ id: 1 }], ['$.gone vanished']],
  ])('%j to %j', async (before, after, wanted) => {
    expect(await shapes(before, after)).toEqual(wanted);
  });

  test.each([
    ['a map by id', [{ 1042: price }], [{ 'SKU-10442': price }]],
    ['a map by slug', [{ 'blue-mug': price }], [{ 'red-pot': price }]],
    ['a map by name', [{ ada: price, alan: price }], [{ grace: price, edsger: price }]],
    ['a map by date or currency', [{ a: { '2026-01': 1 }, b: { EUR: 1 } }], [{ a: { '2026-02': 1 }, b: { USD: 2 } }]],
    [
      'numbers by slug or short id',
      [{ a: { 'blue-mug': 1, 'red-pot': 1 }, b: { p12: 1 } }],
      [{ a: { 'tea-cup': 1 }, b: { p3: 1 } }],
    ],
    ['numbers by name', [{ ada: 1, alan: 1, cy: 1 }], [{ grace: 1, edsger: 1 }]],
    ['facets', [{ facets: { colour: { red: 1, blue: 1 } } }], [{ facets: { colour: { red: 1 } } }]],
    ['a normalised cache', [{ 'User:1': { a: 1 }, 'Post:2': { b: 1 } }], [{ 'User:3': { a: 1 } }]],
    ['a record of another type', [{ __typename: 'User', login: 'a' }], [{ __typename: 'Team', size: 1 }]],
    [
      "another type's value",
      [[{ type: 'a', value: 'a' }]],
      [
        [
          { type: 'a', value: 'a' },
          { type: 'b', value: 1 },
        ],
      ],
    ],
    ['an emptied map', [{ byId: { 1042: price } }], [{ byId: {} }, { byId: [] }]],
    ['an emptied array', [{ items: [price] }], [{ items: [] }]],
    ['a filled array', [{ items: [] }], [{ items: [price] }]],
    ['an optional field', [{ id: 1, gift: true }, { id: 2 }], [{ id: 3 }]],
    ['a field that turns out optional', [{ id: 1, gift: true }], [{ id: 2 }, { id: 3, gift: true }]],
    ['a nullable field', [{ coupon: price, note: null }], [{ coupon: null, note: 'a' }]],
    ['a whole number', [{ total: 1.5 }], [{ total: 2 }]],
  ])('%s is not reported as a change', async (_, before, after) => {
    expect(await shapes(before, after)).toEqual([]);
  });

  test('a page in place of JSON is a regression, and a body that was not captured is a note', async () => {
    const json = [get('/a', { body: '{"id":1}' })];
    expect(await changesOf(json, [get('/a', { type: 'text/html', body: '<p>Sign in' })])).toEqual(['!shape /a']);
    const script = (type, body) => [get('/app.js', { type, body })];
    expect(await changesOf(script('text/javascript', 'a()'), script('text/html', '<p>'))).toEqual(['!shape /app.js']);
    expect(await changesOf(script('text/javascript', 'a()'), script('application/javascript', 'b()'))).toEqual([]);
    const unseen = await compare(json, [get('/a', { response: { content: { size: 8 } } })]);
    expect(unseen).toMatchObject({
      changes: [],
      notes: [expect.stringContaining('lacks the response bodies of 1 endpoint')],
    });
  });

  test.each([['$.meta'], ['meta.debug'], ['$..debug'], ['$.*.debug']])('the path %s can be ignored', async (path) => {
    const ignore = { paths: [path] };
    expect(await shapes([{ meta: { debug: 1 }, metadata: 1 }], [{ meta: {} }], { ignore })).toEqual([
      '!$.metadata vanished',
    ]);
  });

  test.each([['GET a.test/a'], ['/a'], ['GET /a*'], ['a.test/*']])(
    'the endpoint %s can be ignored',
    async (endpoint) => {
      expect(await changesOf([get('/a')], [get('/a', { status: 500 })], { ignore: { endpoints: [endpoint] } })).toEqual(
        [],
      );
    },
  );
});

describe('the runs as a whole', () => {
  const base = ['/', '/api/me', '/api/cart', '/api/pay'].map((path, at) => get(path, { at }));
  const head = [get('/', { time: 3000 }), get('/api/me', { at: 3000, status: 403 }), get('/denied', { at: 3100 })];

  test('the divergence is the first request with a different outcome', async () => {
    expect((await compare(base, head)).divergence).toMatchObject({
      kind: 'status',
      endpoint: 'GET a.test/api/me',
      baseIndex: 1,
      headIndex: 1,
    });
    expect((await compare(base, base)).divergence).toBeUndefined();
  });

  test('two findings are the same if they share a rule and an endpoint', async () => {
    const finding = (rule, entries) => ({ rule, severity: 'error', title: `${rule} ${entries.length}`, entries });
    const diagnosed = {
      base: [finding('slow', [0]), finding('old', [3])],
      head: [finding('slow', [0, 2]), finding('refused', [1])],
    };
    expect((await compare(base, head, {}, diagnosed)).findings).toMatchObject({
      new: [{ rule: 'refused', endpoint: 'GET a.test/api/me' }],
      gone: [{ rule: 'old' }],
    });
  });

  test('requests pair by URL and then by order', async () => {
    const searches = (words) => words.map((word, n) => get(`/s?q=${word}`, { at: 10 + n }));
    const pairs = pairRequests(
      await profilesOf([...searches(['a', 'b', 'c']), get('/gone', { at: 11.5 })], searches(['b', 'x', 'a'])),
    );
    expect(pairs.map(({ base, head }) => [base?.index, head?.index])).toEqual([
      [1, 0],
      [3, undefined],
      [2, 1],
      [0, 2],
    ]);
  });
});

test('a very large run keeps few entries, and gives the same changes with exact counts', async () => {
  const run = (count, failing) => [
    ...times(count, (n) => get(`/orders/${n}`, { at: n, status: n % failing === 0 ? 500 : 200 })),
    ...times(300, (n) =>
      get(`/stock/${n - Number(n === 207)}`, { at: n, status: n === 206 && count > 400 ? 503 : 200 }),
    ),
  ];
  const [base, head] = [run(400, 100), run(900, 3)];
  const thinned = { base: await profileOf(base, new Profile(1e6)), head: await profileOf(head, new Profile(1e6)) };
  const details = ({ changes }) => changes.map(({ detail }) => detail);
  expect([...thinned.head.groups.values()].flatMap(({ entries }) => entries).length).toBeLessThan(300);
  expect(details(compareProfiles(thinned))).toEqual(details(await compare(base, head)));
  expect(details(compareProfiles(thinned)).join()).toMatch(
    /500 ×300, 200 ×600 now.*then succeeded.*400 calls before, 900 now/,
  );
});

test.each([
  [
    'a 401 near the end that later calls got past',
    times(300, (n) => get('/me', { at: n })),
    times(305, (n) => get(`/me?turn=${n}`, { at: n, status: n === 302 ? 401 : 200 })),
    [false],
  ],
  [
    'calls that stand out of their order in time',
    times(300, (n) => get('/me', { at: n })),
    times(305, (n) => get(`/me?turn=${n}`, { at: { 302: 900, 304: 500 }[n] ?? n, status: n === 304 ? 401 : 200 })),
    [false],
  ],
  [
    'chunks that are called unevenly',
    times(200, (n) => get(`/${(0xa1b2c3d4 + n).toString(16)}.js`, { at: n, body: 'x'.repeat(2000) })),
    times(800, (n) => get(`/${(0xa1b2c3d4 + (n % 200)).toString(16)}.js`, { at: n, body: 'x'.repeat(4000) })),
    [true, false],
  ],
  [
    'chunks that are aborted before they load',
    times(200, (n) => get(`/${(0xa1b2c3d4 + n).toString(16)}.js`, { at: n, body: 'x'.repeat(2000) })),
    times(400, (n) =>
      get(`/${(0xa1b2c3d4 + (n >> 1)).toString(16)}.js`, {
        at: n,
        ...(n % 2 === 0 ? { status: 0, response: { _error: 'net::ERR_ABORTED' } } : { body: 'x'.repeat(4000) }),
      }),
    ),
    [true],
  ],
])('thinning does not change the verdict on %s', async (_, base, head, regressions) => {
  const thinned = { base: await profileOf(base, new Profile(1e6)), head: await profileOf(head, new Profile(1e6)) };
  const verdicts = ({ changes }) => changes.map(({ regression, detail }) => [regression, detail]);
  expect(verdicts(compareProfiles(thinned))).toEqual(verdicts(await compare(base, head)));
  expect(compareProfiles(thinned).changes.map(({ regression }) => regression)).toEqual(regressions);
});
