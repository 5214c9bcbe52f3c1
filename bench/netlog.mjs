// Measures the memory that reading a large NetLog takes.
import { randomBytes } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { check, reportMemory, timed } from './figures.mjs';
import { withService } from './service.mjs';

const FILE_BYTES = 500e6;
const TYPES =
  `REQUEST_ALIVE URL_REQUEST_START_JOB HTTP_STREAM_REQUEST_BOUND_TO_JOB SOCKET_POOL_BOUND_TO_SOCKET TCP_CONNECT
  SSL_CONNECT HTTP_TRANSACTION_SEND_REQUEST_HEADERS HTTP_TRANSACTION_READ_RESPONSE_HEADERS SSL_SOCKET_BYTES_RECEIVED
  HTTP_TRANSACTION_READ_BODY URL_REQUEST_JOB_FILTERED_BYTES_READ`.split(/\s+/);
const CONSTANTS = {
  clientInfo: { name: 'Chromium' },
  logCaptureMode: 'Everything',
  logEventTypes: Object.fromEntries(TYPES.map((name, number) => [name, number])),
  logSourceType: { URL_REQUEST: 1, HTTP_STREAM_JOB: 2, SOCKET: 3 },
  netError: { ERR_NAME_NOT_RESOLVED: -105 },
  timeTickOffset: Date.UTC(2026, 2, 2, 10),
};
const HEADERS = ['Cookie: sid=Zq81LmV3xT0bNc7RwKd5', 'Accept: */*', 'Sec-Fetch-Dest: empty'];

/** Most requests are small calls, and every 500th is a download of 5 MB. Each has a connection of its own. */
function* eventsOf(number, isLast) {
  const [request, job, socket] = [1, 2, 3].map((type) => ({ id: number * 3 + type, type }));
  let time = number * 50;
  const event = (source, name, phase, params) =>
    `${JSON.stringify({ params, phase, source, time: String(time++), type: TYPES.indexOf(name) })},\n`;
  const url = `https://${isLast ? 'gone.' : ''}shop.test/api/orders/${number}`;
  yield event(request, 'REQUEST_ALIVE', 1, { url, traffic_annotation: 101845102 });
  yield event(request, 'URL_REQUEST_START_JOB', 1, { url, method: 'GET', initiator: 'https://shop.test' });
  if (isLast) return yield event(request, 'REQUEST_ALIVE', 2, { net_error: -105 });
  for (const name of ['TCP_CONNECT', 'SSL_CONNECT']) for (const phase of [1, 2]) yield event(socket, name, phase);
  yield event(job, 'SOCKET_POOL_BOUND_TO_SOCKET', 0, { source_dependency: socket });
  yield event(request, 'HTTP_STREAM_REQUEST_BOUND_TO_JOB', 0, { source_dependency: job });
  yield event(request, 'HTTP_TRANSACTION_SEND_REQUEST_HEADERS', 0, { headers: HEADERS });
  const isDownload = number % 500 === 0;
  const headers = ['HTTP/1.1 200 OK', `Content-Type: ${isDownload ? 'video/mp4' : 'application/json'}`];
  yield event(request, 'HTTP_TRANSACTION_READ_RESPONSE_HEADERS', 0, { headers });
  for (let piece = 0; piece < (isDownload ? 80 : 1); piece += 1) {
    const bytes = isDownload
      ? randomBytes(65_536)
      : Buffer.from(JSON.stringify({ number, note: 'a note '.repeat(200) }));
    const params = { byte_count: bytes.length, bytes: bytes.toString('base64') };
    yield event(socket, 'SSL_SOCKET_BYTES_RECEIVED', 0, params);
    for (const phase of [1, 2]) yield event(request, 'HTTP_TRANSACTION_READ_BODY', phase);
    yield event(request, 'URL_REQUEST_JOB_FILTERED_BYTES_READ', 0, params);
  }
  return yield event(request, 'REQUEST_ALIVE', 2);
}

/** Returns the number of requests. */
async function writeNetLog(file) {
  let count = 0;
  function* text() {
    yield `{"constants":${JSON.stringify(CONSTANTS)},\n"events": [\n`;
    for (let size = 0; size < FILE_BYTES; ) {
      const events = [...eventsOf(count++, false)].join('');
      size += events.length;
      yield events;
    }
    yield `${[...eventsOf(count++, true)].join('').slice(0, -2)}]}\n`;
  }
  await pipeline(text(), createWriteStream(file));
  return count;
}

export function withNetLog() {
  return withService(async (service, folder) => {
    const file = path.join(folder, 'netlog.json');
    const count = await writeNetLog(file);
    console.log(`\nA NetLog of ${Math.round((await stat(file)).size / 1e6)} MB, with ${count} requests and raw bytes`);
    const { result, ms } = await timed(() => service.upload(file));
    check('The upload', result.entryCount, count);
    const { items } = await service.tool('diagnose_capture', { capture: result.id });
    check('The diagnosis', items[0].entries[0], count - 1);
    console.log(`The upload took ${Math.round(ms)} ms.`);
    await reportMemory(service);
  });
}
