// Writes a request of a NetLog as a HAR entry.
import type { JsonObject } from '../../base/json.ts';
import { withoutQuery } from '../../http/address.ts';
import { BLOCKED_COOKIES } from '../../http/blocked-cookies.ts';
import { BROWSERS_OWN_TYPE, CONNECTION_REPORT } from '../../http/connection-report.ts';
import { type Header, headerValue } from '../../http/entry.ts';
import { isEventStream } from '../../http/mime.ts';
import { errorOf } from './blocked.ts';
import { harFieldsOf } from './bodies.ts';
import type { Connection, Connections } from './connections.ts';
import { withNames } from './cookies.ts';
import type { ResponseHead } from './events.ts';
import type { Hop } from './hop.ts';
import { isoTime } from './pages.ts';
import { reportOf, timingsOf } from './report.ts';

/** A request either ends, or is still open when logging is stopped or the file is cut. */
export type Ending = 'ended' | 'log stopped' | 'log cut';

interface EntryContext {
  readonly ending: Ending;
  readonly time: number;
  readonly isStripped: boolean;
  readonly connections: Connections;
}

/** The status that marks a request as pending in a HAR. */
const PENDING = -1;
const PRIORITIES = new Map(
  Object.entries({ HIGHEST: 'VeryHigh', MEDIUM: 'High', LOW: 'Medium', LOWEST: 'Low', IDLE: 'VeryLow' }),
);
const TYPES_BY_DESTINATION: readonly (readonly [RegExp, string])[] = [
  [/^(?:document|i?frame)$/, 'document'],
  [/^(?:script|\w*worker)$/, 'script'],
  [/^style$/, 'stylesheet'],
  [/^image$/, 'image'],
  [/^font$/, 'font'],
  [/^(?:audio|video|track)$/, 'media'],
  [/^manifest$/, 'manifest'],
  [/^report$/, 'ping'],
  [/^empty$/, 'fetch'],
];

const TYPES_BY_PATH: readonly (readonly [RegExp, string])[] = [
  [/\.m?js$/, 'script'],
  [/\.(?:woff2?|[ot]tf)$/, 'font'],
];

/** Returns undefined if only the response can show the type. */
function resourceTypeOf(
  { start, isWebSocket, response, isInCache }: Hop,
  headers: readonly Header[],
): string | undefined {
  const [accept = '', destination = ''] = [headerValue(headers, 'accept'), headerValue(headers, 'sec-fetch-dest')];
  if (start.isBrowsersOwn) return BROWSERS_OWN_TYPE;
  if (start.frame?.endsWith('frame')) return 'document';
  if (headerValue(headers, 'access-control-request-method')) return 'preflight';
  if (headerValue(headers, 'ping-to')) return 'ping';
  if (isEventStream(accept)) return 'eventsource';
  if (isWebSocket) return 'websocket';
  // Sec-Fetch-Dest is not sent over plain HTTP, and is not logged for a request that was never sent.
  const implied = accept.startsWith('image/') ? 'image' : accept.startsWith('text/css') ? 'style' : '';
  const stated = TYPES_BY_DESTINATION.find(([pattern]) => pattern.test(destination || implied))?.[1];
  if (stated || response || isInCache) return stated;
  return TYPES_BY_PATH.find(([pattern]) => pattern.test(withoutQuery(start.url)))?.[1] ?? 'fetch';
}

/** The log has no status or headers for a cache hit. If it did not see the response arrive, the usual status stands in. */
function cachedHeadOf({ redirectedTo, earlierResponse }: Hop): ResponseHead {
  if (earlierResponse) return earlierResponse;
  const headers = redirectedTo === undefined ? [] : [{ name: 'Location', value: redirectedTo }];
  return { httpVersion: '', status: redirectedTo === undefined ? 200 : 301, statusText: '(from cache)', headers };
}

function requestOf({ start, sent, uploadSize, upload }: Hop, headers: readonly Header[]): JsonObject {
  const taken = upload?.body.take();
  // The bytes are the body only if there are as many as the request said that it would send.
  const fields = harFieldsOf(upload?.body.size === uploadSize ? taken : undefined);
  return {
    method: start.method,
    url: start.url,
    httpVersion: sent?.httpVersion ?? '',
    headers: headers.map((header) => ({ ...header })),
    bodySize: uploadSize ?? (sent ? 0 : -1),
    postData: fields.text === undefined ? undefined : { mimeType: headerValue(headers, 'content-type'), ...fields },
  };
}

function responseOf(hop: Hop, head: ResponseHead | undefined, isOpen: boolean, connection: Connection): JsonObject {
  const { headers = [], status = 0, statusText = '' } = head ?? {};
  const mimeType = headerValue(headers, 'content-type') ?? null;
  const body = hop.body.take();
  // The start of a document would read as a broken one. A stream is never finished, so its start is kept.
  const isUnfinished = isOpen && !isEventStream(mimeType);
  // Chrome does not read the body of a redirect, or of a response that asks for credentials.
  const isUnread = hop.body.size === 0 && Number(headerValue(headers, 'content-length') ?? 0) > 0;
  const bodySize = isUnfinished || isUnread ? -1 : (hop.encodedSize ?? hop.body.size);
  const isFromCache = head !== undefined && !hop.response;
  return {
    status: status || (isOpen ? PENDING : 0),
    statusText,
    httpVersion: hop.sent?.httpVersion === 'HTTP/1.1' ? head?.httpVersion : head && hop.sent?.httpVersion,
    headers: headers.map((header) => ({ ...header })),
    content: {
      size: bodySize < 0 ? -1 : hop.body.size,
      mimeType,
      ...harFieldsOf(isUnfinished ? undefined : body),
    },
    redirectURL: hop.redirectedTo,
    bodySize: isFromCache || status === 304 ? 0 : bodySize,
    _error: errorOf(hop, connection.allowsCredentials),
  };
}

export function harEntryOf(hop: Hop, { ending, time, isStripped, connections }: EntryContext): JsonObject {
  const { start, sent, error, blockedCookies } = hop;
  const connection = connections.of(hop.links);
  const headers = sent?.headers ?? start.headers;
  const isOpen = ending !== 'ended' && !error && !hop.redirectedTo;
  const isFromCache =
    !hop.response && !sent && (hop.redirectedTo !== undefined || (hop.isInCache && (!error || hop.body.size > 0)));
  // A WebSocket's duration is that of its handshake, as in a HAR file.
  const end = Math.max(hop.isWebSocket ? (hop.response?.time ?? time) : time, start.time);
  const hasDuration = !isOpen || !hop.response || hop.isOpenWebSocket;
  return {
    startedDateTime: isoTime(start.time),
    time: hasDuration ? end - start.time : -1,
    pageref: start.pageRef,
    request: requestOf(hop, headers),
    response: responseOf(
      hop,
      isFromCache ? cachedHeadOf(hop) : hop.response,
      isOpen && !hop.isOpenWebSocket,
      connection,
    ),
    timings: { ...timingsOf(hop, connection, end), ...(!hasDuration && { receive: -1 }) },
    // Behind a proxy, the address is the proxy's.
    serverIPAddress: sent && !connection.proxy ? connection.address : undefined,
    _resourceType: resourceTypeOf(hop, headers),
    _priority: PRIORITIES.get(start.priority ?? ''),
    _fromCache: isFromCache ? 'disk' : undefined,
    [BLOCKED_COOKIES]: blockedCookies.length > 0 ? withNames(hop) : undefined,
    [CONNECTION_REPORT]: { ...reportOf(hop, connection, connections), isStripped: isStripped || undefined },
  };
}
