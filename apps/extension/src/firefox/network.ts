// Turns `webRequest` events into exchanges. Each listener is for one connected tab, and sees no other.
import type { JsonObject } from '@harken/analyzer/recorder';
import { tabs } from '../background/connected.ts';
import { noteSent } from '../background/reports.ts';
import { originOf, until } from '../plain.ts';
import { type Content, type Exchange, type Pairs, valueOf } from '../recording/entry.ts';
import { begin, exchanges, finish, update, whyLeftOut } from '../recording/exchanges.ts';

/** The last of a body can follow the news that its request has completed. */
const BODY_MS = 5000;
const TYPES: Record<string, string> = {
  main_frame: 'document',
  sub_frame: 'document',
  xmlhttprequest: 'xhr',
  imageset: 'image',
  beacon: 'ping',
  web_manifest: 'manifest',
};

const reading = new WeakSet<Exchange>();
/** A request's body comes before its type, and with that whether it may be kept. */
const heldBodies = new WeakMap<Exchange, Content>();
const removals = new Map<number, (() => void)[]>();

const pairsOf = (headers: chrome.webRequest.HttpHeader[] = []): Pairs =>
  headers.flatMap(({ name, value = '' }) => value.split('\n').map((each): Pairs[number] => [name, each]));

/** In the list of pieces that the service reads as one body. */
function contentOf(chunks: ArrayBuffer[]): JsonObject {
  const encode = (chunk: ArrayBuffer): string => new Uint8Array(chunk).toBase64();
  return { text: JSON.stringify(chunks.map(encode)), encoding: 'base64' };
}

function requestBodyOf({
  raw,
  formData,
}: NonNullable<chrome.webRequest.OnBeforeRequestDetails['requestBody']>): Content {
  // Firefox takes a form apart, and gives no bytes of it.
  const fields = Object.entries((formData ?? {}) as Record<string, string[]>);
  if (formData) return { params: fields.flatMap(([name, values]) => values.map((value) => ({ name, value }))) };
  const chunks = raw?.map(({ bytes }) => bytes);
  return chunks?.length && chunks.every((chunk) => chunk !== undefined) ? contentOf(chunks) : 'not captured';
}

/** Every byte is passed on to the page as it comes, whatever is kept. */
function readBody(exchange: Exchange, requestId: string): void {
  exchange.responseBody = 'not captured';
  // A filter is given none of a beacon's response.
  if (exchange.fields._resourceType === 'ping' || whyLeftOut(exchange, 'response', 0)) return;
  const filter = chrome.webRequest.filterResponseData(requestId);
  const chunks: ArrayBuffer[] = [];
  reading.add(exchange);
  exchange.size = 0;
  filter.ondata = ({ data }) => {
    filter.write(data);
    chunks.push(data);
    exchange.size = (exchange.size ?? 0) + data.byteLength;
    const refusal = exchange.isEnded ? 'not captured' : whyLeftOut(exchange, 'response', exchange.size);
    // A stream may still be open when the recording stops.
    if (!refusal && exchange.isStream) exchange.responseBody = contentOf(chunks);
    if (!refusal) return;
    Object.assign(exchange, { responseBody: refusal, size: undefined });
    reading.delete(exchange);
    filter.disconnect();
  };
  filter.onstop = () => {
    filter.close();
    exchange.responseBody = chunks.length > 0 ? contentOf(chunks) : undefined;
    reading.delete(exchange);
  };
  filter.onerror = () => void reading.delete(exchange);
}

function onBeforeRequest({
  requestId,
  tabId,
  url,
  method,
  type,
  timeStamp,
  originUrl,
  requestBody,
}: chrome.webRequest.OnBeforeRequestDetails): undefined {
  const tab = tabs[tabId];
  const fields = { _resourceType: TYPES[type] ?? type, _initiator: originUrl };
  const exchange =
    tab &&
    begin(requestId, tab, {
      startedAt: timeStamp,
      method,
      url,
      requestHeaders: [],
      fields,
      isStream: type === 'websocket',
    });
  if (!exchange || !requestBody) return;
  heldBodies.set(exchange, requestBodyOf(requestBody));
  exchange.requestBody = 'not captured';
}

function onSendHeaders({ requestId, url, requestHeaders }: chrome.webRequest.OnSendHeadersDetails): void {
  const [exchange, headers] = [exchanges[requestId], pairsOf(requestHeaders)];
  noteSent(originOf(url) ?? '', headers);
  if (!exchange) return;
  exchange.requestHeaders = headers;
  if (valueOf(headers, 'access-control-request-method')) exchange.fields._resourceType = 'preflight';
  const body = heldBodies.get(exchange);
  if (body)
    exchange.requestBody = whyLeftOut(exchange, 'request', Number(valueOf(headers, 'content-length') ?? 0)) ?? body;
}

function onHeadersReceived({
  requestId,
  statusCode,
  statusLine,
  responseHeaders,
  timeStamp,
  ip,
  fromCache,
}: chrome.webRequest.OnHeadersReceivedDetails): void {
  const [exchange, headers] = [exchanges[requestId], pairsOf(responseHeaders)];
  noteSent(
    '',
    headers.filter(([name]) => /^set-cookie$/i.test(name)),
  );
  if (!exchange) return;
  const [, version, statusText] = /^(\S+) \d+ ?(.*)/.exec(statusLine) ?? [];
  Object.assign(exchange, {
    status: statusCode,
    statusText,
    version,
    responseHeaders: headers,
    address: ip ?? undefined,
  });
  exchange.timings = { wait: timeStamp - exchange.startedAt };
  exchange.isStream ||= /^text\/event-stream/i.test(valueOf(headers, 'content-type') ?? '');
  if (fromCache) exchange.fields._fromCache = 'disk';
  const isRedirect = statusCode >= 300 && statusCode < 400 && valueOf(headers, 'location') !== undefined;
  const hasBody = statusCode >= 200 && statusCode !== 204 && exchange.method !== 'HEAD' && !isRedirect;
  if (hasBody && exchange.fields._resourceType !== 'preflight' && !reading.has(exchange)) readBody(exchange, requestId);
  update(exchange);
}

function end({
  requestId,
  timeStamp,
  error,
}: {
  requestId: string;
  timeStamp: number;
  error?: string;
}): Exchange | undefined {
  const exchange = exchanges[requestId];
  if (!exchange) return undefined;
  exchange.duration = Math.max(timeStamp - exchange.startedAt, 0);
  // Closing is how a page ends an event stream.
  if (!(exchange.isStream && error === 'NS_BINDING_ABORTED')) exchange.error = error;
  const { wait } = exchange.timings ?? {};
  if (wait !== undefined) exchange.timings = { wait, receive: Math.max(exchange.duration - wait, 0) };
  return exchange;
}

function onEnd(details: Parameters<typeof end>[0]): void {
  const exchange = end(details);
  if (exchange) void until(BODY_MS, () => !reading.has(exchange)).then(() => finish(details.requestId));
}

/** `beforePage` is awaited before a new page of the tab gets its first byte. */
export function watchRequests(tabId: number, beforePage: (tabId: number, url: string) => Promise<void>): void {
  const filter = { urls: ['<all_urls>'], tabId };
  const onHeaders = (
    details: chrome.webRequest.OnHeadersReceivedDetails,
  ): Promise<chrome.webRequest.BlockingResponse> | undefined => {
    onHeadersReceived(details);
    return details.type === 'main_frame' ? beforePage(tabId, details.url).then(() => ({})) : undefined;
  };
  const onRedirect = (details: chrome.webRequest.OnBeforeRedirectDetails): void => {
    const exchange = end(details);
    // The browser's own redirects, such as to HTTPS, have no response.
    if (exchange && !exchange.status)
      Object.assign(exchange, { status: 307, responseHeaders: [['Location', details.redirectUrl]] });
    finish(details.requestId);
  };
  // Each is a function of this tab's own, since Firefox keeps one filter for a function.
  const [onBegin, onSend, onDone] = [onBeforeRequest.bind(null), onSendHeaders.bind(null), onEnd.bind(null)];
  chrome.webRequest.onBeforeRequest.addListener(onBegin, filter, ['requestBody', 'blocking']);
  chrome.webRequest.onSendHeaders.addListener(onSend, filter, ['requestHeaders']);
  chrome.webRequest.onHeadersReceived.addListener(onHeaders as () => undefined, filter, [
    'responseHeaders',
    'blocking',
  ]);
  chrome.webRequest.onBeforeRedirect.addListener(onRedirect, filter);
  chrome.webRequest.onCompleted.addListener(onDone, filter);
  chrome.webRequest.onErrorOccurred.addListener(onDone, filter);
  removals.set(tabId, [
    () => chrome.webRequest.onBeforeRequest.removeListener(onBegin),
    () => chrome.webRequest.onSendHeaders.removeListener(onSend),
    () => chrome.webRequest.onHeadersReceived.removeListener(onHeaders as () => undefined),
    () => chrome.webRequest.onBeforeRedirect.removeListener(onRedirect),
    () => chrome.webRequest.onCompleted.removeListener(onDone),
    () => chrome.webRequest.onErrorOccurred.removeListener(onDone),
  ]);
}

export function unwatchRequests(tabId: number): void {
  for (const remove of removals.get(tabId) ?? []) remove();
  removals.delete(tabId);
}
