// Classifies entries for the diagnosis rules.
import { addressOf, siteOf } from '../http/address.ts';
import { type Call, onceForEach, originOf } from './diagnosis-entry.ts';
import { SEVERITIES, type Severity } from '../diagnosis/finding.ts';

const TRACKING =
  /(?:^|[\W_])(?:analytics?|metrics|telemetry|collect|track(?:ing|er)?|beacon|pixel|stats?|rum|events?|logs?|ads?|adserver|doubleclick|tagmanager|envelope)(?:$|[\W_])/i;
const POLLING = /long.?poll|\bpoll(?:ing)?\b|socket\.io|sockjs|signalr|cometd/i;
/** Ordinary resources have these names too, so they count only for a request that was held open. */
const STREAMING = /subscri|stream|listen|watch|events|updates|changes|notifications|[?&](?:wait|timeout)=/i;
const HELD_OPEN_MS = 10_000;

export function isSafe({ method }: Call): boolean {
  return method === 'GET' || method === 'HEAD' || method === 'OPTIONS';
}

/** Returns whether the request changes nothing, because it has a safe method or is a GraphQL query. */
export function onlyReads(call: Call): boolean {
  return isSafe(call) || /"query"\s*:\s*"\s*(?:query\b|\{)/.test(call.payload);
}

export function isPreflight(call: Call): boolean {
  return (
    call.method === 'OPTIONS' &&
    (call.sent.has('access-control-request-method') || call.traits.resourceType === 'preflight')
  );
}

export function isNavigation({ sent, traits }: Call): boolean {
  const destination = sent.get('sec-fetch-dest');
  return destination
    ? destination === 'document'
    : traits.resourceType === 'document' || Boolean(sent.get('accept')?.startsWith('text/html'));
}

/**
 * Returns whether a script or program made this request to an API. If the file has no resource type and the response is
 * not JSON, only `Sec-Fetch-Dest` shows this.
 */
export function isApiCall(call: Call): boolean {
  const type = call.traits.resourceType;
  const isUntyped = type === 'other' || type === 'document';
  return (
    (type === 'fetch' || type === 'xhr' || (isUntyped && call.sent.get('sec-fetch-dest') === 'empty')) &&
    !isPreflight(call)
  );
}

export function isStatic({ method, traits }: Call): boolean {
  return method === 'GET' && /^(?:script|stylesheet|image|font)$/.test(traits.resourceType);
}

/** Returns whether the request is for analytics or advertising, so that its outcome does not affect the page. */
export const isTracking: (call: Call) => boolean = onceForEach((call) => {
  const { resourceType, thirdParty, path } = call.traits;
  if (/^(?:ping|beacon|csp)/.test(resourceType)) return true;
  if (!thirdParty) return false;
  // An application's own API may be on another site and have paths such as `/events` or `/stats`.
  const isOwnApi = call.sent.has('authorization') || (call.method === 'GET' && isApiCall(call));
  return TRACKING.test(call.host) || (!isOwnApi && TRACKING.test(path));
});

/**
 * Returns whether the request stays open by design, as a stream or a long poll does. Its duration is then not latency.
 */
export const isLongLived: (call: Call) => boolean = onceForEach(
  ({ traits, mimeType, url, start, end }) =>
    traits.websocket ||
    /^(?:eventsource|media)$/.test(traits.resourceType) ||
    mimeType === 'text/event-stream' ||
    POLLING.test(traits.path) ||
    (end - start >= HELD_OPEN_MS && STREAMING.test(url)),
);

export function isRateLimited({ status, received, message }: Call): boolean {
  if (status < 400 || status === 429) return status === 429;
  const remaining = received.get('x-ratelimit-remaining') ?? received.get('ratelimit-remaining');
  return (
    (status === 403 && (remaining === '0' || received.has('retry-after'))) ||
    (status === 503 && remaining === '0') ||
    ([400, 403, 420, 503].includes(status) &&
      /rate.?limit|too many requests|quota exceeded|throttl|slow.?down/i.test(message ?? ''))
  );
}

/** Playwright marks no cache hit, but gives one no bytes on the wire. */
export function isCached({ traits, entry, status }: Call): boolean {
  return traits.fromCache || (status === 200 && entry.transferSize === 0 && Boolean(entry.size));
}

export function wasCancelled(error: string | null): boolean {
  return error !== null && /abort|cancel/i.test(error) && !/CONNECTION_ABORTED|ECONNABORTED/i.test(error);
}

export function isCancelled({ entry }: Call): boolean {
  return wasCancelled(entry.error);
}

export function isLoopback(host: string): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(host);
}

export function isPlainText({ traits, host }: Call): boolean {
  return (traits.scheme === 'http' || traits.scheme === 'ws') && !isLoopback(host);
}

/** Returns the origin of the page that made the request. */
export function callerOf({ sent }: Call): string | undefined {
  return originOf(sent.get('origin')) ?? originOf(sent.get('referer'));
}

export function isCrossOrigin(call: Call): boolean {
  const caller = callerOf(call);
  return caller !== undefined && caller !== originOf(call.url);
}

export function isCrossSite(call: Call): boolean {
  const [stated, caller] = [call.sent.get('sec-fetch-site'), callerOf(call)];
  return stated ? stated === 'cross-site' : caller !== undefined && siteOf(addressOf(caller).host) !== call.site;
}

/**
 * Returns the severity of a failed request. A missing image is less severe, because the page still works. `isMild`
 * lowers the result by one level.
 */
export function gravityOf(call: Call, isMild = false): Severity {
  const { resourceType, path, thirdParty } = call.traits;
  const isDecoration =
    /^(?:image|font|media|manifest)$/.test(resourceType) || /\.(?:png|jpe?g|gif|webp|svg|woff2?)$/i.test(path);
  const steps = isTracking(call)
    ? 2
    : Number(isDecoration || (thirdParty && resourceType === 'other' && !isApiCall(call)));
  return SEVERITIES[steps + Number(isMild)] ?? 'info';
}
