import { writeFile } from 'node:fs/promises';
import http from 'node:http';
import { connect } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createAuthority } from './certificates.ts';
import { failure } from './dial.ts';
import { forTest, origin, rawOrigin, startProxy } from './test-proxy.ts';
import { listening, originAuthority, startOrigin, trusting } from './testing.ts';

const ok: http.RequestListener = (_request, response) => response.end('ok');

test.each(['https', 'h2'] as const)('each phase to an %s server is timed, and setup only once', async (protocol) => {
  const proxy = await startProxy({}, { resolve: () => sleep(30, ['127.0.0.1']) });
  const url = await origin(protocol, async (_request, response) => {
    await sleep(30);
    response.write('a');
    response.end('b');
  });
  await proxy.curl([url, url]);
  const [first, second] = await proxy.entries(2);
  // Check only lower bounds, which a busy machine cannot break.
  expect(Math.min(first.timings.dns, first.timings.wait, second.timings.wait)).toBeGreaterThan(20);
  expect(Math.min(first.timings.connect, first.timings.ssl, first.timings.receive)).toBeGreaterThan(0);
  expect(Object.values(first.timings).reduce((sum, ms) => sum + ms)).toBeCloseTo(first.duration, 1);
  expect(second).toMatchObject({ timings: { dns: null, connect: null, ssl: null }, serverAddress: '127.0.0.1' });
});

test('a certificate from an unknown authority, or for another name, stops the request', async () => {
  let reached = 0;
  const url = await origin('h2', (_request, response) => response.end(String(++reached)));
  const strict = await startProxy({}, trusting(await createAuthority('of strangers')));
  expect(String((await strict.curl([url])).body)).toMatch(/UNABLE_TO_.*\. Add its authority\./);
  const misled = await startProxy({}, { resolve: () => Promise.resolve(['127.0.0.1']) });
  await misled.curl([url.replace('127.0.0.1', 'shop.test')]);
  expect(await misled.entries(1)).toMatchObject([{ status: 0, error: expect.stringContaining('ALTNAME_INVALID') }]);
  expect(reached).toBe(0);
});

test('a failed connection is recorded with its cause', async () => {
  const proxy = await startProxy();
  const closed = await startOrigin('http', ok);
  closed.close();
  const notTls = (await origin('http', ok)).replace('http', 'https');
  const { body } = await proxy.curl(['-w', '%{http_code}', `${closed.url}/a`, 'https://missing.test/b', notTls]);
  expect(String(body).match(/^502/gm)).toHaveLength(3);
  expect(await proxy.entries(3)).toMatchObject([
    { url: `${closed.url}/a`, status: 0, error: expect.stringContaining('ECONNREFUSED') },
    { url: 'https://missing.test/b', status: 0, error: expect.stringContaining('ENOTFOUND') },
    { status: 0, error: expect.stringContaining('WRONG_VERSION_NUMBER') },
  ]);
});

test('an address that the route refuses is a 403, also for a literal or an excluded one', async () => {
  const url = await origin('https', ok);
  const route = { resolve: () => Promise.reject(failure('ERR_BLOCKED', 'not there')) };
  const codes = ['-w', '%{http_connect} %{http_code}', url];
  expect(String((await (await startProxy({}, route)).curl(codes)).body)).toMatch(/not there\n200 403$/);
  expect(String((await (await startProxy({ exclude: ['127.0.0.1'] }, route)).curl(codes)).body)).toBe('403 000');
});

test('a kept connection that the server drops is tried again for a GET, and never for a POST', async () => {
  const proxy = await startProxy();
  const url = await rawOrigin((socket) => {
    socket.write('HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n');
    socket.once('data', () => socket.destroy());
  });
  await proxy.curl([url, url, '--next', '--proxy', proxy.url, '--noproxy', '', '-X', 'POST', url]);
  expect((await proxy.entries(3)).map(({ status }) => status)).toEqual([200, 200, 0]);
});

test('an excluded host shows the client its own certificate, and is not recorded', async () => {
  const proxy = await startProxy({ exclude: ['localhost'] });
  const [secure, plain] = [await origin('h2', ok), await origin('http', ok)];
  const file = path.join(proxy.folder, 'origins.pem');
  await writeFile(file, (await originAuthority()).cert);
  const excluded = [secure, plain].map((url) => url.replace('127.0.0.1', 'localhost'));
  expect(String((await proxy.curl(['--cacert', file, ...excluded])).body)).toBe('okok');
  await proxy.curl([plain]);
  expect(await proxy.entries(1)).toMatchObject([{ url: `${plain}/` }]);
  expect(proxy.interceptor.unrecorded).toBe(2);
});

test('a client that does not trust the authority is recorded as that', async () => {
  const proxy = await startProxy();
  const file = path.join(proxy.folder, 'origins.pem');
  await writeFile(file, (await originAuthority()).cert);
  expect((await proxy.curl(['--cacert', file, await origin('https', ok)])).code).toBe(60);
  expect(await proxy.entries(1)).toMatchObject([{ error: expect.stringContaining('ERR_CERT_AUTHORITY_INVALID') }]);
});

test("a company's proxy gets plain requests and tunnels, with its credentials", async () => {
  const seen: string[] = [];
  const note = ({ method, url, headers }: http.IncomingMessage) =>
    seen.push(`${method} ${url} ${atob(headers['proxy-authorization'].slice(6))}`);
  const secure = await origin('h2', ({ headers }, response) => response.end(headers['proxy-authorization'] ?? 'clean'));
  const { host, port } = new URL(secure);
  const company = http
    .createServer((request, response) => (note(request), response.end('plain ')))
    .on('connect', (request, socket) => {
      note(request);
      if (request.url !== host) return socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      const onward = connect(Number(port), '127.0.0.1').on('error', () => undefined);
      socket
        .on('error', () => undefined)
        .pipe(onward)
        .pipe(socket);
    });
  const { url } = forTest(await listening(company));
  const proxy = await startProxy({}, { proxyFor: () => url.replace('//', '//ann:p%40ss@') });
  expect(String((await proxy.curl(['http://shop.test/a', secure])).body)).toBe('plain clean');
  await proxy.curl(['https://shop.test/']);
  expect(seen).toEqual([
    'GET http://shop.test/a ann:p@ss',
    `CONNECT ${host} ann:p@ss`,
    'CONNECT shop.test:443 ann:p@ss',
  ]);
  const entries = await proxy.entries(3);
  expect(entries[2].error).toContain('the upstream proxy answered 403');
  expect(JSON.stringify(entries)).not.toMatch(/proxy-authorization/i);
});
