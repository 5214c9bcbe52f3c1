// Converts `webRequest` events to entries. Each listener is filtered to one connected tab.

import type { JsonObject } from '@harken/analyzer/recorder';
import { isEventStream } from '@harken/analyzer/recorder';
import { tabs } from '../connection/connected-tabs.ts';
import { noteSent } from '../connection/reports.ts';
import { type Content, type Pairs, type PendingEntry, valueOf } from '../recording/entry.ts';
import { begin, finish, pendingEntries, update, whyLeftOut } from '../recording/pending-entries.ts';
import { originOf } from '../text.ts';
import { waitUntil } from '../timers.ts';

/** How long to wait for the end of a body, which can arrive after the event that says the request has completed. */
const BODY_MS = 5000;
const TYPES: Record<string, string> = {
  main_frame: 'document',
  sub_frame: 'document',
  xmlhttprequest: 'xhr',
  imageset: 'image',
  beacon: 'ping',
  web_manifest: 'manifest',
};

const reading = new WeakSet<PendingEntry>();
/**
 * A request's body is held here until its headers arrive, because the content type decides whether the body may be
 * kept.
 */
const heldBodies = new WeakMap<PendingEntry, Content>();
const removals = new Map<number, (() => void)[]>();

const pairsOf = (headers: chrome.webRequest.HttpHeader[] = []): Pairs =>
  headers.flatMap(({ name, value = '' }) => value.split('\n').map((each): Pairs[number] => [name, each]));

/** Encodes a body as a JSON list of base64 chunks, which the service joins. */
function contentOf(chunks: ArrayBuffer[]): JsonObject {
  const encode = (chunk: ArrayBuffer): string => new Uint8Array(chunk).toBase64();
  return { text: JSON.stringify(chunks.map(encode)), encoding: 'base64' };
}

function requestBodyOf({
  raw,
  formData,
}: NonNullable<chrome.webRequest.OnBeforeRequestDetails['requestBody']>): Content {
  // Firefox provides a form only as parsed fields, not as bytes.
  const fields = Object.entries((formData ?? {}) as Record<string, string[]>);
  if (formData) return { params: fields.flatMap(([name, values]) => values.map((value) => ({ name, value }))) };
  const chunks = raw?.map(({ bytes }) => bytes);
  return chunks?.length && chunks.every((chunk) => chunk !== undefined) ? contentOf(chunks) : 'not captured';
}

/** Copies a response body. Every chunk is passed to the page immediately, whether or not it is recorded. */
function readBody(entry: PendingEntry, requestId: string): void {
  entry.responseBody = 'not captured';
  // Firefox does not give a stream filter the response of a beacon.
  if (entry.fields._resourceType === 'ping' || whyLeftOut(entry, 'response', 0)) return;
  const filter = chrome.webRequest.filterResponseData(requestId);
  const chunks: ArrayBuffer[] = [];
  reading.add(entry);
  entry.size = 0;
  filter.ondata = ({ data }) => {
    filter.write(data);
    chunks.push(data);
    entry.size = (entry.size ?? 0) + data.byteLength;
    const refusal = entry.isEnded ? 'not captured' : whyLeftOut(entry, 'response', entry.size);
    // Update the body after each chunk, because a stream may still be open when the recording stops.
    if (!refusal && entry.isStream) entry.responseBody = contentOf(chunks);
    if (!refusal) return;
    Object.assign(entry, { responseBody: refusal, size: undefined });
    reading.delete(entry);
    filter.disconnect();
  };
  filter.onstop = () => {
    filter.close();
    entry.responseBody = chunks.length > 0 ? contentOf(chunks) : undefined;
    reading.delete(entry);
  };
  filter.onerror = () => void reading.delete(entry);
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
  const entry =
    tab &&
    begin(requestId, tab, {
      startedAt: timeStamp,
      method,
      url,
      requestHeaders: [],
      fields,
      isStream: type === 'websocket',
    });
  if (!entry || !requestBody) return;
  heldBodies.set(entry, requestBodyOf(requestBody));
  entry.requestBody = 'not captured';
}

function onSendHeaders({ requestId, url, requestHeaders }: chrome.webRequest.OnSendHeadersDetails): void {
  const [entry, headers] = [pendingEntries[requestId], pairsOf(requestHeaders)];
  noteSent(originOf(url) ?? '', headers);
  if (!entry) return;
  entry.requestHeaders = headers;
  if (valueOf(headers, 'access-control-request-method')) entry.fields._resourceType = 'preflight';
  const body = heldBodies.get(entry);
  if (body) entry.requestBody = whyLeftOut(entry, 'request', Number(valueOf(headers, 'content-length') ?? 0)) ?? body;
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
  const [entry, headers] = [pendingEntries[requestId], pairsOf(responseHeaders)];
  noteSent(
    '',
    headers.filter(([name]) => /^set-cookie$/i.test(name)),
  );
  if (!entry) return;
  const [, version, statusText] = /^(\S+) \d+ ?(.*)/.exec(statusLine) ?? [];
  Object.assign(entry, {
    status: statusCode,
    statusText,
    version,
    responseHeaders: headers,
    address: ip ?? undefined,
  });
  entry.timings = { wait: timeStamp - entry.startedAt };
  entry.isStream ||= isEventStream(valueOf(headers, 'content-type') ?? null);
  if (fromCache) entry.fields._fromCache = 'disk';
  const isRedirect = statusCode >= 300 && statusCode < 400 && valueOf(headers, 'location') !== undefined;
  const hasBody = statusCode >= 200 && statusCode !== 204 && entry.method !== 'HEAD' && !isRedirect;
  if (hasBody && entry.fields._resourceType !== 'preflight' && !reading.has(entry)) readBody(entry, requestId);
  update(entry);
}

function end({
  requestId,
  timeStamp,
  error,
}: {
  requestId: string;
  timeStamp: number;
  error?: string;
}): PendingEntry | undefined {
  const entry = pendingEntries[requestId];
  if (!entry) return undefined;
  entry.duration = Math.max(timeStamp - entry.startedAt, 0);
  // An aborted event stream is not an error, because that is how a page closes one.
  if (!(entry.isStream && error === 'NS_BINDING_ABORTED')) entry.error = error;
  const { wait } = entry.timings ?? {};
  if (wait !== undefined) entry.timings = { wait, receive: Math.max(entry.duration - wait, 0) };
  return entry;
}

function onEnd(details: Parameters<typeof end>[0]): void {
  const entry = end(details);
  if (entry) void waitUntil(BODY_MS, () => !reading.has(entry)).then(() => finish(details.requestId));
}

/**
 * Starts recording a tab's requests. `beforePage` is awaited before each new page in the tab receives its first byte.
 */
export function watchRequests(tabId: number, beforePage: (tabId: number, url: string) => Promise<void>): void {
  const filter = { urls: ['<all_urls>'], tabId };
  const onHeaders = (
    details: chrome.webRequest.OnHeadersReceivedDetails,
  ): Promise<chrome.webRequest.BlockingResponse> | undefined => {
    onHeadersReceived(details);
    return details.type === 'main_frame' ? beforePage(tabId, details.url).then(() => ({})) : undefined;
  };
  const onRedirect = (details: chrome.webRequest.OnBeforeRedirectDetails): void => {
    const entry = end(details);
    // Internal redirects, such as upgrades to HTTPS, have no response, so record them as a 307.
    if (entry && !entry.status)
      Object.assign(entry, { status: 307, responseHeaders: [['Location', details.redirectUrl]] });
    finish(details.requestId);
  };
  // Create separate functions for each tab, because Firefox keeps only one filter per listener function.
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
