// Builds Fiddler archives for tests.
import { encodeXML } from 'entities';
import { zipSync } from 'fflate';
import { type JsonObject, objectOf, objectsOf, textOf } from '../../base/json.ts';
import { sentBytes } from '../file/testing.ts';

type Content = string | Buffer;

/** A session's files. The usual file is used for one that is not given, and null leaves it out. */
export interface SessionSketch {
  request?: Content | null;
  response?: Content | null;
  metadata?: Content | null;
  frames?: Content;
}

export function wire(lines: readonly string[], body: Content = ''): Buffer {
  return Buffer.concat([Buffer.from(`${lines.join('\r\n')}\r\n\r\n`), Buffer.from(body)]);
}

export function metadata(bits = 1, flags: Record<string, string> = {}, timers: Record<string, string> = {}): string {
  const times = { ClientBeginRequest: '2026-03-02T11:00:00.0000000+01:00', ...timers };
  const attributes = Object.entries(times).map(([name, value]) => `${name}="${value}"`);
  const listed = Object.entries(flags).map(([name, value]) => `<SessionFlag N="${name}" V="${encodeXML(value)}" />`);
  return `\ufeff<?xml version="1.0" encoding="utf-8"?>\r\n<Session SID="1" BitFlags="${bits.toString(16)}"><SessionTimers ${attributes.join(' ')} /><SessionFlags>${listed.join('')}</SessionFlags></Session>`;
}

/** Makes one record of a `_w.txt` file. `first` is the frame's first byte. A client's frame is masked. */
export function frame(side: 'Request' | 'Response', first: number, content: Content): Buffer {
  const payload = Buffer.from(content);
  const mask = side === 'Request' ? [0x12, 0x34, 0x56, 0x78] : [];
  const size = payload.length;
  const [short = 0, ...long] =
    size < 126 ? [size] : size < 2 ** 16 ? [126, size >> 8, size] : [127, 0, 0, 0, 0, 0, size >> 16, size >> 8, size];
  const head = Buffer.from([first, short | (mask.length > 0 ? 0x80 : 0), ...long, ...mask]);
  const bytes = Buffer.concat([head, payload.map((byte, at) => byte ^ (mask[at % 4] ?? 0))]);
  const lines = [`${side}-Length: ${bytes.length}`, 'ID: 1', 'BitFlags: 0', 'DoneRead: 2026-03-02T10:00:01.0000000Z'];
  return Buffer.concat([wire(lines, bytes), Buffer.from('\r\n')]);
}

export const framesFile = (...records: Buffer[]): Buffer => Buffer.concat([Buffer.from('\r\n'), ...records]);

export function sazFiles(...sessions: SessionSketch[]): Record<string, Buffer> {
  const files = sessions.flatMap((session, at) => {
    const {
      request = wire([`GET https://api.shop.test/${at + 1} HTTP/1.1`]),
      response = wire(['HTTP/1.1 200 OK'], 'pong'),
      metadata: xml = metadata(),
    } = session;
    return Object.entries({ 'c.txt': request, 's.txt': response, 'm.xml': xml, 'w.txt': session.frames }).flatMap(
      ([suffix, content]) =>
        content === null || content === undefined ? [] : [[`raw/${at + 1}_${suffix}`, Buffer.from(content)]],
    );
  });
  return Object.fromEntries(files) as Record<string, Buffer>;
}

export const saz = (...sessions: SessionSketch[]): Buffer => Buffer.from(zipSync(sazFiles(...sessions)));

/** Makes the session that Fiddler would record for a HAR entry. Each body is sent in chunks of seven bytes. */
export function sessionOfEntry(entry: JsonObject, flags: Record<string, string> = {}): SessionSketch {
  const [request, response] = [objectOf(entry.request), objectOf(entry.response)];
  function message(line: string, side: JsonObject, content: JsonObject): Buffer {
    const headers = objectsOf(side.headers).map(({ name, value }) => `${textOf(name)}: ${textOf(value)}`);
    const body = sentBytes(content.text, content.encoding === 'base64').toString('latin1');
    const chunks = body.replace(/.{1,7}/gs, (chunk) => `${chunk.length}\r\n${chunk}\r\n`);
    const framing = [`Content-Type: ${textOf(content.mimeType)}`, 'Transfer-Encoding: chunked'];
    return wire([line, ...headers, ...framing], Buffer.from(`${chunks}0\r\n\r\n`, 'latin1'));
  }
  const frames = objectsOf(entry._webSocketMessages).map(({ opcode, type, data }) =>
    frame(type === 'send' ? 'Request' : 'Response', 0x80 | Number(opcode), sentBytes(data, opcode === 2)),
  );
  return {
    request: message(`${textOf(request.method)} ${textOf(request.url)} HTTP/1.1`, request, objectOf(request.postData)),
    response: response._error
      ? wire(['HTTP/1.1 502 Fiddler - Connection Failed'], `[Fiddler] ${textOf(response._error)}`)
      : message(`HTTP/1.1 ${textOf(response.status)} Fine`, response, objectOf(response.content)),
    metadata: metadata(1, { 'ui-comments': textOf(entry.comment), ...flags }),
    frames: frames.length > 0 ? framesFile(...frames) : undefined,
  };
}
