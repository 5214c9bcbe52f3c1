import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { forTest, origin, rawOrigin, startProxy } from './test-proxy.ts';
import { startOrigin } from './testing.ts';

async function echoing(protocol: 'http' | 'https'): Promise<string> {
  const { url, server } = forTest(await startOrigin(protocol, (_request, response) => response.end('ok')));
  new WebSocketServer({ server, perMessageDeflate: { threshold: 0 } }).on('connection', (socket) =>
    socket.on('message', (data, binary) => socket.send(data, { binary })),
  );
  return url;
}

const handshake = (url: string, more = ''): string =>
  `GET ${url}/ HTTP/1.1\r\nHost: shop.test\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${btoa('0123456789abcdef')}\r\n${more}\r\n`;
const SWITCHED = 'HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n';

test.each([
  ['http', false],
  ['https', false],
  ['https', true],
] as const)('a WebSocket over %s passes and is recorded; compressed: %s', async (protocol, isCompressed) => {
  const [proxy, url] = [await startProxy(), await echoing(protocol)];
  const tunnel = await proxy.tunnel(url);
  const socket = new WebSocket(`${url}/live`, {
    createConnection: () => tunnel,
    perMessageDeflate: isCompressed && { threshold: 0 },
  });
  await once(socket, 'open');
  expect(socket.extensions).toBe(isCompressed ? 'permessage-deflate' : '');
  const bytes = Buffer.from([0, 255, 254]);
  for (const message of ['hello hello', 'hello hello', bytes]) {
    socket.send(message);
    expect((await once(socket, 'message'))[0]).toEqual(Buffer.from(message));
  }
  socket.close(1000, 'done');
  const [entry] = await proxy.entries(1);
  expect(entry).toMatchObject({ url: `${url.replace('http', 'ws')}/live`, status: 101, error: null });
  for (const side of ['send', 'receive'])
    expect(entry.messages.filter(({ direction }) => direction === side)).toMatchObject([
      { opcode: 1, body: { text: 'hello hello' } },
      { opcode: 1, body: { text: 'hello hello' } },
      { opcode: 2, body: { bytes } },
      { opcode: 8 },
    ]);
});

test("a malformed WebSocket header gets the server's own refusal", async () => {
  const [proxy, url] = [await startProxy(), await echoing('http')];
  expect(await proxy.raw(handshake(url, 'Sec-WebSocket-Extensions: ;;="\r\n'))).toMatch(/^HTTP\/1.1 400 .*Invalid/s);
  expect(await proxy.entries(1)).toMatchObject([{ status: 400 }]);
});

test('malformed extensions and frames from a server pass unchanged, after the frames that can be read', async () => {
  const proxy = await startProxy();
  const sent = `${SWITCHED}Sec-WebSocket-Extensions: permessage-deflate;;="\r\n\r\n\x81\x02hi\xff\xff\xff\xff`;
  expect(await proxy.raw(handshake(await rawOrigin((socket) => socket.end(sent, 'latin1'))))).toBe(sent);
  expect(await proxy.entries(1)).toMatchObject([{ status: 101, messages: [{ body: { text: 'hi' } }] }]);
});

test('a compressed frame that does not inflate still ends its entry', async () => {
  const proxy = await startProxy();
  const sent = `${SWITCHED}Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n\xc1\x03\xff\xff\xff`;
  expect(await proxy.raw(handshake(await rawOrigin((socket) => socket.end(sent, 'latin1'))))).toBe(sent);
  expect(await proxy.entries(1)).toMatchObject([{ status: 101, messages: [] }]);
});

test('a WebSocket to a host that is not there is refused, and recorded', async () => {
  const proxy = await startProxy();
  expect(await proxy.raw(handshake('http://missing.test'))).toMatch(/^HTTP\/1.1 502 /);
  expect(await proxy.entries(1)).toMatchObject([{ url: 'ws://missing.test/', status: 0 }]);
});

test('a tunnel that carries neither TLS nor HTTP passes unread', async () => {
  const proxy = await startProxy();
  const tunnel = await proxy.tunnel(await rawOrigin((socket, asked) => socket.end(`got ${asked}`)));
  tunnel.write('ping');
  expect(await text(tunnel)).toBe('got ping');
});

test('a broken TLS handshake or HTTP/2 preface ends only its own connection', async () => {
  const proxy = await startProxy();
  const url = await origin('https', (_request, response) => response.end('ok'));
  for (const socket of [await proxy.tunnel(url.replace('https', 'http')), await proxy.tunnel(url, 'h2')]) {
    socket
      .on('error', () => undefined)
      .resume()
      .write(`\x16${'nonsense'.repeat(10)}`);
    await new Promise((resolve) => socket.on('close', resolve));
  }
  expect(String((await proxy.curl([url])).body)).toBe('ok');
});
