// Writes small NetLogs for tests, with the events that Chrome logs and in its order.
import { type Json, type JsonObject, objectOf, objectsOf, textOf } from '../../base/json.ts';

const SOURCE_TYPES = { URL_REQUEST: 1, OTHER: 2 };
const ERRORS = {
  ERR_ABORTED: -3,
  ERR_NAME_NOT_RESOLVED: -105,
  ERR_PROXY_CONNECTION_FAILED: -130,
  ERR_WS_UPGRADE: -173,
};
const PHASES = new Map([
  ['+', 1],
  ['-', 2],
]);
/** A certificate for api.shop.test and 10.0.0.7, from "Office CA". */
export const CERTIFICATE = `-----BEGIN CERTIFICATE-----
MIIBtzCCAV6gAwIBAgIUZdW1asyf/j8ZS49mbx5qcBIvHwQwCgYIKoZIzj0EAwIw
KzESMBAGA1UEAwwJT2ZmaWNlIENBMRUwEwYDVQQKDAxFeGFtcGxlIENvcnAwHhcN
MjYxMjMxMDk0MjA1WhcNMjcwMTMwMDk0MjA1WjAYMRYwFAYDVQQDDA1hcGkuc2hv
cC50ZXN0MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEsROoLdtXsfFEMAk2XVOn
TdCTlDPB+NCsOsi4D6/BO98Fd5qWtDokoShwbQ4TlvmULWg7/D1orHIysGadRwIN
9qNzMHEwHQYDVR0OBBYEFNF/KCAUo+0HSDunTje8Ik1KozryMB8GA1UdIwQYMBaA
FCLpu9hhV6ky4uMhRzejMJy+FWiCMA8GA1UdEwEB/wQFMAMBAf8wHgYDVR0RBBcw
FYINYXBpLnNob3AudGVzdIcECgAABzAKBggqhkjOPQQDAgNHADBEAiAV2QVzd7ao
h6H4/MD4NIwas+0aJZHERBl3f8yg5PW4sQIgUVnaaNbyMotdIHHkQRqrtcw+eFNH
Iewmf55UXR1QPCM=
-----END CERTIFICATE-----`;
/** Sources below this id are requests. */
export const FIRST_OTHER = 1000;

/** An event: its source, its name after `+` for a beginning or `-` for an end, and its parameters. */
export type EventSketch = readonly [source: number, name: string, params?: JsonObject];

/** A number in `events` lets that many milliseconds pass. */
export function netLog(events: readonly (EventSketch | number)[], constants: JsonObject = {}): string {
  const types = new Map<string, number>();
  let time = 5000;
  const lines = events.flatMap((event) => {
    if (typeof event === 'number') {
      time += event;
      return [];
    }
    const [id, written, params] = event;
    const name = written.replace(/^[+-]/, '');
    const type = types.get(name) ?? types.set(name, types.size).size - 1;
    const source = { id, type: id < FIRST_OTHER ? SOURCE_TYPES.URL_REQUEST : SOURCE_TYPES.OTHER };
    return JSON.stringify({ params, phase: PHASES.get(written.charAt(0)) ?? 0, source, time: String(time), type });
  });
  const all = {
    clientInfo: { name: 'Google Chrome', version: '156.0', command_line: 'chrome --user-data-dir=/home/ana' },
    logCaptureMode: 'Everything',
    logEventTypes: Object.fromEntries(types),
    logSourceType: SOURCE_TYPES,
    netError: ERRORS,
    timeTickOffset: String(Date.UTC(2026, 2, 2, 10) - 5000),
    ...constants,
  };
  return `{"constants":${JSON.stringify(all)},\n"events": [\n${lines.join(',\n')}\n],\n"polledData": {}}\n`;
}

export const linkTo = (id: number): JsonObject => ({ source_dependency: { id } });

export function bytesOf(bytes: string | Buffer): JsonObject {
  return { byte_count: Buffer.byteLength(bytes), bytes: Buffer.from(bytes).toString('base64') };
}

/** The first events of a request that a page of shop.test makes. */
export function started(id: number, url: string, more: JsonObject = {}, annotation = 101845102): EventSketch[] {
  const page = { initiator: 'https://shop.test', network_isolation_key: 'https://shop.test https://shop.test' };
  return [
    [id, '+REQUEST_ALIVE', { url, priority: 'MEDIUM', traffic_annotation: annotation }],
    [id, '+URL_REQUEST_START_JOB', { url, method: 'GET', request_type: 'other', ...page, ...more }],
  ];
}

export const sent = (id: number, ...headers: string[]): EventSketch => [
  id,
  'HTTP_TRANSACTION_SEND_REQUEST_HEADERS',
  { headers },
];
export const answered = (id: number, status: number, ...headers: string[]): EventSketch => [
  id,
  'HTTP_TRANSACTION_READ_RESPONSE_HEADERS',
  { headers: [`HTTP/1.1 ${status} Text`, ...headers] },
];
export const ended = (id: number, net_error?: number): EventSketch => [id, '-REQUEST_ALIVE', { net_error }];
export const read = (id: number, text: string): EventSketch => [
  id,
  'URL_REQUEST_JOB_FILTERED_BYTES_READ',
  bytesOf(text),
];

function headerLines(side: JsonObject, type: string): string[] {
  const lines = objectsOf(side.headers).map(({ name, value }) => `${textOf(name)}: ${textOf(value)}`);
  return type ? [...lines, `Content-Type: ${type}`] : lines;
}

const bytesOfText = (text: Json | undefined, isBase64: boolean): Buffer =>
  Buffer.from(textOf(text), isBase64 ? 'base64' : 'utf8');

function eventsOfMessage({ type, opcode, data }: JsonObject, id: number, socket: number): EventSketch[] {
  const payload = bytesOfText(data, opcode === 2);
  const head = Buffer.from([0x80 | Number(opcode), 126, payload.length >> 8, payload.length]);
  return [
    [socket, `SSL_SOCKET_BYTES_${type === 'send' ? 'SENT' : 'RECEIVED'}`, bytesOf(Buffer.concat([head, payload]))],
    [id, `WEBSOCKET_${type === 'send' ? 'SENT' : 'RECV'}_FRAME_HEADER`, { opcode }],
  ];
}

/** The events of a HAR entry that is sent over HTTP/1.1 and TLS. */
export function eventsOfEntry(entry: JsonObject, id: number): (EventSketch | number)[] {
  const [request, response] = [objectOf(entry.request), objectOf(entry.response)];
  const [post, content] = [objectOf(request.postData), objectOf(response.content)];
  const [socket, payload] = [FIRST_OTHER + id, bytesOfText(post.text, post.encoding === 'base64')];
  const headers = headerLines(request, textOf(post.mimeType));
  const received = bytesOfText(content.text, content.encoding === 'base64');
  return [
    ...started(id, entry._webSocketMessages ? textOf(request.url).replace(/^http/, 'ws') : textOf(request.url), {
      method: request.method,
    }),
    [socket, '-TCP_CONNECT'],
    [socket, 'SSL_CERTIFICATES_RECEIVED', { certificates: [CERTIFICATE] }],
    [socket, '-SSL_CONNECT', { version: 'TLS 1.3' }],
    [id, 'HTTP_STREAM_REQUEST_BOUND_TO_JOB', linkTo(socket)],
    [id, '-UPLOAD_DATA_STREAM_INIT', { total_size: payload.length }],
    [id, 'HTTP_TRANSACTION_SEND_REQUEST_HEADERS', { headers }],
    [
      socket,
      'SSL_SOCKET_BYTES_SENT',
      bytesOf(Buffer.concat([Buffer.from(['POST / HTTP/1.1', ...headers, '\r\n'].join('\r\n')), payload])),
    ],
    10,
    [
      id,
      'HTTP_TRANSACTION_READ_RESPONSE_HEADERS',
      { headers: [`HTTP/1.1 ${textOf(response.status)}`, ...headerLines(response, textOf(content.mimeType))] },
    ],
    [socket, 'SSL_SOCKET_BYTES_RECEIVED', bytesOf(entry._webSocketMessages ? 'HTTP/1.1 101\r\n\r\n' : received)],
    [id, 'URL_REQUEST_JOB_FILTERED_BYTES_READ', bytesOf(received.subarray(0, 7))],
    [id, 'URL_REQUEST_JOB_FILTERED_BYTES_READ', bytesOf(received.subarray(7))],
    [id, '-REQUEST_ALIVE'],
    ...objectsOf(entry._webSocketMessages).flatMap((message) => eventsOfMessage(message, id, socket)),
  ];
}

/** Writes HAR entries as a NetLog with raw bytes. */
export function netLogOf(entries: readonly JsonObject[]): string {
  return netLog(entries.flatMap((entry, at) => eventsOfEntry(entry, at + 1)));
}
