// Copies data from the DevTools protocol's responses into entries.
import type { JsonObject } from '@harken/analyzer/recorder';
import type { Protocol } from 'devtools-protocol';
import { type Pairs, type PendingEntry, valueOf } from '../recording/entry.ts';

const MAX_BLOCKED = 50;

export type RequestInfo = Protocol.Network.RequestWillBeSentExtraInfoEvent;
export type ResponseInfo = Protocol.Network.ResponseReceivedExtraInfoEvent;

/** Converts headers to pairs. The protocol joins the values of a repeated header with line breaks. */
export function pairsOf(headers: Protocol.Network.Headers = {}): Pairs {
  return Object.entries(headers).flatMap(([name, values]) =>
    values.split('\n').map((value): Pairs[number] => [name, value]),
  );
}

export function applyResponse(entry: PendingEntry, response: Protocol.Network.Response): void {
  entry.status = response.status;
  entry.statusText = response.statusText;
  entry.version = response.protocol;
  entry.responseHeaders = pairsOf(response.headers);
  entry.contentType = valueOf(entry.responseHeaders, 'content-type');
  entry.address = response.remoteIPAddress;
  entry.transferSize = response.encodedDataLength;
  if (response.fromDiskCache || response.fromPrefetchCache) entry.fields._fromCache = 'disk';
  if (response.fromServiceWorker) entry.fields._fetchedViaServiceWorker = true;
}

/**
 * Adds the headers as they were on the wire, including cookies. For a response that CORS blocked, this is the only data
 * available.
 */
export function addWireInfo(
  entry: PendingEntry,
  request: RequestInfo | undefined,
  response: ResponseInfo | undefined,
): void {
  if (request) entry.requestHeaders = pairsOf(request.headers);
  if (response) {
    if (entry.status !== response.statusCode) entry.statusText = undefined;
    entry.status = response.statusCode;
    entry.responseHeaders = pairsOf(response.headers);
  }
  const blocked: JsonObject[] = [
    ...(response?.blockedCookies ?? []).map(({ cookieLine, blockedReasons: reasons, cookie }) => ({
      side: 'response',
      name: cookie?.name ?? /^([^=;]*)=/.exec(cookieLine)?.[1] ?? '',
      httpOnly: /;\s*httponly/i.test(cookieLine),
      reasons,
    })),
    ...(request?.associatedCookies ?? []).flatMap(({ cookie: { name, httpOnly }, blockedReasons: reasons }) =>
      reasons.length > 0 ? { side: 'request', name, httpOnly, reasons } : [],
    ),
  ];
  if (blocked.length > 0) entry.fields._blockedByBrowser = blocked.slice(0, MAX_BLOCKED);
}

export function failureOf({ errorText, blockedReason, corsErrorStatus }: Protocol.Network.LoadingFailedEvent): string {
  const cors = corsErrorStatus && `CORS: ${corsErrorStatus.corsError} ${corsErrorStatus.failedParameter}`.trim();
  const reason = cors ?? (blockedReason && blockedReason !== 'other' ? `blocked: ${blockedReason}` : '');
  return errorText && reason ? `${errorText} (${reason})` : errorText || reason;
}

/**
 * Computes the HAR timing phases. `began` and `ended` are in seconds on the browser's monotonic clock, like
 * `requestTime`.
 */
export function timingsOf(
  timing: Protocol.Network.ResourceTiming,
  began: number,
  ended: number,
): Record<string, number> {
  const {
    requestTime,
    dnsStart,
    dnsEnd,
    connectStart,
    connectEnd,
    sslStart,
    sslEnd,
    sendStart,
    sendEnd,
    receiveHeadersEnd,
  } = timing;
  const between = (from: number, to: number): number =>
    from < 0 ? -1 : Math.round(Math.max(to - from, 0) * 1000) / 1000;
  const first = [dnsStart, connectStart, sendStart].find((time) => time >= 0) ?? 0;
  return {
    blocked: between(0, (requestTime - began) * 1000 + first),
    dns: between(dnsStart, dnsEnd),
    // Chrome's connect time includes the DNS lookup, so start after the lookup.
    connect: between(connectStart < 0 ? -1 : Math.max(connectStart, dnsEnd), connectEnd),
    ssl: between(sslStart, sslEnd),
    send: between(sendStart, sendEnd),
    wait: between(sendEnd, receiveHeadersEnd),
    receive: between(receiveHeadersEnd, (ended - requestTime) * 1000),
  };
}
