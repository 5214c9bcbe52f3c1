import { API, type Case, PAGE, page, type Sketch, times } from '../testing.ts';

const url = `${API}/stock`;
const hop = (from: string, to: string): Sketch => ({
  url: `${PAGE}${from}`,
  as: 'document',
  status: 302,
  received: { Location: to },
});
const answer = (body: unknown, post = '{}'): Sketch[] => [{ url, post, body: JSON.stringify(body) }];
const socket = (more: Sketch): Sketch => ({ url: 'wss://api.shop.test/live', as: 'websocket', status: 101, ...more });
const closing = (bytes: number[]): Sketch[] => [
  socket({
    fields: {
      _webSocketMessages: [
        { type: 'receive', opcode: 8, _encoding: 'base64', data: Buffer.from(bytes).toString('base64') },
      ],
    },
  }),
];

export const FAILURES: readonly Case[] = [
  [
    'repeated-error',
    'three times',
    times(3, (n) => ({ url: `${url}/${n}`, status: 500, at: n * 5000 })),
    /stock\/\{id\} failed 3 times with 500/,
    times(2, () => ({ url, status: 500 })),
  ],
  [
    'error-in-success',
    'GraphQL',
    answer({ data: null, errors: [{ message: 'No such field' }] }),
    /GraphQL errors.*No such field/s,
    answer({ errors: [{ message: 'PersistedQueryNotFound' }] }),
  ],
  [
    'error-in-success',
    'a JSON-RPC batch',
    answer(
      [
        { jsonrpc: '2.0', result: 1 },
        { jsonrpc: '2.0', error: { message: 'No method' } },
      ],
      '[]',
    ),
    /JSON-RPC/,
    answer([{ ok: false }]),
  ],
  [
    'error-in-success',
    'ok: false',
    answer({ ok: false, error: 'not_in_channel' }),
    /not_in_channel/,
    answer({ ok: true, error: null, errors: [] }),
  ],
  [
    'error-in-success',
    'a bare error',
    answer({ error: 'Out of stock' }),
    /Out of stock/,
    answer({ job: 7, error: 'Timed out' }),
  ],
  [
    'network-failure',
    'DNS',
    [{ url, status: 0, error: 'net::ERR_NAME_NOT_RESOLVED' }],
    /DNS/,
    [{ url, status: 0, error: 'net::ERR_ABORTED' }],
  ],
  [
    'network-failure',
    "a client's timeout",
    [{ url, status: 0, time: 30_000, error: 'net::ERR_ABORTED' }],
    /gave up after 30 s/,
    [{ url, status: 0, received: { Date: 'today' } }],
  ],
  [
    'redirect-loop',
    'two pages',
    times(6, (n) => (n % 2 ? hop('/b', '/a') : hop('/a', '/b'))),
    /\/b` → `https:\/\/shop.test\/a` → back again: 6 requests|\/a` → `https:\/\/shop.test\/b` → back again: 6 requests/,
    [hop('/a', '/a'), hop('/a', '/b'), { url: `${PAGE}/b` }],
  ],
  [
    'rate-limited',
    'before a storm',
    times(6, (n) => ({ url, status: 429, at: n * 30, received: { 'Retry-After': '30' } })),
    /pause of 30 s, and 5 requests came sooner/,
    [{ url, status: 403, received: { 'X-RateLimit-Remaining': '41' } }],
  ],
  [
    'rate-limited',
    'as a 403',
    [{ url, status: 403, received: { 'X-RateLimit-Remaining': '0' } }],
    /rate-limited 1 request/,
    [{ url, status: 503 }],
  ],
  [
    'retry-storm',
    'before a repeated error',
    times(6, (n) => ({ url, status: 503, at: n * 50 })),
    /6 times with no backoff.*30 ms/s,
    times(6, (n) => ({ url, status: 503, at: 50 * 2 ** n })),
  ],
  [
    'retry-storm',
    'of refused connections',
    times(5, (n) => ({ url, status: 0, error: 'net::ERR_CONNECTION_REFUSED', at: n * 30 })),
    /5 times/,
    times(5, () => ({ url, status: 503, at: 0 })),
  ],
  ['websocket-failure', 'a handshake', [socket({ status: 400 })], /did not open.*Upgrade/s, [socket({})]],
  [
    'websocket-failure',
    "Chrome's error frame",
    [
      socket({
        status: 0,
        fields: { _webSocketMessages: [{ type: 'error', opcode: -1, data: 'Unexpected response code: 403' }] },
      }),
    ],
    /Unexpected response code: 403.*credentials/s,
    [
      socket({
        fields: { _webSocketMessages: [{ type: 'receive', opcode: 1, data: 'Unexpected response code: 403' }] },
      }),
    ],
  ],
  ['websocket-failure', 'a close code', closing([0x03, 0xf3, 0x6e, 0x6f]), /code 1011 `no`/, closing([0x03, 0xe8])],
  [
    'websocket-failure',
    'reconnecting',
    times(5, () => socket({})),
    /keeps reconnecting/,
    times(5, (n) => socket({ at: n * 60_000 })),
  ],
  [
    'request-failed',
    'one 500',
    [{ url, status: 500, body: '{"message":"The printer is on fire"}' }],
    /printer is on fire/,
    [{ url: `${PAGE}/favicon.ico`, status: 404 }],
  ],
  [
    'repeated-error',
    'on a busy page',
    [0, 300, 450, 1100, 1500, 1700].map((at) => ({ url, status: 500, at })),
    /failed 6 times/,
    times(6, (n) => ({ url, status: 500, at: n * 220 })),
  ],
  [
    'retry-storm',
    'with a new id each time',
    times(6, (n) => ({ url, status: 503, at: n * 50, post: `{"requestId":"r${n}","sentAt":${1772445600000 + n}}` })),
    /6 times/,
    times(6, (n) => ({ url, status: 503, at: n * 50, post: `{"sku":${n}}` })),
  ],
  [
    'retry-storm',
    'on a timer',
    times(9, (n) => ({ url, status: 503, at: n * 1025 })),
    /9 times/,
    times(5, (n) => ({ url, status: 503, at: n * 1025 })),
  ],
  [
    'network-failure',
    'a short timeout',
    [{ url, status: 0, time: 3000, error: 'net::ERR_ABORTED' }],
    /gave up after 3 s/,
    [
      { url, status: 0, time: 20_000, error: 'net::ERR_ABORTED' },
      { ...page(), at: 19_900 },
    ],
  ],
  [
    'error-in-success',
    'a status in the body',
    answer({ code: 503, msg: 'Busy', data: null }),
    /Busy/,
    answer({ code: 404, name: 'Room 404' }),
  ],
  [
    'error-in-success',
    'an error code',
    answer({ errcode: 40013, errmsg: 'Bad id' }),
    /Bad id/,
    answer({ errcode: 0, errmsg: 'ok' }),
  ],
  [
    'error-in-success',
    'another spelling',
    answer({ IsSuccess: false, Message: 'Sold out' }),
    /`IsSuccess: false`/,
    answer({ IsSuccess: true }),
  ],
  [
    'error-in-success',
    'a status word',
    answer({ status: 'failed', reason: 'Sold out' }),
    /Sold out/,
    answer({ id: 7, status: 'error', name: 'Nightly export' }),
  ],
  [
    'error-in-success',
    'SOAP',
    [
      {
        url,
        type: 'text/xml',
        body: '<s:Envelope><s:Body><s:Fault><faultstring>Sold out</faultstring></s:Fault></s:Body></s:Envelope>',
      },
    ],
    /SOAP fault.*Sold out/s,
    [{ url, type: 'text/xml', body: '<s:Envelope><s:Body><Stock/></s:Body></s:Envelope>' }],
  ],
  [
    'websocket-failure',
    'no status, just before the page left',
    [socket({ status: 0 }), page()],
    /did not open/,
    [socket({}), page()],
  ],
];
