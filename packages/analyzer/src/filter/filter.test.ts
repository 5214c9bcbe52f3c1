import { describe, expect, test } from 'vitest';
import { entry, har, load } from '../testing.ts';
import { entryTest, FILTER_KEYS, parseFilter, reasonsOf, searchedSides, textOrRegex, toPosix } from './index.ts';

const { rows } = await load(
  har([
    entry({
      url: 'https://www.shop.test/',
      type: 'text/html; charset=utf-8',
      body: 'ÉCLAIR 100%',
      received: { 'Set-Cookie': 'cart=1; Domain=.shop.test' },
    }),
    entry({
      url: 'https://api.shop.test/orders/7/items?x=1',
      post: 'blue-7',
      status: 402,
      time: 1500,
      at: 1000,
      body: 'Card Declined',
      sent: { Cookie: 'a=1; cart=1' },
    }),
    entry({
      url: 'http://cdn.other.test/menu%2F1042/caf%C3%A9.png',
      post: String.raw`"pr\u00eat\/fini"`,
      type: 'image/png',
      body: Buffer.from('\0\xffPNG'.padEnd(2000), 'latin1'),
      at: 2000,
      fields: { _priority: 'Low', _fromCache: 'disk' },
    }),
    entry({
      url: 'wss://api.shop.test/live',
      status: 101,
      time: null,
      at: 3000,
      fields: { _webSocketMessages: [{ data: 'é\0 declined' }] },
    }),
    entry({
      url: 'https://shop.test:8443/orders',
      status: 503,
      at: 4000,
      received: { 'X-Request-Id': 'req-42', 'Retry-After': '3' },
      response: { _transferSize: 5000 },
    }),
  ]),
);

test.each([
  ['', [0, 1, 2, 3, 4]],
  ['ORDERS', [1, 4]],
  ['/orders/7', [1]],
  ['https://api', [1]],
  ['shop.test:8443', [4]],
  [String.raw`/orders\/\d+/ OR /\.png$/`, [1, 2]],
  ['domain:*.shop.test', [0, 1, 3]],
  ['domain:shop.test', [4]],
  ['path:/orders/*/items', [1]],
  ['path:/orders path:/', [1, 4]],
  ['url:*/orders*', [1, 4]],
  ['-url:*/orders*', [0, 2, 3]],
  ['url:*/orders', [4]],
  ['url:/orders/*/items', [1]],
  ['url:"https://*.shop.test/*"', [0, 1]],
  ['url:http://*', [2]],
  ['*.pn', []],
  ['*/café.*', [2]],
  ['path:orders/*', [1]],
  ['path:/menu*/café.png', [2]],
  ['cookie-name:ca*', [1]],
  ['set-cookie-name:*art set-cookie-domain:*.test', [0]],
  ['header:x-request-id=req-*', [4]],
  ['header:x-request-id=*', []],
  ['trace:req*42', [4]],
  ['body:*declined*', [1, 3]],
  ['body:card*declined', [1]],
  ['body:"*card declined*"', [1]],
  ['body:"card*declined"', []],
  ['endpoint:"POST api.shop.test/orders/{id}/items"', [1]],
  ['endpoint:"GET api.shop.test/orders/{id}/items"', []],
  ['endpoint:shop.test/orders', [4]],
  ['endpoint:/orders*', [1, 4]],
  ['endpoint:"GET /orders"', [4]],
  ['scheme:http', [2]],
  ['method:post AND status:4xx', [1]],
  ['status:>=400 -status-code:402', [4]],
  ['status:100..200 -(domain:/^www/ OR is:websocket)', [2]],
  ['status:50x OR status:101 api', [3, 4]],
  ['mime-type:image OR mime-type:text/html', [0, 2]],
  ['mime-type:json', [1, 3, 4]],
  ['resource-type:document', [0]],
  ['priority:low is:from-cache is:third-party', [2]],
  ['duration:>1s', [1]],
  ['-duration:<=20', [1, 3]],
  ['duration:unknown', [3]],
  ['size:>1KiB', [2]],
  ['larger-than:2k', [2, 4]],
  ['after:2026-03-02T10:00:01Z before:2026-03-02T11:00:03+01:00', [1, 2]],
  ['before:2026-03-02', []],
  ['header:"x-request-id: REQ"', [4]],
  ['header:cart', [0, 1]],
  ['has-request-header:cookie OR has-response-header:retry-after', [1, 4]],
  ['cookie-name:cart', [1]],
  ['set-cookie-name:cart set-cookie-domain:shop.test', [0]],
  ['trace:req-42', [4]],
  ['body:declined', [1, 3]],
  ['body:é', [0, 3]],
  ['body:png', [2]],
  ['request-body:blue -response-body:blue', [1]],
  ['is:failed', [1, 4]],
  ['body:/DECL/i', [1, 3]],
  ['body:prêt/fini path:café', [2]],
  ['url:menu/1042', [2]],
  ['url:cart/1042', []],
])('%s', (filter, expected) => {
  expect(rows.filter(entryTest(parseFilter(filter))).map((row) => row.entry.index)).toEqual(expected);
});

test('plain text also matches its escaped forms in URLs and JSON', async () => {
  const body = String.raw`{"m":"column \"email\" in C:\\temp","go":"a \u003e b","net":"can\u0027t pay"}`;
  const [row] = (await load(har([entry({ url: 'https://a.test/?r=https%3A%2F%2Fb.test%2Fc&q=red+shoes', body })])))
    .rows;
  const filters = [
    String.raw`body:"column \"email\""`,
    String.raw`body:"C:\\temp"`,
    'body:"a > b"',
    `body:"can't pay"`,
    'https://b.test/c',
    '"red shoes"',
  ];
  expect(filters.filter((filter) => !entryTest(parseFilter(filter))(row))).toEqual([]);
});

test("each key's example is a filter", () => {
  for (const { name, example } of FILTER_KEYS) expect(reasonsOf(parseFilter(`${name}:${example}`))).not.toEqual([]);
});

describe('the error for a bad filter gives the position and a fix', () => {
  test.each([
    ['api stauts:500', /position 5: .*Did you mean "status:"/],
    ['zzzzzzzz:1', /The keys are url, domain/],
    ['status:five', /position 8: "five" is not a valid amount.*5xx/],
    ['duration:>1h', /not a valid amount/],
    ['status: 500', /needs a value directly after it, as in status:5xx/],
    ['status:/5../', /does not accept a regex/],
    ['is:faild', /Did you mean is:failed/],
    ['is:xyzzyxyzzy', /Use one of failed/],
    ['after:yesterday', /not a valid time/],
    ['a (b OR c', /position 3: this "\(" is never closed/],
    ['a) b', /position 2: .*has no matching/],
    ['a OR', /position 5: a term is missing/],
    ['body:"open', /position 6: this quote is never closed/],
    ['url:/(?=a)/', /position 5: the regex is not valid.*RE2/],
    ['status:500 or status:404', /position 12: "or" is not an operator/],
    ['NOT status:200', /- for "not"/],
    ['method:GET|POST', /use OR or a regex/],
    ['domain:shop.test:8443', /no scheme, port or path/],
    ['/a{300}/', /at most 255/],
    [`${'('.repeat(30)}a`, /nested more than 20/],
    ['a '.repeat(51), /over 50 terms/],
  ])('%s', (filter, message) => expect(() => parseFilter(filter)).toThrow(message));
});

test('a reason applies to every match unless it is inside an OR', () => {
  const condition = parseFilter('-a status:200 body:x');
  expect(reasonsOf(condition).map(({ reason, unlessCertain }) => [reason, !unlessCertain])).toEqual([
    ['-a', true],
    ['status:200', true],
    ['request body has "x"', false],
    ['response body has "x"', false],
    ['a message has "x"', false],
  ]);
  expect(searchedSides(condition)).toEqual(['request', 'response']);
});

test('a regex is translated for Postgres, with both cases of each letter', () => {
  expect(toPosix(String.raw`\ba(?-i:b|\Qc1\E)+?\d{2}$`)).toBe(String.raw`(?:\y)[Aa](?:[b]|[c][1])+[0-9]{2}(?:$)`);
  expect([textOrRegex('/a.b/'), textOrRegex('a.b')]).toEqual([
    { source: 'a.b' },
    { source: String.raw`a\.b`, literal: 'a.b' },
  ]);
});
