import type { ServerResponse } from 'node:http';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { forTest, startProxy } from './test-proxy.ts';
import { startOrigin } from './testing.ts';

const SCRIPT = `(async () => {
  const next = (source) => new Promise((resolve) => (source.onmessage = ({ data }) => resolve(data)));
  const events = new EventSource('/events');
  const first = await next(events);
  const [last] = await Promise.all([next(events), fetch('/finish', { method: 'POST', body: 'now' })]);
  events.close();
  const socket = new WebSocket('/socket');
  socket.onopen = () => socket.send('hello');
  const echo = await next(socket);
  socket.close();
  const reset = await fetch('/reset').then((reply) => reply.text()).catch(() => 'failed');
  return [performance.getEntriesByType('navigation')[0].nextHopProtocol, first, last, echo, reset];
})()`;

test('Chromium gets a page over HTTP/2, an event stream, a WebSocket and a reset', async () => {
  const proxy = await startProxy();
  let events: ServerResponse;
  const { url, server } = forTest(
    await startOrigin('h2', (request, response) => {
      if (request.url === '/events') {
        events = response.writeHead(200, { 'content-type': 'text/event-stream' });
        return void events.write('data: first\n\n');
      }
      if (request.url === '/reset') return void response.write('half', () => response.destroy(new Error('reset')));
      if (request.url === '/finish') events.end('data: last\n\n');
      response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Shop</title>');
    }),
  );
  new WebSocketServer({ server, perMessageDeflate: { threshold: 0 } }).on('connection', (socket) =>
    socket.on('message', (data: Buffer) => socket.send(String(data))),
  );
  const browser = await chromium.launch({
    executablePath: process.env.HARKEN_TEST_BROWSER,
    args: [
      `--proxy-server=${proxy.url}`,
      '--proxy-bypass-list=<-loopback>',
      `--ignore-certificate-errors-spki-list=${proxy.issuer.keyHash}`,
    ],
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  expect(await page.evaluate(SCRIPT)).toEqual(['h2', 'first', 'last', 'hello', 'failed']);

  const recorded = async (path: string) => (await proxy.entries(1, new URL(url).host + path))[0];
  expect(await recorded('/')).toMatchObject({ status: 200, extras: { _resourceType: 'document' } });
  expect((await recorded('/events')).messages.map(({ body }) => body.text)).toEqual(['first', 'last']);
  expect((await recorded('/socket')).messages.slice(0, 2).map(({ body }) => body.text)).toEqual(['hello', 'hello']);
  expect((await recorded('/reset')).error).not.toBeNull();
});
