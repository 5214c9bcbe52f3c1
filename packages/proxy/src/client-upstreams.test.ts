import { once } from 'node:events';
import http from 'node:http';
import { constants } from 'node:http2';
import { connect, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { RECORDING_DEFAULTS } from '@harken/analyzer/recorder';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Dialler } from './dial.ts';
import { ReplayUpstreams } from './send.ts';
import { forTest, origin, startProxy, type TestProxy } from './test-proxy.ts';
import { originAuthority, startOrigin, trusting } from './testing.ts';

/** Imitates IIS, which authenticates a connection in two steps and refuses to do so over HTTP/2. */
function signingIn() {
  const states = new WeakMap<object, { greeted?: string; user?: string }>();
  return (request, response) => {
    const [, step, who] = /^\w+ (first|last)-(\w+)/.exec(request.headers.authorization ?? '') ?? [];
    if (step && request.stream) return request.stream.close(constants.NGHTTP2_HTTP_1_1_REQUIRED);
    const state = states.get(request.socket) ?? {};
    if (step === 'first') states.set(request.socket, { greeted: who });
    if (step === 'last') states.set(request.socket, { user: state.greeted === who ? who : undefined });
    const user = states.get(request.socket)?.user;
    request.resume();
    response.writeHead(user ? 200 : 401).end(user ?? 'refused');
  };
}

/** Opens one connection to the proxy. Plain HTTP is sent directly, and HTTPS through a tunnel. */
async function client(proxy: TestProxy, url: string) {
  const isSecure = url.startsWith('https');
  const socket = isSecure ? await proxy.tunnel(url) : connect(Number(new URL(proxy.url).port), '127.0.0.1');
  const agent = Object.assign(new http.Agent({ keepAlive: true, maxSockets: 1 }), { createConnection: () => socket });
  onTestFinished(() => void socket.destroy());
  return async (authorization?: string, more: object = {}, body?: Buffer) => {
    const headers = { ...(authorization && { authorization }), ...more };
    const sending = http.request({ agent, method: body ? 'POST' : 'GET', path: isSecure ? '/' : `${url}/`, headers });
    const [answer] = await Promise.race([once(sending.end(body), 'response'), once(sending, 'upgrade')]);
    return answer.statusCode === 101 ? answer.headers['x-user'] : text(answer);
  };
}

async function signInTwo(proxy: TestProxy, url: string, scheme: string) {
  const [one, two, stranger] = [await client(proxy, url), await client(proxy, url), await client(proxy, url)];
  await one();
  await one(`${scheme} first-one`);
  await two(`${scheme} first-two`);
  return [await one(`${scheme} last-one`), await two(`${scheme} last-two`), await stranger(), await one(), await two()];
}
const EACH_AS_ITSELF = ['one', 'two', 'refused', 'one', 'two'];

test.each([
  ['http', 'NTLM'],
  ['https', 'Negotiate'],
  ['h2', 'NTLM'],
  ['h2', 'Unheard'],
] as const)('an %s server that signs in a connection by %s serves each client as itself', async (protocol, scheme) => {
  expect(await signInTwo(await startProxy(), await origin(protocol, signingIn()), scheme)).toEqual(EACH_AS_ITSELF);
});

test.each(['http', 'https'] as const)("clients stay apart through a company's proxy, over %s", async (protocol) => {
  const company = await startProxy({ exclude: ['127.0.0.1'] });
  const proxy = await startProxy({}, { proxyFor: () => company.url });
  expect(await signInTwo(proxy, await origin(protocol, signingIn()), 'NTLM')).toEqual(EACH_AS_ITSELF);
});

test('an HTTP/2 client signs in only its own connection', async () => {
  const [proxy, url] = [await startProxy(), await origin('h2', signingIn())];
  const [one, stranger] = [await proxy.overHttp2(url), await proxy.overHttp2(url)];
  await text(one.request({ ':path': '/', authorization: 'NTLM first-one' }));
  expect(await text(one.request({ ':path': '/', authorization: 'NTLM last-one' }))).toBe('one');
  expect(await text(stranger.request({ ':path': '/' }))).toBe('refused');
});

test('a handshake stays on its connection when the 401 comes before a large upload has ended', async () => {
  const [proxy, url] = [await startProxy({ requestBodies: false }), await origin('http', signingIn())];
  const socket = await proxy.tunnel(url);
  const head = (step: string, more: string) => `POST / HTTP/1.1\r\nAuthorization: NTLM ${step}-one\r\n${more}\r\n\r\n`;
  socket.write(head('first', 'Content-Length: 20000000') + 'x'.repeat(20_000_000));
  socket.write(head('last', 'Connection: close'));
  expect(await text(socket)).toMatch(/^HTTP\/1.1 401 .*HTTP\/1.1 200 .*one/s);
});

test.each(['http', 'https'] as const)('a WebSocket over %s signs in on one connection', async (protocol) => {
  const greeted = new WeakSet<Socket>();
  const url = await origin(protocol, ({ socket, headers }, response) => {
    if (headers.authorization === 'NTLM last' && greeted.has(socket))
      return socket.write('HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nX-User: one\r\n\r\n');
    greeted.add(socket);
    return response.writeHead(401).end('refused');
  });
  const send = await client(await startProxy(), url);
  const upgrade = { connection: 'Upgrade', upgrade: 'websocket' };
  expect([await send('NTLM first', upgrade), await send('NTLM last', upgrade)]).toEqual(['refused', 'one']);
});

test.each(['http', 'h2'] as const)("a client's connection to an %s server closes when it leaves", async (protocol) => {
  const proxy = await startProxy();
  const { url, server } = forTest(await startOrigin(protocol, (_request, response) => response.end('ok')));
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket));
  expect(String((await proxy.curl([url, url])).body)).toBe('okok');
  expect(sockets).toHaveLength(1);
  await vi.waitUntil(() => sockets[0].destroyed, 4000);
});

test.each(['http', 'h2'] as const)('a replay to an %s server reuses no signed-in connection', async (protocol) => {
  const url = await origin(protocol, signingIn());
  const upstreams = new ReplayUpstreams(new Dialler(trusting(await originAuthority())));
  onTestFinished(() => upstreams.close());
  const statuses = [];
  for (const value of [undefined, 'NTLM first-one', 'NTLM last-one', undefined, 'Bearer x', 'NTLM other']) {
    const request = { method: 'GET', url, headers: value ? [['Authorization', value] as const] : [] };
    statuses.push((await upstreams.send(request, RECORDING_DEFAULTS, AbortSignal.timeout(10_000))).response?.status);
  }
  expect(statuses).toEqual([401, 401, 200, 401, 401, 401]);
});
