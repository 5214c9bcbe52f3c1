import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import zlib from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { origin, rawOrigin, startProxy } from './test-proxy.ts';

const PATHS = [
  ['--http1.1', 'http', 'HTTP/1.1', 'HTTP/1.1'],
  ['--http1.1', 'https', 'HTTP/1.1', 'HTTP/1.1'],
  ['--http1.1', 'h2', 'HTTP/1.1', 'HTTP/2'],
  ['--http2', 'https', 'HTTP/2', 'HTTP/1.1'],
  ['--http2', 'h2', 'HTTP/2', 'HTTP/2'],
] as const;

describe.each(PATHS)('curl %s to an %s server', (flag, protocol, asked, answered) => {
  test('bodies pass byte for byte, and are recorded', async () => {
    const [proxy, bytes] = [await startProxy(), randomBytes(1_500_000)];
    const url = await origin(protocol, async (request, response) => response.end(await buffer(request)));
    const { body } = await proxy.curl([flag, '--data-binary', '@-', '--path-as-is', `${url}/a/../b?c=%20`], bytes);
    expect(body.equals(bytes)).toBe(true);
    const [entry] = await proxy.entries(1);
    expect(entry).toMatchObject({ method: 'POST', url: `${url}/a/../b?c=%20`, status: 200, error: null });
    expect([entry.request.httpVersion, entry.response.httpVersion]).toEqual([asked, answered]);
    expect([entry.request.body.bytes.equals(bytes), entry.response.body.bytes.equals(bytes)]).toEqual([true, true]);
  });

  test('answers with no body end at their headers', async () => {
    const proxy = await startProxy();
    const url = await origin(protocol, ({ url }, response) =>
      response.writeHead(Number(url.slice(1)), url === '/204' ? {} : { 'content-length': 5 }).end(),
    );
    const codes = [flag, '-w', '%{http_code} '];
    expect(String((await proxy.curl([...codes, `${url}/204`, `${url}/304`])).body)).toBe('204 304 ');
    expect(String((await proxy.curl([flag, '-I', `${url}/200`])).body)).toContain('content-length: 5');
    expect((await proxy.entries(3)).map(({ status, error }) => [status, error])).toEqual([
      [204, null],
      [304, null],
      [200, null],
    ]);
  });

  test('a reset in mid-body fails the client too, and what had come is recorded', async () => {
    const proxy = await startProxy();
    const url = await origin(protocol, (_request, response) => {
      response.writeHead(200, { 'content-type': 'text/plain' });
      response.write('half', () => setTimeout(() => response.destroy(new Error('reset')), 20));
    });
    expect((await proxy.curl([flag, url])).code).toBeOneOf([18, 56, 92]);
    const [entry] = await proxy.entries(1);
    expect(entry).toMatchObject({ status: 200, response: { body: { text: 'half' } } });
    expect(entry.error).toContain('ECONNRESET');
  });

  test('an answer that comes before the upload has ended reaches the client', async () => {
    const proxy = await startProxy();
    const url = await origin(protocol, (request, response) => (request.resume(), response.writeHead(413).end('no')));
    const { body } = await proxy.curl([flag, '--data-binary', '@-', url], Buffer.alloc(8_000_000));
    expect(String(body)).toBe('no');
    expect(await proxy.entries(1)).toMatchObject([{ status: 413, error: null }]);
  });
});

const TEXT = 'the same words, the same words';
test.each([
  ['gzip', zlib.gzipSync(TEXT)],
  ['br', zlib.brotliCompressSync(TEXT)],
  // The frame is written out as one raw block, because Node 20 cannot compress with zstd.
  ['zstd', Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, TEXT.length, TEXT.length * 8 + 1, 0, 0, ...Buffer.from(TEXT)])],
])('%s is decoded for the record only', async (encoding, bytes) => {
  const proxy = await startProxy();
  const url = await origin('h2', (_request, response) =>
    response.writeHead(200, { 'content-type': 'text/plain', 'content-encoding': encoding }).end(bytes),
  );
  expect((await proxy.curl([url])).body).toEqual(bytes);
  expect(await proxy.entries(1)).toMatchObject([{ response: { body: { text: TEXT }, bodySize: bytes.length } }]);
});

test('a body over the limit passes whole, and is left out of the record', async () => {
  const proxy = await startProxy({ maxBodyBytes: 1000 });
  const url = await origin('http', (_request, response) => response.end('x'.repeat(100_000)));
  expect((await proxy.curl([url])).body).toHaveLength(100_000);
  expect(await proxy.entries(1)).toMatchObject([{ size: 100_000, response: { body: { state: 'too large' } } }]);
});

test.each([
  ['https', 'identity'],
  ['h2', 'identity'],
  ['https', 'gzip'],
] as const)('the first event from an %s server, as %s, arrives before the last is sent', async (protocol, encoding) => {
  const proxy = await startProxy();
  const encode = (text: string) => (encoding === 'gzip' ? zlib.gzipSync(text) : Buffer.from(text));
  let open: ServerResponse;
  const url = await origin(protocol, (_request, response) => {
    open = response.writeHead(200, { 'content-type': 'text/event-stream', 'content-encoding': encoding });
    open.write(encode('event: tick\nid: 1\ndata: first\n\n'));
  });
  const stream = (await proxy.overHttp2(url)).request({ ':path': '/' });
  expect(await once(stream, 'data')).toEqual([encode('event: tick\nid: 1\ndata: first\n\n')]);
  open.end(encode('data: last\n\n'));
  const [{ messages, error }] = await proxy.entries(1);
  expect(error).toBeNull();
  expect(messages).toMatchObject([
    { eventName: 'tick', eventId: '1', body: { text: 'first' } },
    { body: { text: 'last' } },
  ]);
});

test.each(['https', 'h2'] as const)('a client that leaves ends the request at an %s server', async (protocol) => {
  const proxy = await startProxy();
  let closed: Promise<unknown>;
  const url = await origin(protocol, (_request, response) => {
    closed = once(response, 'close');
    response.write('more to come');
  });
  const stream = (await proxy.overHttp2(url)).request({ ':path': '/' });
  await once(stream, 'data');
  stream.close(8);
  await closed;
  expect(await proxy.entries(1)).toMatchObject([{ status: 200, error: 'ERR_ABORTED: the client left' }]);
});

test('split HTTP/2 cookies reach an HTTP/1.1 server as one line', async () => {
  const proxy = await startProxy();
  const url = await origin('https', ({ rawHeaders }, response) =>
    response.end(JSON.stringify(rawHeaders.filter((_value, at) => rawHeaders[at - 1] === 'cookie'))),
  );
  const stream = (await proxy.overHttp2(url)).request({ ':path': '/', cookie: ['a=1', 'b=2'] });
  expect(await text(stream)).toBe('["a=1; b=2"]');
  const [{ request }] = await proxy.entries(1);
  expect(request.headers.filter(({ name }) => name === 'cookie')).toHaveLength(2);
});

test('trailers pass over HTTP/2, as gRPC needs', async () => {
  const proxy = await startProxy();
  const url = await origin('h2', ({ headers }, response) => {
    response.addTrailers({ 'grpc-status': '0' });
    response.end(headers.te);
  });
  const stream = (await proxy.overHttp2(url)).request({ ':path': '/', te: 'trailers' });
  const [[trailers], body] = await Promise.all([once(stream, 'trailers'), text(stream)]);
  expect([trailers['grpc-status'], body]).toEqual(['0', 'trailers']);
  const [{ response }] = await proxy.entries(1);
  expect(response.headers).toContainEqual({ name: 'grpc-status', value: '0' });
});

test.each(['Content-Length: 2\r\n', ''])('headers keep their case, order, repeats and bytes: %j', async (length) => {
  const proxy = await startProxy();
  const fields = 'X-b: 1\r\nSet-Cookie: a=1\r\nX-B: \xc3\xa9\r\nSet-Cookie: b=2\r\n';
  const named = 'Content-Disposition: attachment; filename="\xe6\x97\xa5"\r\n';
  let asked = '';
  const url = await rawOrigin((socket, head) => {
    asked = head;
    socket.end(`HTTP/1.1 200 Fine\r\n${fields}${length}${named}\r\nok`, 'latin1');
  });
  const answer = await proxy.raw(
    `POST ${url}/ HTTP/1.1\r\nHost: shop.test\r\n${fields}Content-Length: 1\r\nProxy-Authorization: Basic eDp5\r\nConnection: close, X-Hop\r\nX-Hop: 1\r\n\r\nx`,
  );
  expect(asked).toContain(`POST / HTTP/1.1\r\nHost: shop.test\r\n${fields}`);
  expect(asked).not.toMatch(/Proxy-Authorization|X-Hop/);
  expect(answer).toContain(`HTTP/1.1 200 Fine\r\n${fields}`);
  expect(answer).toContain(named);
});

test('the headers of a stream arrive before its first byte', async () => {
  const proxy = await startProxy();
  const url = await rawOrigin((socket) => socket.write('HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n'));
  const tunnel = await proxy.tunnel(url);
  tunnel.write('GET / HTTP/1.1\r\n\r\n');
  expect(String((await once(tunnel, 'data'))[0])).toMatch(/^HTTP\/1.1 200 OK\r\n.*chunked\r\n\r\n$/s);
});

test('an offer of h2c is served as HTTP/1.1', async () => {
  const proxy = await startProxy();
  const url = await origin('http', async (request, response) => response.end(await buffer(request)));
  const offer = ['-H', 'Upgrade: h2c', '-H', 'Connection: Upgrade'];
  expect(String((await proxy.curl([...offer, '-d', 'a=1', url])).body)).toBe('a=1');
});

test.each([
  'nonsense\r\n\r\n',
  '\x00\x01\x02\r\n\r\n',
  'GET / HTTP/1.1\r\nConnection: close\r\n\r\n',
  'GET ftp://127.0.0.1/ HTTP/1.1\r\nConnection: close\r\n\r\n',
  'GET http://[/ HTTP/1.1\r\nConnection: close\r\n\r\n',
  'GET URL/ HTTP/1.1\r\nBad Name: 1\r\n\r\n',
  'POST URL/ HTTP/1.1\r\nTransfer-Encoding : chunked\r\n\r\n0\r\n\r\n',
  'POST URL/ HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n',
  'POST URL/ HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n',
  'CONNECT no-port HTTP/1.1\r\n\r\n',
  'CONNECT 127.0.0.1:99999 HTTP/1.1\r\n\r\n',
])('a malformed request gets 400, and the next one passes: %j', async (bytes) => {
  const proxy = await startProxy();
  const url = await origin('http', (_request, response) => response.end('ok'));
  expect(await proxy.raw(bytes.replace('URL', url))).toMatch(/^HTTP\/1.1 400 /);
  expect(String((await proxy.curl([url])).body)).toBe('ok');
});

test.each([
  'not HTTP\r\n\r\n',
  'HTTP/1.1 099 Low\r\n\r\n',
  'HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\nok',
  'HTTP/1.1 200 OK\r\nHalf',
  '',
])('a malformed answer is a 502 and a failed entry: %j', async (bytes) => {
  const proxy = await startProxy();
  const { body } = await proxy.curl(['-i', await rawOrigin((socket) => socket.end(bytes))]);
  expect(String(body)).toMatch(/^HTTP\/1.1 502 /);
  expect(await proxy.entries(1)).toMatchObject([{ error: expect.any(String) }]);
});

test('draining cuts off what has not ended, and records that', async () => {
  const proxy = await startProxy();
  const url = await origin('https', (_request, response) => response.write('more to come'));
  const stream = (await proxy.overHttp2(url)).request({ ':path': '/' }).on('error', () => undefined);
  await once(stream, 'data');
  await proxy.interceptor.drain(0);
  expect(await proxy.entries(1)).toMatchObject([{ error: 'ERR_ABORTED: the recording stopped first' }]);
});
