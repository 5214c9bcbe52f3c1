import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { text } from 'node:stream/consumers';
import {
  deleteCapture,
  getRecordingStatus,
  listMessages,
  replayRequests,
  searchRequests,
  setActionLimits,
  startRecording,
  stopRecording,
} from '@harken/contract';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { startTestApp, type TestApp } from '../../testing/index.ts';
import { type Listener, PATIENTLY, proxyLogin, sendThrough, startListener } from '../../testing/recording.ts';

let app: TestApp;
let shop: Listener;
const unanswered: http.ServerResponse[] = [];

beforeAll(async () => {
  app = await startTestApp({ env: { HARKEN_EGRESS_ALLOW: '127.0.0.1' } });
  shop = await startListener(({ url }, response) => {
    if (url === '/slow') return unanswered.push(response);
    response.setHeader('content-type', url === '/page' ? 'text/html' : 'application/json');
    return response.end(url === '/large' ? `"${'x'.repeat(500)}"` : '{"flavour":"mint-chip-42"}');
  });
});
afterAll(async () => {
  await app.close();
  shop.close();
});

async function prepare(options: object = {}, service = app) {
  const project = await service.project();
  const token = await project.admin.token(project, ['read', 'record', 'manage']);
  return { project, token, recording: await token.call(startRecording, options) };
}

test('recordings run side by side, each with its credentials and options, and each project with its CA', async () => {
  const { token, recording: first } = await prepare();
  const second = await token.call(startRecording, {
    exclude: ['127.0.0.1/health'],
    requestBodies: false,
    contentTypes: ['json'],
    maxBodyBytes: 100,
    secretNames: ['flavour'],
  });
  const { recording: foreign } = await prepare();
  expect([second.caCertificate, foreign.caCertificate].map((ca) => ca === first.caCertificate)).toEqual([true, false]);
  await sendThrough(first, `${shop.url}/first`);
  for (const path of ['/health', '/json', '/page', '/large'])
    expect((await sendThrough(second, shop.url + path, { body: 'sent' })).status).toBe(200);
  expect(shop.heard.at(-1)).toMatchObject({ body: 'sent' });
  expect(shop.heard.at(-1)?.headers).not.toHaveProperty('proxy-authorization');

  const agent = await token.mcp();
  expect(JSON.stringify(await agent.readResource({ uri: 'proxy://status' }))).toContain(first.id);
  expect((await agent.readResource({ uri: 'proxy://certificate' })).contents).toMatchObject([
    { text: first.caCertificate },
  ]);
  expect(await token.call(stopRecording, {})).toMatchObject({ capture: second.id, totalRequests: 3, warnings: [] });
  const exported = await (await token.fetch(`/api/v1/captures/${second.id}/export?format=har`)).text();
  expect(exported.match(/flavour\W+REDACTED_/g)).toHaveLength(1);
  expect(exported).not.toMatch(/mint-chip|xxxxx|"sent"/);
  await expect.poll(async () => (await sendThrough(second, shop.url)).status, PATIENTLY).toBe(407);
  expect(await token.call(stopRecording, { capture: 'live' })).toMatchObject({ capture: first.id, totalRequests: 1 });
});

test("the proxy's port speaks TLS too, and a deleted recording's credentials end", async () => {
  const { token, recording } = await prepare();
  const { secureProxyUrl = '', proxyCaCertificate: ca } = recording;
  const { hostname, port } = new URL(secureProxyUrl);
  const headers = { 'proxy-authorization': proxyLogin(secureProxyUrl) };
  const [response] = await once(https.get({ hostname, port, ca, headers, path: shop.url, agent: false }), 'response');
  expect(await text(response)).toContain('flavour');
  await token.call(deleteCapture, { capture: recording.id });
  await expect.poll(async () => (await sendThrough(recording, shop.url)).status, PATIENTLY).toBe(407);
});

test("a stop waits for a request in flight, and keeps a socket's messages", async () => {
  const { token, recording } = await prepare();
  const { id: capture, proxyUrl = '' } = recording;
  new WebSocketServer({ server: shop.server as http.Server }).on('connection', (peer) =>
    peer.on('message', () => peer.send('pong')),
  );
  const socket = new WebSocket(`ws://${new URL(proxyUrl).host}`, {
    headers: { host: new URL(shop.url).host, 'proxy-authorization': proxyLogin(proxyUrl) },
    finishRequest: (request) => Object.assign(request, { path: `${shop.url}/feed` }).end(),
  });
  await once(socket, 'open');
  socket.send('ping');
  await once(socket, 'message');
  socket.close();
  const slow = sendThrough(recording, `${shop.url}/slow`);
  const response = await vi.waitUntil(() => unanswered.pop(), PATIENTLY);
  const stopped = token.call(stopRecording, { capture, drainTimeout: 40_000 });
  await expect.poll(() => token.call(getRecordingStatus, { capture }), PATIENTLY).toMatchObject({ state: 'stopping' });
  response.end('late');
  expect((await slow).body).toBe('late');
  expect(await stopped).toMatchObject({ totalRequests: 2, pendingRequests: 0, failedRequests: 0, warnings: [] });
  expect(JSON.stringify(await token.call(listMessages, { capture, index: 0 }))).toMatch(/ping.*pong/);
});

test('unless the operator allows it, neither the proxy nor a replay reaches a private address', async () => {
  const guarded = await startTestApp();
  onTestFinished(guarded.close);
  const { project, token, recording } = await prepare({}, guarded);
  const refusal = await sendThrough(recording, `${shop.url}/private`);
  expect(refusal).toMatchObject({ status: 403, body: expect.stringContaining('HARKEN_EGRESS_ALLOW') });
  const { capture } = await token.call(stopRecording, {});
  expect((await token.call(searchRequests, { capture })).items).toMatchObject([{ status: 0 }]);
  await project.admin.call(setActionLimits, { project: project.id, replay: true, replayHosts: ['127.0.0.1'] });
  const { results } = await project.admin.call(replayRequests, { capture, index: 0 });
  expect(results).toMatchObject([{ status: 0, error: expect.stringContaining('ERR_BLOCKED') }]);
  expect(shop.heard.map(({ url }) => url)).not.toContain('/private');
});

test('a request that offers h2c is answered by the API as any other', async () => {
  const project = await app.project();
  const { token } = await project.admin.token(project, ['record']);
  const request = http.request(`${app.url}/api/v1/recordings`, {
    method: 'POST',
    agent: false,
    headers: {
      connection: 'Upgrade, HTTP2-Settings',
      upgrade: 'h2c',
      'http2-settings': '',
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
    },
  });
  const [response] = await once(request.end('{"name":"from Java"}'), 'response');
  expect(JSON.parse(await text(response))).toMatchObject({ name: 'from Java' });
});
