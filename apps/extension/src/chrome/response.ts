// Reads the DevTools protocol's responses.
import type { JsonObject } from '@harken/analyzer/recorder';
import type { Protocol } from 'devtools-protocol';
import { type Pairs, type PendingEntry, valueOf } from '../recording/entry.ts';

const MAX_BLOCKED = 50;

export type RequestInfo = Protocol.Network.RequestWillBeSentExtraInfoEvent;
export type ResponseInfo = Protocol.Network.ResponseReceivedExtraInfoEvent;

/** Repeats come joined by line breaks. */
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

/** What really crossed the wire, with the cookies. For a response that a CORS check withheld, it is all there is. */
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

/** HAR's phases. `began` and `ended` are in seconds by the browser's own clock, as `requestTime` is. */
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
    // Chrome counts the lookup into its connection.
    connect: between(connectStart < 0 ? -1 : Math.max(connectStart, dnsEnd), connectEnd),
    ssl: between(sslStart, sslEnd),
    send: between(sendStart, sendEnd),
    wait: between(sendEnd, receiveHeadersEnd),
    receive: between(receiveHeadersEnd, (ended - requestTime) * 1000),
  };
}
