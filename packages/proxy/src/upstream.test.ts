import { once } from 'node:events';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { forTest, origin, startProxy } from './test-proxy.ts';
import { startOrigin } from './testing.ts';

test.each([
  ['http/1.1', 'https'],
  ['http/1.1', 'h2'],
  ['h2', 'https'],
  ['h2', 'h2'],
] as const)('half an upload over %s never looks whole to an %s server', async (from, protocol) => {
  const proxy = await startProxy();
  const seen: string[] = [];
  const url = await origin(protocol, (request) => {
    request.on('error', () => undefined).once('data', () => seen.push('began'));
    // Node also ends an HTTP/2 request's stream after a reset, so only the order of events shows the difference.
    request.on('aborted', () => seen.push('broke off')).on('end', () => seen.push('ended'));
  });
  let leave: () => void;
  if (from === 'h2') {
    const stream = (await proxy.overHttp2(url)).request({ ':method': 'POST', ':path': '/' });
    stream.on('error', () => undefined).write('half');
    leave = () => stream.destroy(new Error('gone'));
  } else {
    const socket = await proxy.tunnel(url);
    socket.write('POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n');
    leave = () => socket.destroy();
  }
  await vi.waitUntil(() => seen.length > 0, 10_000);
  leave();
  await vi.waitUntil(() => seen.length > 1, 10_000);
  expect(seen.slice(0, 2)).toEqual(['began', 'broke off']);
  expect(await proxy.entries(1)).toMatchObject([
    { error: 'ERR_ABORTED: the client left', request: { body: { state: 'not captured' } } },
  ]);
});

test.each(['destroy', 'resetAndDestroy'] as const)(
  'an HTTP/2 connection that is lost in mid-body (%s) fails the client, and is dialled again',
  async (lose) => {
    const proxy = await startProxy();
    const { url, server } = forTest(
      await startOrigin('h2', ({ url }, response) => (url === '/half' ? response.write('half') : response.end('ok'))),
    );
    const connected = once(server, 'connection') as Promise<[Socket]>;
    const session = await proxy.overHttp2(url);
    const stream = session.request({ ':path': '/half' });
    await once(stream, 'data');
    (await connected)[0][lose]();
    expect(await once(stream, 'error')).toMatchObject([{ code: 'ERR_HTTP2_STREAM_ERROR' }]);
    expect(await text(session.request({ ':path': '/' }))).toBe('ok');
    expect(await proxy.entries(2)).toMatchObject([{ error: expect.stringContaining('ECONNRESET') }, { error: null }]);
  },
);

test.each(['https', 'h2'] as const)(
  '40 requests at once to an %s server each get their own answer',
  async (protocol) => {
    const proxy = await startProxy();
    const url = await origin(protocol, (request, response) => request.pipe(response));
    const session = await proxy.overHttp2(url);
    const bodies = Array.from({ length: 40 }, (_, at) => `body ${at}`);
    const answers = bodies.map((body) => text(session.request({ ':method': 'POST', ':path': '/' }).end(body)));
    expect(await Promise.all(answers)).toEqual(bodies);
    expect((await proxy.entries(40)).map(({ response }) => response.body.text)).toEqual(bodies);
  },
);
