import { describe, expect, test } from 'vitest';
import { blockedCookiesIn } from '../../http/blocked-cookies.ts';
import { connectionReportIn, describeConnection } from '../../http/connection-report.ts';
import { diagnose, load, textOfBody } from '../../testing.ts';
import {
  answered,
  bytesOf,
  CERTIFICATE,
  type EventSketch,
  ended,
  linkTo,
  netLog,
  read,
  sent,
  started,
} from './testing.ts';

const URL = 'https://api.shop.test/cart';
const [CONTROLLER, JOB, CONNECT, SOCKET, SESSION] = [1001, 1002, 1003, 1004, 1005];

/** The events up to the start of the DNS lookup. */
const connecting = (proxy = 'direct://'): EventSketch[] => [
  ...started(1, URL),
  [1, 'HTTP_STREAM_JOB_CONTROLLER_BOUND', linkTo(CONTROLLER)],
  [CONTROLLER, 'HTTP_STREAM_JOB_CONTROLLER_PROXY_SERVER_RESOLVED', { proxy_chain: `[${proxy}]` }],
  [CONTROLLER, 'HTTP_STREAM_REQUEST_STARTED_JOB', linkTo(JOB)],
  [JOB, 'TCP_CLIENT_SOCKET_POOL_REQUESTED_SOCKET', { group_id: 'api' }],
  [CONNECT, 'SOCKET_POOL_CONNECT_JOB_CREATED', { group_id: 'api' }],
];
const DIALLING: EventSketch[] = [
  [SOCKET, '+SOCKET_ALIVE', linkTo(CONNECT)],
  [SOCKET, '+TCP_CONNECT'],
  [SOCKET, '+TCP_CONNECT_ATTEMPT', { address: '10.0.0.7:443' }],
];

const entriesOf = async (events, constants?) => (await load(netLog(events, constants))).entries;
const reportOf = async (events) => connectionReportIn((await entriesOf(events))[0].extras);

test('a request has the phases, the address and the certificate of its connection', async () => {
  const [first, second] = await entriesOf([
    ...connecting(),
    3,
    ...DIALLING,
    5,
    [SOCKET, '-TCP_CONNECT'],
    [SOCKET, '+SSL_CONNECT'],
    [SOCKET, 'SSL_CERTIFICATES_RECEIVED', { certificates: [CERTIFICATE] }],
    7,
    [SOCKET, '-SSL_CONNECT', { version: 'TLS 1.3' }],
    1,
    sent(1),
    2,
    [1, '-HTTP_TRANSACTION_SEND_REQUEST'],
    40,
    answered(1, 200),
    9,
    read(1, 'ok'),
    ended(1),
    ...started(2, URL),
    [2, 'HTTP_STREAM_REQUEST_BOUND_TO_JOB', linkTo(SOCKET)],
    sent(2),
    answered(2, 200),
    ended(2),
  ]);
  expect(first).toMatchObject({ startedAt: Date.UTC(2026, 2, 2, 10), duration: 67, serverAddress: '10.0.0.7' });
  expect(first.timings).toEqual({ blocked: 1, dns: 3, connect: 5, ssl: 7, send: 2, wait: 40, receive: 9 });
  expect(second.timings).toMatchObject({ dns: null, connect: null, ssl: null });
  expect(describeConnection(connectionReportIn(first.extras) ?? {}).slice(0, 3)).toEqual([
    { name: 'TLS', value: 'TLS 1.3' },
    { name: 'Certificate for', value: 'api.shop.test, 10.0.0.7' },
    { name: 'Issued by', value: 'Office CA (Example Corp)' },
  ]);
});

test('redirects, challenges and the cache each give their own entry', async () => {
  const next = (url: string): EventSketch[] => [[1, 'URL_REQUEST_REDIRECTED', { location: url }], started(1, url)[1]];
  const { rows } = await load(
    netLog([
      ...started(1, 'http://shop.test/a (credentials redacted)'),
      [1, 'URL_REQUEST_FAKE_RESPONSE_HEADERS_CREATED', { headers: ['HTTP/1.1 307 Internal Redirect'] }],
      ...next('https://shop.test/a'),
      [1, '-HTTP_CACHE_READ_INFO'],
      ...next('https://shop.test/b'),
      sent(1),
      answered(1, 401, 'WWW-Authenticate: Negotiate'),
      sent(1),
      answered(1, 200),
      ended(1),
      ...started(2, URL),
      [2, '-HTTP_CACHE_READ_INFO'],
      read(2, '[]'),
      ended(2),
    ]),
  );
  expect(rows.map(({ entry: { url, status }, traits }) => `${url} ${status} ${traits.fromCache}`)).toEqual([
    'http://shop.test/a 307 false',
    'https://shop.test/a 301 true',
    'https://shop.test/b 401 false',
    'https://shop.test/b 200 false',
    `${URL} 200 true`,
  ]);
});

test('a cache hit has the status and headers with which the response arrived', async () => {
  const arrival = [...started(1, URL), sent(1), answered(1, 404, 'Set-Cookie: a=1', 'Age: 3'), ended(1)];
  const [, hit] = await entriesOf([...arrival, ...started(2, URL), [2, '-HTTP_CACHE_READ_INFO'], ended(2)]);
  expect(hit).toMatchObject({ status: 404, response: { headers: [{ name: 'Age' }] } });
});

test('a request body is picked from the HTTP/2 frames of its own stream', async () => {
  const frame = (stream: number, text: string): EventSketch => [
    SOCKET,
    'SSL_SOCKET_BYTES_SENT',
    bytesOf(Buffer.from([0, 0, text.length, 0, 0, 0, 0, 0, stream, ...Buffer.from(text)])),
  ];
  const upload = (size: number) => [
    ...started(1, URL, { method: 'POST' }),
    [1, 'HTTP_STREAM_REQUEST_BOUND_TO_JOB', linkTo(JOB)],
    [SESSION, 'HTTP2_SESSION_INITIALIZED', linkTo(SOCKET)],
    [SOCKET, '-TCP_CONNECT'],
    [SOCKET, '-SSL_CONNECT', { version: 'TLS 1.3' }],
    [1, '-UPLOAD_DATA_STREAM_INIT', { total_size: size }],
    [1, 'HTTP_TRANSACTION_HTTP2_SEND_REQUEST_HEADERS', { headers: [':path: /cart'] }],
    [SESSION, 'HTTP2_SESSION_SEND_HEADERS', { stream_id: 3, ...linkTo(JOB) }],
    frame(3, 'one '),
    frame(5, 'other'),
    frame(3, 'two'),
    answered(1, 200),
    ended(1),
  ];
  const [{ request }] = await entriesOf(upload(7));
  expect(request).toMatchObject({ httpVersion: 'HTTP/2', headers: [{ name: ':path' }], body: { text: 'one two' } });
  expect((await entriesOf(upload(8)))[0].request.body.state).toBe('not captured');
});

test('a header that Chrome escaped is still redacted, and the command line is not kept', async () => {
  const { exported } = await load(
    netLog([...started(1, URL), sent(1, '%ESCAPED:\u200b Cookie: sid=caf%C3%A9-Zq81LmV3xT0b')]),
  );
  expect(await exported()).toMatch(/"sid=REDACTED_/);
  expect(await exported()).not.toMatch(/Zq81|user-data-dir/);
});

test('a WebSocket has the direction and kind of its frames, and does not fail by opening', async () => {
  const frame = (side: string, opcode: number): EventSketch => [1, `WEBSOCKET_${side}_FRAME_HEADER`, { opcode }];
  const [socket] = await entriesOf([
    ...started(1, 'wss://shop.test/live'),
    sent(1),
    answered(1, 101),
    [1, 'CANCELLED', { net_error: -173 }],
    ended(1, -173),
    frame('SENT', 1),
    frame('SENT', 0),
    frame('RECV', 9),
    frame('RECV', 8),
    frame('SENT', 8),
  ]);
  expect(socket.error).toBeNull();
  expect(socket.messages.map(({ direction, opcode }) => `${direction} ${opcode}`)).toEqual([
    'send 1',
    'receive 8',
    'send 8',
  ]);
});

test("a WebSocket's messages get their contents from the socket's bytes", async () => {
  const bytes = (way: string, text: string): EventSketch => [
    SOCKET,
    `SOCKET_BYTES_${way}`,
    bytesOf(Buffer.from(text, 'latin1')),
  ];
  const [socket] = await entriesOf([
    ...started(1, 'ws://shop.test/live'),
    [SOCKET, '-TCP_CONNECT'],
    [1, 'HTTP_STREAM_REQUEST_BOUND_TO_JOB', linkTo(SOCKET)],
    sent(1),
    bytes('SENT', 'GET / HTTP/1.1\r\n\r\n'),
    bytes('RECEIVED', 'HTTP/1.1 101\r\n\r\n\x81\x02h'),
    answered(1, 101),
    bytes('RECEIVED', 'i\x81\x09cut'),
    [1, 'WEBSOCKET_RECV_FRAME_HEADER', { opcode: 1 }],
    [1, 'WEBSOCKET_SENT_FRAME_HEADER', { opcode: 1 }],
    bytes('SENT', '\x81\x82    OK'),
    [1, 'WEBSOCKET_RECV_FRAME_HEADER', { opcode: 1 }],
  ]);
  expect(socket.messages.map(({ body }) => textOfBody(body) || body.state)).toEqual(['hi', 'ok', 'not captured']);
});

test('each blocked cookie has its reasons', async () => {
  const status = (operation: string, flags: string): EventSketch => [
    1,
    'COOKIE_INCLUSION_STATUS',
    { operation, name: 'id', status: flags },
  ];
  const [{ extras }] = await entriesOf([
    ...started(1, URL),
    status('send', 'INCLUDE, DO_NOT_WARN'),
    sent(1),
    answered(1, 200, 'Set-Cookie: id=1; HttpOnly'),
    status('store', 'EXCLUDE_SAMESITE_NONE_INSECURE, EXCLUDE_INVALID_DOMAIN, WARN_THIRD_PARTY_PHASEOUT'),
  ]);
  expect(blockedCookiesIn(extras)).toEqual([
    { side: 'response', name: 'id', httpOnly: true, reasons: ['SameSiteNoneInsecure', 'InvalidDomain'] },
  ]);
});

test('an invalid cookie gets its name from the headers, if they have it', async () => {
  const refused = (status: string): EventSketch => [1, 'COOKIE_INCLUSION_STATUS', { operation: 'store', status }];
  const blockedBy = async (...headers: string[]) => {
    const events = [
      ...started(1, URL),
      answered(1, 200, ...headers),
      refused('EXCLUDE_INVALID_PREFIX'),
      refused('EXCLUDE_DOMAIN_MISMATCH'),
    ];
    return blockedCookiesIn((await entriesOf(events))[0].extras).map(
      ({ name, reasons }) => `${name} ${reasons.join()}`,
    );
  };
  expect(await blockedBy('Set-Cookie: sid=1; Domain=a.test', 'Set-Cookie: __Host-x=1')).toEqual([
    '__Host-x InvalidPrefix',
    'sid DomainMismatch',
  ]);
  expect(await blockedBy('Set-Cookie: [9 bytes were stripped]')).toEqual([' InvalidPrefix,DomainMismatch']);
});

test('a call with credentials is blocked by a wildcard, even if it had no cookie to send', async () => {
  const [{ error }] = await entriesOf([
    ...connecting(),
    [CONTROLLER, '+HTTP_STREAM_JOB_CONTROLLER', { privacy_mode: 'disabled' }],
    sent(1, 'Origin: https://shop.test'),
    answered(1, 200, 'Access-Control-Allow-Origin: *'),
    [1, 'CANCELLED'],
  ]);
  expect(error).toBe('net::ERR_FAILED');
});

describe('a request without a response', () => {
  const tunnel: EventSketch[] = [
    [SOCKET, 'HTTP_TRANSACTION_SEND_TUNNEL_HEADERS', { headers: ['Proxy-Authorization: NTLM x'] }],
  ];
  test.each([
    ['proxy choice', [...connecting().slice(0, 3), [CONTROLLER, '+PROXY_RESOLUTION_SERVICE']]],
    ['free connection', [...connecting(), [JOB, 'SOCKET_POOL_STALLED_MAX_SOCKETS_PER_GROUP']]],
    ['DNS', connecting()],
    ['TCP', [...connecting(), ...DIALLING]],
    ['tunnel', [...connecting('proxy.test:80'), ...DIALLING, ...tunnel]],
    ['TLS', [...connecting(), ...DIALLING, [SOCKET, '+SSL_CONNECT']]],
    ['response', [...connecting(), sent(1)]],
  ])('can wait for %s', async (stage, events) => {
    expect((await reportOf(events))?.stage).toBe(stage);
  });

  test("has the proxy's refusal without its challenge", async () => {
    const headers = [
      'HTTP/1.1 407 No',
      'Proxy-Authenticate: NTLM TlRMTVNTUAACAAAA',
      'Proxy-Authenticate: Basic realm="p"',
      'Via: 1.1 gate',
    ];
    const refusal = [SOCKET, 'HTTP_TRANSACTION_READ_TUNNEL_RESPONSE_HEADERS', { headers }];
    expect(await reportOf([...connecting('proxy.test:80'), ...DIALLING, ...tunnel, refusal])).toMatchObject({
      proxy: 'proxy.test:80',
      tunnel: { status: 407, asks: 'NTLM; Basic, for the realm p', server: '1.1 gate', wasAnswered: true },
    });
  });

  test("names what did not resolve, which behind a proxy is the proxy's name", async () => {
    const settings = [
      [CONNECT, 'DNS_CONFIG_CHANGED', { nameservers: ['10.0.0.53:53'] }],
      [CONNECT, '+PAC_FILE_DECIDER_FETCH_PAC_SCRIPT', { source: 'Custom PAC URL: http://pac.test/' }],
      [CONNECT, '-PAC_FILE_DECIDER', { net_error: -105 }],
    ];
    expect(await reportOf([...settings, ...connecting(), ended(1, -105)])).toMatchObject({
      unresolved: 'api.shop.test',
      dnsServers: '10.0.0.53:53',
      proxyScriptError: 'net::ERR_NAME_NOT_RESOLVED',
    });
    expect((await reportOf([...connecting('proxy.test:80'), ended(1, -130)]))?.unresolved).toBe('proxy.test');
  });

  test("has the proxy script's error only if it was about this request", async () => {
    const thrown = (source: number): EventSketch => [source, 'PAC_JAVASCRIPT_ERROR', { message: 'no rule' }];
    expect((await reportOf([...connecting(), thrown(CONTROLLER)]))?.proxyScriptError).toBe('no rule');
    expect((await reportOf([...connecting(), thrown(SESSION)]))?.proxyScriptError).toBeUndefined();
  });

  test('that its preflight stopped has the page and the connection of the preflight', async () => {
    const [stopped] = await entriesOf([
      [2, '+CORS_REQUEST', { url: URL, request_headers: { line: 'PUT /cart HTTP/1.1', headers: [] } }],
      [2, 'CORS_PREFLIGHT_URL_REQUEST', linkTo(1)],
      1,
      ...connecting(),
      ended(1, -105),
      [2, 'CORS_PREFLIGHT_ERROR', { error: 'ERR_NAME_NOT_RESOLVED' }],
      [2, '-CORS_REQUEST'],
    ]);
    expect(stopped).toMatchObject({
      method: 'PUT',
      error: 'net::ERR_NAME_NOT_RESOLVED',
      pageRef: 'page_1',
      pending: false,
    });
    expect(connectionReportIn(stopped.extras)?.stage).toBe('DNS');
  });
});

test.each([
  [['Origin: https://shop.test'], [], 'net::ERR_FAILED'],
  [['Origin: https://shop.test'], ['Access-Control-Allow-Origin: *'], 'net::ERR_ABORTED'],
  [['Origin: https://shop.test', 'Cookie: a=1'], ['Access-Control-Allow-Origin: https://shop.test'], 'net::ERR_FAILED'],
  [['Sec-Fetch-Mode: no-cors'], ['Cross-Origin-Resource-Policy: same-origin'], 'net::ERR_BLOCKED_BY_RESPONSE'],
  [['Sec-Fetch-Mode: no-cors', 'Sec-Fetch-Dest: image'], ['Content-Type: text/html'], 'net::ERR_BLOCKED_BY_ORB'],
  [[], [], 'net::ERR_ABORTED'],
])('a cancelled response to %j with %j has the error %s', async (request, response, error) => {
  const events = [...started(1, URL), sent(1, ...request), answered(1, 200, ...response), [1, 'CANCELLED'], ended(1)];
  expect((await entriesOf(events))[0].error).toBe(error);
});

test("the browser's own requests are kept, and are neither failures nor findings", async () => {
  const events = [
    ...started(1, 'https://updates.browser.test/', { initiator: 'not an origin' }, 54845618),
    ended(1, -105),
    ...started(2, URL, { initiator: 'chrome-extension://abc' }),
    ended(2, -105),
  ];
  const { rows } = await load(netLog(events));
  expect(rows.map(({ traits }) => `${traits.resourceType} ${traits.failed}`)).toEqual([
    'browser false',
    'browser false',
  ]);
  expect((await diagnose(netLog(events))).findings).toEqual([]);
  expect((await diagnose(netLog(events, { clientInfo: { name: 'cronet' } }))).findings.length).toBe(2);
});
