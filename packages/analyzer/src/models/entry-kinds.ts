// Classifies entries for the diagnosis rules.
import { addressOf, isLoopback, originOf, siteOf } from '../http/address.ts';
import { isCacheHit } from '../http/cache.ts';
import { wasCancelled } from '../http/failure-message.ts';
import { isLongPoll, isStream } from '../http/streams.ts';
import { type Call, onceForEach } from './diagnosis-entry.ts';

const TRACKING =
  /(?:^|[\W_])(?:analytics?|metrics|telemetry|collect|track(?:ing|er)?|beacon|pixel|stats?|rum|events?|logs?|ads?|adserver|doubleclick|tagmanager|envelope)(?:$|[\W_])/i;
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
  ({ traits, mimeType, url, start, end }) => isStream(traits, mimeType) || isLongPoll(url, traits.path, end - start),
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

export function isCached({ traits, entry }: Call): boolean {
  return isCacheHit(entry, traits.fromCache);
}

export function isCancelled({ entry }: Call): boolean {
  return wasCancelled(entry.error);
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
