// Test cases for the faults of a proxy or load balancer.
import { API, asset, type Case, html, nginxError, PAGE, page, type Sketch, times } from '../testing.ts';

const BAD_GATEWAY = nginxError(502, 'Bad Gateway');
const NOT_FOUND = nginxError(404, 'Not Found');
const upload = (bytes: number, more: Sketch = {}): Sketch => ({
  url: `${API}/files`,
  post: '',
  sent: { 'Content-Length': String(bytes) },
  ...more,
});
const pile = times(4, (n) => ({ url: `state_${n}a7f3c9=${'k9Xq'.repeat(520)}${n}` }))
  .map(({ url }) => url)
  .join('; ');
const socket = (at: number, time: number): Sketch => ({
  url: 'wss://shop.test/live',
  as: 'websocket',
  status: 101,
  at,
  time,
});
const stream = (more: Sketch): Sketch => ({
  url: `${PAGE}/events`,
  as: 'eventsource',
  type: 'text/event-stream',
  time: 9000,
  ...more,
});
const events = (...seconds: number[]): Sketch['fields'] => ({
  _eventSourceMessages: seconds.map((second) => ({ time: Date.UTC(2026, 2, 2, 10) / 1000 + second, data: 'tick' })),
});
const cut = (path: string): Sketch =>
  asset(path, { error: 'net::ERR_CONTENT_LENGTH_MISMATCH', received: { 'Content-Length': '900000' } });

export const PROXY: readonly Case[] = [
  [
    'proxy-timeout',
    'the only call to an origin',
    [{ url: `${API}/report`, time: 60_010, ...nginxError(504, 'Gateway Time-out') }],
    /proxy_read_timeout/,
    [{ url: `${API}/report`, time: 60_010 }],
  ],
  [
    'request-too-large',
    'a body whose size the file does not give',
    [{ url: `${API}/up`, post: 'a '.repeat(50_000), ...nginxError(413, 'Request Entity Too Large') }],
    /Its body is over/,
    [{ url: `${API}/up`, post: 'a '.repeat(50_000) }],
  ],
  [
    'request-too-large',
    "a body, with the proxy's own setting",
    [upload(300_000), upload(2_000_000, nginxError(413, 'Request Entity Too Large'))],
    /1.9 MiB.*293 KiB passed.*client_max_body_size/s,
    [upload(2_000_000, { status: 400, body: '{"error":"Wrong folder"}' })],
  ],
  [
    'request-too-large',
    'a body, behind a proxy that is not known',
    [upload(2_000_000, { status: 413, type: 'text/plain', body: 'Request Entity Too Large' })],
    /size limit of a proxy.*Raise the limit on the size of a request body, or send smaller parts.$/s,
    [upload(2_000_000)],
  ],
  [
    'request-too-large',
    'a 413 without CORS headers',
    [
      page(),
      upload(2_000_000, {
        ...nginxError(413, 'Too Large'),
        error: 'net::ERR_FAILED',
        sent: { Origin: PAGE, 'Sec-Fetch-Mode': 'cors' },
      }),
    ],
    /too large/,
    [upload(2_000_000), upload(1_500_000, { status: 0, error: 'net::ERR_CONNECTION_RESET' })],
  ],
  [
    'request-too-large',
    'cookies that pile up',
    [html('/', '', { ...nginxError(400, 'Request Header Or Cookie Too Large'), sent: { Cookie: pile } })],
    /4 × `state\*` \(8.2 KiB\).*large_client_header_buffers/s,
    [html('/', '', { sent: { Cookie: pile } })],
  ],
  [
    'request-too-large',
    'a URL',
    [{ url: `${API}/find?ids=${'1,'.repeat(5000)}`, status: 414 }],
    /URL of 9.8 KiB/,
    [{ url: `${API}/find?ids=1`, status: 400 }],
  ],
  [
    'proxy-timeout',
    'a 504',
    [page(), html('/report', '', { ...nginxError(504, 'Gateway Time-out'), time: 60_012 })],
    /nginx timed out after 60 s.*proxy_read_timeout/s,
    [html('/report', '<p>Done</p>', { time: 60_012 })],
  ],
  [
    'proxy-timeout',
    'a connection that is dropped after a round time',
    [page(), { url: `${PAGE}/report`, status: 0, error: 'net::ERR_EMPTY_RESPONSE', time: 30_020 }],
    /after 30 s/,
    [page(), { url: `${PAGE}/report`, status: 0, error: 'net::ERR_EMPTY_RESPONSE', time: 7400 }],
  ],
  [
    'upstream-down',
    'from one moment on',
    [page(), html('/cart', '', BAD_GATEWAY), html('/help', '', BAD_GATEWAY)],
    /is down: nginx cannot reach it.*worked until request 0/s,
    [page(), { url: `${PAGE}/cart`, status: 502, body: '{"error":"The carrier sent nonsense"}' }],
  ],
  [
    'upstream-down',
    "a sign-in's large response headers",
    [page(), html('/login', '', { ...BAD_GATEWAY, post: 'password=plum-orbit-41' })],
    /header size.*proxy_buffer_size/s,
    [page(), html('/login', '', { post: 'password=plum-orbit-41' })],
  ],
  [
    'one-bad-backend',
    'every other request',
    times(8, (n) => html(`/${n % 4 < 2 ? 'cart' : 'help'}`, '<p>Hello</p>', n % 2 ? BAD_GATEWAY : {})),
    /One of several backends.*is down.*4 of 8 requests failed, every other one/s,
    times(8, (n) => html('/cart', '<p>Hello</p>', n > 2 && n < 6 ? BAD_GATEWAY : {})),
  ],
  [
    'one-bad-backend',
    'named by a header',
    times(9, (n) => ({
      url: `${API}/orders/${n}`,
      status: n % 3 ? 200 : 500,
      received: { 'X-Served-By': `web-${n % 3}` },
    })),
    /x-served-by: web-0/,
    times(9, (n) => ({
      url: `${API}/orders/${n}`,
      status: n % 3 ? 200 : 404,
      received: { 'X-Served-By': `web-${n % 3}` },
    })),
  ],
  [
    'one-bad-backend',
    'a file that only some have',
    [asset('/app.js', NOT_FOUND), page(), asset('/app.js')],
    /another version or other files/,
    [asset('/app.js'), page(), asset('/app.js', NOT_FOUND)],
  ],
  [
    'rate-limited',
    "a proxy's 503 in a burst",
    times(6, (n) => asset(`/${n}.js`, { at: n, ...(n > 2 && nginxError(503, 'Service Temporarily Unavailable')) })),
    /rate limit in nginx refused 3 requests.*limit_req/s,
    times(3, (n) => asset(`/${n}.js`, { at: n, ...nginxError(503, 'Service Temporarily Unavailable') })),
  ],
  [
    'idle-timeout',
    'a socket that closes after the same silence',
    [socket(0, 60_010), socket(61_000, 60_015), socket(122_000, 10)],
    /closes the WebSocket to shop.test after about 60 s/,
    [socket(0, 60_010), { ...page(), at: 60_500 }, socket(61_000, 10)],
  ],
  [
    'stream-buffered',
    'compression',
    [stream({ received: { 'Content-Encoding': 'gzip' } })],
    /Compression holds back/,
    [stream({ received: { 'Content-Encoding': 'gzip' }, fields: events(1, 4, 8) })],
  ],
  [
    'stream-buffered',
    'events that arrive together',
    [stream({ fields: events(8.9, 8.9, 8.91) })],
    /no event for 8.9 s, and then 3 at once/,
    [stream({ fields: events(0.1, 0.1, 0.11) })],
  ],
  [
    'broken-response',
    'only large responses are cut',
    [asset('/small.js'), cut('/a.js'), cut('/b.js')],
    /Large responses.*cut short.*temporary folder/s,
    [asset('/a.js', { status: 0, error: 'net::ERR_CONNECTION_RESET' })],
  ],
  [
    'broken-response',
    'compressed twice',
    [asset('/a.js', { received: { 'Content-Encoding': 'gzip' }, body: '\x1f\ufffd\b\0\0' })],
    /compressed twice/,
    [asset('/a.js', { received: { 'Content-Encoding': 'gzip' } })],
  ],
  [
    'path-not-served',
    'a folder of static files',
    [page(), asset('/static/a.css', { status: 0, error: 'net::ERR_ABORTED' }), asset('/static/js/b.js', NOT_FOUND)],
    /None of the static files under `\/static\/`/,
    [
      page(),
      asset('/static/a.css'),
      asset('/static/js/a.js'),
      asset('/static/js/b.js', NOT_FOUND),
      asset('/static/js/c.js', NOT_FOUND),
    ],
  ],
  [
    'path-not-served',
    'routes that the web server answers itself',
    [page(), html('/about/', '', NOT_FOUND), html('/blog/first', '', NOT_FOUND)],
    /never reach the application.*try_files/s,
    [page(), html('/about/', '<h1>We looked everywhere, and could not find that</h1>', { status: 404 })],
  ],
  [
    'proxy-refused',
    'an access rule',
    [page(), html('/admin', '', nginxError(403, 'Forbidden'))],
    /access rule in nginx.*IP allow list/s,
    [page(), html('/admin', '<h1>Ask an owner to invite you</h1>', { status: 403 })],
  ],
  [
    'proxy-refused',
    'a method',
    [page(), { url: `${PAGE}/items/1`, method: 'DELETE', ...nginxError(405, 'Not Allowed') }],
    /refuses the method DELETE/,
    [page(), { url: `${PAGE}/items/1`, method: 'DELETE', status: 405, body: '{"detail":"Items cannot be deleted"}' }],
  ],
  [
    'websocket-failure',
    'no Upgrade, as Playwright records it',
    [
      page(),
      { ...socket(1000, 0), status: 0, error: 'Error during WebSocket handshake: Unexpected response code: 426' },
    ],
    /does not forward the Upgrade header/,
    [page(), { ...socket(1000, 0), status: 200, response: { httpVersion: 'h2' } }],
  ],

  [
    'proxy-timeout',
    'long polls that end empty',
    times(2, (n) => ({ url: `${API}/events`, time: 10_020, at: n * 11_000 })),
    /after 10 s.*empty body/s,
    times(2, (n) => ({ url: `${API}/events`, time: 10_020, at: n * 11_000, body: '[]' })),
  ],
  [
    'proxy-refused',
    'a body that cannot be buffered',
    [upload(900_000, nginxError(500, 'Internal Server Error'))],
    /temporary folder/,
    [upload(900_000, { status: 500 })],
  ],
  [
    'altered-in-transit',
    'a request header',
    [
      {
        url: `${API}/orders`,
        status: 400,
        sent: { 'X-Tenant': 'north' },
        body: '{"error":"The X-Tenant header is required"}',
      },
    ],
    /removes the header `x-tenant`/,
    [{ url: `${API}/orders`, status: 400, body: '{"error":"The X-Tenant header is required"}' }],
  ],
  [
    'altered-in-transit',
    'the query',
    [{ url: `${API}/find?term=mug`, status: 400, body: '{"term":["This field is required."]}' }],
    /drops the query string/,
    [{ url: `${API}/find?term=`, status: 400, body: '{"term":["This field is required."]}' }],
  ],
  [
    'altered-in-transit',
    'a response header',
    [{ url: `${API}/rpc`, post: '{}', status: 409, body: 'Repeat it with the response header X-Turn: 7' }],
    /`X-Turn` from responses/,
    [
      {
        url: `${API}/rpc`,
        post: '{}',
        status: 409,
        body: 'Repeat it with the response header X-Turn: 7',
        received: { 'X-Turn': '7' },
      },
    ],
  ],
  [
    'altered-in-transit',
    'an ETag',
    [{ url: `${API}/a`, method: 'PUT', status: 412, sent: { 'If-Match': 'W/"7"' } }],
    /changes their ETag/,
    [{ url: `${API}/a`, method: 'PUT', status: 412, sent: { 'If-Match': '"7"' } }],
  ],
  [
    'backends-differ',
    'a version that flips',
    ['2', '1', '2'].map((version) => ({ url: `${API}/about`, received: { 'X-Version': version } })),
    /different versions/,
    ['1', '2', '2'].map((version) => ({ url: `${API}/about`, received: { 'X-Version': version } })),
  ],
  [
    'wrong-page',
    'a default page',
    [html('/', '<title>Welcome to nginx!</title>')],
    /default page of nginx.*virtual host/s,
    [html('/', '<title>Welcome to the shop</title>')],
  ],
  [
    'wrong-page',
    'source code',
    [html('/index.php', '<?php echo 1;', { type: 'application/octet-stream' })],
    /instead of running it/,
    [
      html('/index.php', 'a,b', {
        type: 'application/octet-stream',
        received: { 'Content-Disposition': 'attachment' },
      }),
    ],
  ],
  [
    'wrong-page',
    'a charset',
    [html('/', '<meta charset="utf-8">CafÃ©', { received: { 'Content-Type': 'text/html; charset=ISO-8859-1' } })],
    /wrong charset/,
    [html('/', '<meta charset="utf-8">Cafe', { received: { 'Content-Type': 'text/html; charset=ISO-8859-1' } })],
  ],
];
