// Converts an entry to HAR 1.2. If a value has to be invented or changed to be valid, `_harken` records that, and
// importing the file restores the original.

import { isoTime, parseInstant } from '../../base/dates.ts';
import { type Json, type JsonObject, objectOf, objectsOf, textOf } from '../../base/json.ts';
import { requestCookies, responseCookies, type SetCookie } from '../../http/cookies.ts';
import {
  type Body,
  byteLength,
  type Entry,
  type Header,
  hasContent,
  headerValue,
  type Message,
  type Side,
} from '../../http/entry.ts';
import { isEventStream } from '../../http/mime.ts';
import { roundNoise } from '../../import/har/normalise/timings.ts';
import { conformed, conformedCache, EPOCH, validUrl } from './conform.ts';

function pairs(headers: readonly Header[]): Json[] {
  return headers.map(({ name, value }) => ({ name, value }));
}

function payload(body: Body, textField: string, encodingField: string): JsonObject {
  if (body.state === 'binary') return { [textField]: body.bytes.toString('base64'), [encodingField]: 'base64' };
  return body.state === 'text' ? { [textField]: body.text } : {};
}

function setCookie({ name, value, attributes }: SetCookie): JsonObject {
  const expires = isoTime(parseInstant(attributes.get('expires'))?.time ?? null) ?? undefined;
  const [path, domain, sameSite] = ['path', 'domain', 'samesite'].map((attribute) => attributes.get(attribute));
  return {
    name,
    value,
    path,
    domain,
    expires,
    httpOnly: attributes.has('httponly'),
    secure: attributes.has('secure'),
    sameSite,
  };
}

function listed(list: Json | undefined): Json[] | undefined {
  if (list === undefined) return undefined;
  return objectsOf(list).map((item) => ({
    ...conformed(item, { path: 'string', domain: 'string', httpOnly: 'boolean', secure: 'boolean' }),
    name: textOf(item.name),
    value: textOf(item.value),
    expires: isoTime(parseInstant(item.expires)?.time ?? null) ?? undefined,
  }));
}

function commonFields(side: Side): JsonObject {
  return {
    httpVersion: side.httpVersion,
    headers: pairs(side.headers),
    headersSize: side.headersSize ?? -1,
    bodySize: side.bodySize ?? -1,
  };
}

function harRequest({ method, url, request }: Entry, extras: JsonObject): JsonObject {
  const query = new URLSearchParams(/^[^?#]*\?([^#]*)/.exec(url)?.[1] ?? '');
  const postData = {
    ...conformed(extras.postData),
    mimeType: request.mimeType ?? '',
    ...payload(request.body, 'text', '_encoding'),
  };
  return {
    method,
    url: validUrl(url),
    ...conformed(extras),
    ...commonFields(request),
    cookies: listed(extras.cookies) ?? pairs(requestCookies(request.headers)),
    queryString: listed(extras.queryString) ?? [...query].map(([name, value]) => ({ name, value })),
    postData: hasContent(request.body) || extras.postData ? postData : undefined,
  };
}

function harResponse({ status, statusText, response, size, transferSize }: Entry, extras: JsonObject): JsonObject {
  return {
    status,
    statusText,
    ...conformed(extras),
    ...commonFields(response),
    cookies: listed(extras.cookies) ?? responseCookies(response.headers).map(setCookie),
    content: {
      ...conformed(extras.content, { compression: 'integer' }),
      size: size ?? 0,
      mimeType: response.mimeType ?? 'x-unknown',
      ...payload(response.body, 'text', 'encoding'),
    },
    redirectURL: textOf(extras.redirectURL) || (headerValue(response.headers, 'location') ?? ''),
    _transferSize: transferSize ?? undefined,
  };
}

function harTimings({ timings }: Entry): JsonObject {
  const { blocked, dns, connect, ssl, send, wait, receive } = timings;
  const withSsl = connect === null ? -1 : roundNoise(connect + (ssl ?? 0));
  return {
    blocked: blocked ?? -1,
    dns: dns ?? -1,
    connect: withSsl,
    ssl: ssl ?? -1,
    send: send ?? 0,
    wait: wait ?? 0,
    receive: receive ?? 0,
  };
}

function harMessage({ direction, time, opcode, eventName, eventId, body }: Message): JsonObject {
  const seconds = time === null ? -1 : time / 1000;
  const written =
    opcode === 2 && body.state === 'text' ? ({ state: 'binary', bytes: Buffer.from(body.text) } as const) : body;
  const data = body.state === 'empty' ? { data: '' } : payload(written, 'data', '_encoding');
  return opcode === null
    ? { time: seconds, eventName, eventId: eventId ?? '', ...data }
    : { type: direction, time: seconds, opcode, ...data };
}

function harMessages({ messages, response, extras }: Entry): JsonObject {
  // A socket's errors are not messages, so the import kept them in `extras`.
  const errors = objectsOf(extras?._webSocketMessages);
  const frames = [...messages.filter(({ opcode }) => opcode !== null).map(harMessage), ...errors];
  // Events without times were parsed from the body. They are not written out, because an import parses them again.
  const areInBody =
    response.body.state === 'text' && isEventStream(response.mimeType) && messages.every(({ time }) => time === null);
  const events = areInBody ? [] : messages.filter(({ opcode }) => opcode === null);
  return {
    ...(frames.length > 0 && { _webSocketMessages: frames }),
    ...(events.length > 0 && { _eventSourceMessages: events.map(harMessage) }),
  };
}

function exportNotesOf(entry: Entry): JsonObject {
  const { send, wait, receive } = entry.timings;
  const required = { startedDateTime: entry.startedAt, time: entry.duration, send, wait, receive };
  const unknown = Object.entries(required).flatMap(([name, value]) => (value === null ? [name] : []));
  const absence = ({ body }: Side): string | undefined =>
    hasContent(body) || body.state === 'empty' ? undefined : body.state;
  const { body } = entry.response;
  return {
    index: entry.index,
    unknown: unknown.length > 0 ? unknown : undefined,
    size: entry.size === null || (hasContent(body) && byteLength(body) !== entry.size) ? entry.size : undefined,
    url: validUrl(entry.url) === entry.url ? undefined : entry.url,
    requestBody: absence(entry.request),
    responseBody: absence(entry.response),
  };
}

/** Converts an entry to a HAR entry. `handles` holds the facts of the handles in it. */
export function toHarEntry(entry: Entry, handles?: JsonObject): JsonObject {
  const { request, response, timings, cache, connection, ...others } = objectOf(entry.extras);
  return {
    pageref: entry.pageRef ?? undefined,
    startedDateTime: isoTime(entry.startedAt) ?? EPOCH,
    time: entry.duration ?? 0,
    request: harRequest(entry, objectOf(request)),
    response: harResponse(entry, objectOf(response)),
    cache: conformedCache(objectOf(cache)),
    timings: { ...harTimings(entry), ...conformed(timings) },
    serverIPAddress: entry.serverAddress ?? undefined,
    connection: textOf(connection) || undefined,
    ...conformed(others),
    ...harMessages(entry),
    _harken: { ...exportNotesOf(entry), handles },
  };
}
