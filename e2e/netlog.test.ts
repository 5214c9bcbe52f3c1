// Chromium visits a site with several faults in its network, and writes a NetLog and a HAR of the same visit.
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import http from 'node:http';
import http2 from 'node:http2';
import https from 'node:https';
import net from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { secretsIn } from '../apps/api/src/testing/planted.ts';
import { diagnose, load, textOfBody } from '../packages/analyzer/src/testing.ts';
import { createAuthority, Issuer } from '../packages/proxy/src/certificates.ts';
import { listening, type Origin } from '../packages/proxy/src/testing.ts';
import { LOW_OVERHEAD } from './browser.ts';

const [PASSWORD, SESSION, TOKEN] = ['Maple-Harbor-7731', 'c81Kq7VzR2mXw94TnB6dLs0p', 'Ju5Yt82NcPw04RkZe7Hs19Qb'];
const LONG_NOTE = 'a long note '.repeat(5000);

function reply(request, response, sent: string) {
  const json = { 'content-type': 'application/json', 'access-control-allow-origin': request.headers.origin ?? '*' };
  const cookie = `sid=${SESSION}; Secure; HttpOnly; SameSite=Lax`;
  const replies = {
    '/': [200, { 'content-type': 'text/html', 'set-cookie': cookie }, '<title>Shop</title><link rel=icon href=data:,>'],
    '/login': [303, { location: '/session' }, ''],
    '/session': [200, { ...json, 'content-encoding': 'gzip' }, gzipSync(JSON.stringify({ accessToken: TOKEN }))],
    '/notes': [201, json, JSON.stringify({ length: sent.length })],
    '/prices': [200, { ...json, 'cache-control': 'max-age=600' }, '[1]'],
    '/orders': [204, json, ''],
    '/reviews': [200, { 'content-type': 'application/json' }, '[]'],
    '/quota': [request.headers.cookie ? 200 : 401, { ...json, 'access-control-allow-credentials': 'true' }, '{}'],
  };
  const [status, headers, body] = replies[request.url.split('?')[0]] ?? [404, {}, ''];
  response.writeHead(status, headers).end(body);
}

const answer = (request, response) => void text(request).then((sent) => reply(request, response, sent));

function refuseTunnel({ url }, socket) {
  const status = url.startsWith('blocked') ? '403 Forbidden' : '503 Service Unavailable';
  socket.on('error', () => {}).end(`HTTP/1.1 ${status}\r\nServer: squid/5.7\r\nContent-Length: 0\r\n\r\n`);
}

async function visitShop({ shop, api, account, inspected, silent, password, note }) {
  const attempt = (url, init?) => fetch(url, init).then((response) => response.text(), String);
  void attempt(`${silent}/stock`);
  await attempt('/login', { method: 'POST', body: new URLSearchParams({ user: 'ana', password }) });
  for (const origin of [shop, api]) await attempt(`${origin}/notes`, { method: 'POST', body: note });
  await attempt('/prices');
  await attempt('/prices');
  await new Promise((done) => {
    const socket = new WebSocket(`${api.replace('https', 'wss')}/live`);
    socket.onopen = () => socket.send('hello');
    socket.onmessage = () => socket.close();
    socket.onclose = done;
  });
  await attempt(`${account}/quota`, { credentials: 'include' });
  await attempt(`${api}/orders`, { method: 'DELETE' });
  await attempt(`${api}/reviews`);
  for (const origin of [inspected, 'https://blocked.test', 'https://internal.test', 'https://gone.example'])
    await attempt(`${origin}/data`);
  // Chromium writes events in batches, and may exit before the last one. This request pushes the others out.
  await attempt('/prices?stock');
}

let folder: string;
let servers: Origin[];
const files = { Everything: '', Default: '', har: '' };

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'harken-netlog-'));
  const trusted = new Issuer(await createAuthority('of the shop'));
  const identity = await trusted.issue('www.shop.test', 'api.shop.test', 'account.vendor.test');
  const inspector = await new Issuer(await createAuthority('TLS Inspection')).issue('pay.shop.test');
  const api = https.createServer(identity, answer);
  new WebSocketServer({ server: api, perMessageDeflate: { threshold: 0 } }).on('connection', (socket) =>
    socket.on('message', () => socket.send('hi')),
  );
  servers = await Promise.all(
    [
      http2.createSecureServer(identity, answer),
      api,
      https.createServer(inspector),
      net.createServer((socket) => socket.on('error', () => {})),
      http.createServer().on('connect', refuseTunnel),
    ].map((server) => listening(server)),
  );
  const [h2, h1, inspected, silent, proxy] = servers.map(({ url }) => new URL(url).port);
  const urls = {
    shop: `https://www.shop.test:${h2}`,
    api: `https://api.shop.test:${h1}`,
    account: `https://account.vendor.test:${h2}`,
    inspected: `https://pay.shop.test:${inspected}`,
    silent: `https://stock.shop.test:${silent}`,
  };
  const executable = process.env.HARKEN_TEST_BROWSER ?? '';

  async function record(mode: 'Everything' | 'Default') {
    const [log, har] = [join(folder, `${mode}.json`), join(folder, `${mode}.har`)];
    const context = await chromium.launchPersistentContext(join(folder, mode), {
      executablePath: existsSync(`${executable}-headless-shell`) ? `${executable}-headless-shell` : executable,
      recordHar: { path: har },
      args: [
        ...LOW_OVERHEAD,
        `--log-net-log=${log}`,
        `--net-log-capture-mode=${mode}`,
        '--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
        `--ignore-certificate-errors-spki-list=${trusted.keyHash}`,
        `--proxy-server=127.0.0.1:${proxy}`,
        '--proxy-bypass-list=*.shop.test;*.vendor.test;*.example',
      ],
    });
    const page = await context.newPage();
    await page.goto(urls.account);
    await page.goto(urls.shop);
    await page.evaluate(visitShop, { ...urls, password: PASSWORD, note: LONG_NOTE });
    await context.close();
    files[mode] = await readFile(log, 'utf8');
    if (mode === 'Everything') files.har = await readFile(har, 'utf8');
  }
  await Promise.all([record('Everything'), record('Default')]);
});
afterAll(async () => {
  for (const server of servers) server.close();
  await rm(folder, { recursive: true });
});

async function requestsIn(file: string, withBodies: boolean) {
  const { rows } = await load(file, { guessableKey: Buffer.alloc(32) });
  return rows
    .filter(({ entry, traits }) => entry.method !== 'OPTIONS' && traits.resourceType !== 'browser')
    .filter(({ entry }) => !entry.url.endsWith('stock'))
    .map(({ entry: { method, url, status, error, request, response, messages } }) => ({
      // Only a NetLog has the status of a response that CORS blocked.
      line: `${method} ${url} ${error ?? status}`,
      bodies: withBodies && !error && status !== 401 ? [request, response].map(({ body }) => textOfBody(body)) : [],
      messages: messages
        .filter(({ opcode }) => opcode === 1)
        .map(({ direction, body }) => `${direction} ${withBodies ? textOfBody(body) : ''}`),
    }))
    .sort((a, b) => a.line.localeCompare(b.line));
}

test('a NetLog has the same requests and bodies as the HAR of the same visit', async () => {
  const fromHar = await requestsIn(files.har, true);
  expect(fromHar.length).toBe(16);
  expect(await requestsIn(files.Everything, true)).toEqual(fromHar);
  expect(await requestsIn(files.Default, false)).toEqual(await requestsIn(files.har, false));
});

test('no secret and no socket byte is kept', async () => {
  const secrets = [PASSWORD, SESSION, TOKEN];
  expect(secretsIn(files.Everything, secrets).sort()).toEqual(secrets.toSorted());
  const exported = await (await load(files.Everything)).exported();
  expect(secretsIn(exported, secrets)).toEqual([]);
  expect(exported.length).toBeLessThan(2 * LONG_NOTE.length + 60_000);
});

test('the default mode keeps its placeholders, and makes no handles of them', async () => {
  const { secrets, exported } = await load(files.Default);
  expect(secrets).toEqual([]);
  expect(await exported()).toMatch(/\[\d+ bytes were stripped\]/);
});

test.each(['Everything', 'Default'])("the findings give the browser's reasons, in the mode %s", async (mode) => {
  const { findings } = await diagnose(files[mode]);
  const titles = findings.filter(({ severity }) => severity !== 'info').map(({ title }) => title.replace(/:\d+/g, ''));
  expect(titles.sort()).toEqual([
    'A proxy that inspects TLS replaces the certificate of pay.shop.test, and the browser does not trust its issuer',
    'CORS blocked a call to api.shop.test: Access-Control-Allow-Methods',
    'CORS blocked a call to api.shop.test: Access-Control-Allow-Origin',
    `The browser blocked ${mode === 'Default' ? 'a cookie for account.vendor.test' : 'the cookie `sid`'}: \`SameSiteLax\``,
    'The proxy 127.0.0.1 could not reach internal.test (503)',
    'The proxy 127.0.0.1 refused to connect to blocked.test (403)',
    'gone.example could not be found in DNS',
  ]);
});

test('a log that Chrome did not close keeps its finished requests', async () => {
  const cut = await load(files.Everything.slice(0, files.Everything.indexOf('/quota')));
  expect(cut.capture.partial).toBe(true);
  expect(cut.entries.filter(({ status }) => status === 201).length).toBe(2);
  expect(cut.entries.find(({ url }) => url.endsWith('/stock'))?.pending).toBe(true);
});
