// Builds mitmproxy flow files for tests.
import { type JsonObject, objectOf, objectsOf, textOf } from '../../base/json.ts';
import { sentBytes } from '../file/testing.ts';

export type Sketch = null | undefined | boolean | number | string | Buffer | Sketch[] | FlowSketch;
export interface FlowSketch {
  [key: string]: Sketch;
}

/** The time at which a flow starts, in seconds. */
export const START: number = Date.UTC(2026, 2, 2, 10) / 1000;

/** `textType` is `,` for the files of Python 2, in which text and bytes are the same. */
export function tnetstring(value: Sketch, textType = ';'): Buffer {
  const framed = (data: Buffer | string, type: string): Buffer =>
    Buffer.concat([`${Buffer.byteLength(data)}:`, data, type].map((part) => Buffer.from(part)));
  const joined = (items: Sketch[]): Buffer => Buffer.concat(items.map((item) => tnetstring(item, textType)));
  if (value === null || value === undefined) return framed('', '~');
  if (typeof value === 'boolean') return framed(String(value), '!');
  if (typeof value === 'number') return framed(String(value), Number.isInteger(value) ? '#' : '^');
  if (typeof value === 'string') return framed(value, textType);
  if (Buffer.isBuffer(value)) return framed(value, ',');
  if (Array.isArray(value)) return framed(joined(value), ']');
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return framed(joined(fields.flat(1)), '}');
}

/** Makes a flow in format 21. `request` and `response` are merged into the usual ones. */
export function flow(request: FlowSketch = {}, response: FlowSketch | null = {}, fields: FlowSketch = {}): FlowSketch {
  const side = { http_version: 'HTTP/1.1', headers: [], content: '', trailers: null };
  const target = { method: 'GET', scheme: 'https', host: 'api.shop.test', port: 443, path: '/ping', authority: '' };
  const answer = { status_code: 200, reason: 'OK', timestamp_start: START + 0.5, timestamp_end: START + 0.75 };
  return {
    version: 21,
    type: 'http',
    websocket: null,
    request: { ...side, ...target, timestamp_start: START, timestamp_end: START + 0.25, ...request },
    response: response && { ...side, ...answer, ...response },
    ...fields,
  };
}

export function flowFile(...flows: Sketch[]): Buffer {
  return Buffer.concat(flows.map((each) => tnetstring(each)));
}

/** Makes the flow that mitmproxy would record for a HAR entry. */
export function flowOfEntry(entry: JsonObject, fields: FlowSketch = {}): FlowSketch {
  const [request, response] = [objectOf(entry.request), objectOf(entry.response)];
  const [, scheme, host, path] = /^(\w+):\/\/([^/]+)(.*)/s.exec(textOf(request.url)) ?? [];
  const sideOf = (side: JsonObject, content: JsonObject): FlowSketch => ({
    headers: [...objectsOf(side.headers), { name: 'Content-Type', value: content.mimeType }].map(({ name, value }) => [
      textOf(name),
      textOf(value),
    ]),
    content: sentBytes(content.text, content.encoding === 'base64'),
  });
  const messages = objectsOf(entry._webSocketMessages).map(({ opcode, type, data }) => [
    Number(opcode),
    type === 'send',
    sentBytes(data, opcode === 2),
    START + 1,
  ]);
  return flow(
    { method: textOf(request.method), scheme, host, path, ...sideOf(request, objectOf(request.postData)) },
    { status_code: Number(response.status), ...sideOf(response, objectOf(response.content)) },
    {
      error: { msg: textOf(response._error) },
      comment: textOf(entry.comment),
      websocket: messages.length > 0 ? { messages } : null,
      ...fields,
    },
  );
}
