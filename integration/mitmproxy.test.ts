// Sends traffic through a real mitmproxy, which saves it both as flows and as a HAR, and compares what Harken reads.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import http from 'node:http';
import http2 from 'node:http2';
import type { AddressInfo, Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { freePort, PATIENTLY } from '../apps/api/src/testing/index.ts';
import { diagnose, type Loaded, load } from '../packages/analyzer/src/testing.ts';

const SECRET = 'Zq81LmV3xT0bNc7RwKd5';
const JSON_TYPE = { 'content-type': 'application/json' };
const PAGES: Record<string, [number, http.OutgoingHttpHeaders, string | Buffer]> = {
  '/gzip': [200, { ...JSON_TYPE, 'content-encoding': 'gzip' }, gzipSync(`{"token":"${SECRET}"}`)],
  '/brotli': [200, { ...JSON_TYPE, 'content-encoding': 'br' }, brotliCompressSync('{"name":"Zoë"}')],
  '/image': [200, { 'content-type': 'image/png' }, Buffer.alloc(200, Buffer.from([0x89, 0, 1, 2]))],
  '/login': [303, { location: '/gzip', 'set-cookie': [`sid=${SECRET}`, 'theme=dark'] }, ''],
};

function answer(request, response): void {
  request.resume().on('end', () => {
    const [status, headers, body] = PAGES[request.url] ?? [200, { 'content-type': 'application/grpc' }, '\0\0\0\0\0'];
    if (request.url === '/grpc') response.addTrailers({ 'grpc-status': '7' });
    response.writeHead(status, headers).end(body);
  });
}

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return (server.address() as AddressInfo).port;
}

async function sendPlain(proxyPort: number, url: string, body?: string): Promise<void> {
  const headers = { host: new URL(url).host, ...(body && { 'content-type': 'application/x-www-form-urlencoded' }) };
  const method = body ? 'POST' : 'GET';
  const request = http.request({ host: '127.0.0.1', port: proxyPort, path: url, method, headers, agent: false });
  await buffer((await once(request.end(body), 'response'))[0]);
}

async function sendSecure(port: number): Promise<void> {
  const client = http2.connect(`https://127.0.0.1:${port}`, { rejectUnauthorized: false });
  await buffer(client.request({ ':path': '/brotli', cookie: [`sid=${SECRET}`, 'theme=dark'] }));
  await buffer(client.request({ ':path': '/grpc', ':method': 'POST', 'content-type': 'application/grpc' }).end());
  client.close();
  const socket = new WebSocket(`wss://127.0.0.1:${port}/live`, { rejectUnauthorized: false });
  await once(socket, 'open');
  for (const message of [`{"token":"${SECRET}"}`, Buffer.from([0, 255])]) {
    socket.send(message);
    await once(socket, 'message');
  }
  socket.close(1000);
  await once(socket, 'close');
}

const plain = http.createServer(answer);
const secure = http2.createSecureServer({ allowHTTP1: true }, answer);
let folder: string;
let stop: (() => Promise<unknown>) | undefined;
let file: Buffer;
let flows: Loaded;
let har: Loaded;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'harken-mitmproxy-'));
  new WebSocketServer({ server: secure, perMessageDeflate: { threshold: 0 } }).on('connection', (socket) =>
    socket.on('message', (data, binary) => socket.send(data, { binary })),
  );
  const [plainPort, securePort] = [await listen(plain), await listen(secure)];
  const [proxyPort, reversePort, closedPort] = [await freePort(), await freePort(), await freePort()];
  const options = {
    confdir: folder,
    listen_host: '127.0.0.1',
    ssl_insecure: 'true',
    save_stream_file: join(folder, 'flows'),
    hardump: join(folder, 'har'),
  };
  const modes = [`regular@${proxyPort}`, `reverse:https://127.0.0.1:${securePort}@${reversePort}`];
  const child = spawn(
    join(process.env.HARKEN_TEST_MITMPROXY ?? '', 'mitmdump'),
    [...Object.entries(options).map((pair) => `--set=${pair.join('=')}`), ...modes.map((mode) => `--mode=${mode}`)],
    { env: { HOME: folder, PYTHONUNBUFFERED: '1' }, stdio: ['ignore', 'pipe', 'inherit'] },
  );
  const closed = once(child, 'close');
  stop = () => (child.kill(), closed);
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await vi.waitUntil(() => output.match(/listening at/g)?.length === modes.length, PATIENTLY);
  // The server borrows the key and certificate that mitmproxy has just made.
  const pem = await readFile(join(folder, 'mitmproxy-ca.pem'));
  secure.setSecureContext({ key: pem, cert: pem });

  await sendPlain(proxyPort, `http://127.0.0.1:${plainPort}/login`, `user=ann&password=${SECRET}`);
  for (const path of ['/gzip', '/image']) await sendPlain(proxyPort, `http://127.0.0.1:${plainPort}${path}`);
  await sendPlain(proxyPort, `http://127.0.0.1:${closedPort}/refused`);
  await sendSecure(reversePort);
  // mitmproxy writes its HAR, and any flow that is still open, when it stops.
  await stop();

  file = await readFile(options.save_stream_file);
  const keys = { guessableKey: Buffer.alloc(32, 2) };
  [flows, har] = [await load(file, keys), await load(await readFile(options.hardump), keys)];
});

afterAll(async () => {
  await stop?.();
  for (const server of [plain, secure]) server.close();
  await rm(folder, { recursive: true });
});

/** Leaves out what mitmproxy's HAR lacks: trailers, and the sizes of headers as they were sent. */
function comparable({ entries }: Loaded): object[] {
  const sideOf = ({ headers, body, httpVersion }) => ({
    headers: headers.filter(({ name }) => name !== 'grpc-status'),
    body,
    httpVersion,
  });
  return entries.map(({ method, url, status, statusText, error, serverAddress, size, messages, request, response }) => [
    { method, url, status, statusText, error, serverAddress, size, messages },
    sideOf(request),
    sideOf(response),
  ]);
}

/** The HAR does not say how long a failed request waited. */
function timesOf({ entries }: Loaded): (number | null)[] {
  return entries.flatMap(({ startedAt, duration, error }) => (error ? [startedAt] : [startedAt, duration]));
}

test('the flows give the same requests as the HAR', () => {
  expect(flows.entries.map(({ status }) => status)).toEqual([303, 200, 200, 0, 200, 200, 101]);
  expect(flows.entries.at(-1)?.messages).toHaveLength(4);
  expect(comparable(flows)).toEqual(comparable(har));
  expect(timesOf(flows)).toEqual(timesOf(har).map((time) => expect.closeTo(time, 1)));
  expect(flows.capture.warnings).toEqual([]);
});

test('the flows are redacted, and their failures are diagnosed', async () => {
  expect(await flows.exported()).not.toContain(SECRET);
  const findings = JSON.stringify((await diagnose(file)).findings);
  expect(findings).toContain('refused the connection');
  expect(findings).toContain('PERMISSION_DENIED');
});

test('a file that is cut in its last flow keeps the others', async () => {
  const { entries, capture } = await load(file.subarray(0, -10));
  expect([entries.length, capture.partial]).toEqual([6, true]);
});
