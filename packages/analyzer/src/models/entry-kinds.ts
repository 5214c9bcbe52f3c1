// Classifies entries for the diagnosis rules.
import { addressOf, isLoopback, originOf, siteOf } from '../http/address.ts';
import { isCacheHit } from '../http/cache.ts';
import { wasCancelled } from '../http/failure-message.ts';
import { isLongPoll, isStream } from '../http/streams.ts';
import { type DiagnosisEntry, memoizePerEntry } from './diagnosis-entry.ts';

const TRACKING =
  /(?:^|[\W_])(?:analytics?|metrics|telemetry|collect|track(?:ing|er)?|beacon|pixel|stats?|rum|events?|logs?|ads?|adserver|doubleclick|tagmanager|envelope)(?:$|[\W_])/i;
export function hasSafeMethod({ method }: DiagnosisEntry): boolean {
  return method === 'GET' || method === 'HEAD' || method === 'OPTIONS';
}

/** Returns whether the request changes nothing, because it has a safe method or is a GraphQL query. */
export function onlyReads(entry: DiagnosisEntry): boolean {
  return hasSafeMethod(entry) || /"query"\s*:\s*"\s*(?:query\b|\{)/.test(entry.payload);
}

export function isPreflight(entry: DiagnosisEntry): boolean {
  return (
    entry.method === 'OPTIONS' &&
    (entry.sent.has('access-control-request-method') || entry.traits.resourceType === 'preflight')
  );
}

export function isNavigation({ sent, traits }: DiagnosisEntry): boolean {
  const destination = sent.get('sec-fetch-dest');
  return destination
    ? destination === 'document'
    : traits.resourceType === 'document' || Boolean(sent.get('accept')?.startsWith('text/html'));
}

/**
 * Returns whether a script or program made this request to an API. If the file has no resource type and the response is
 * not JSON, only `Sec-Fetch-Dest` shows this.
 */
export function isApiCall(entry: DiagnosisEntry): boolean {
  const type = entry.traits.resourceType;
  const isUntyped = type === 'other' || type === 'document';
  return (
    (type === 'fetch' || type === 'xhr' || (isUntyped && entry.sent.get('sec-fetch-dest') === 'empty')) &&
    !isPreflight(entry)
  );
}

export function isStatic({ method, traits }: DiagnosisEntry): boolean {
  return method === 'GET' && /^(?:script|stylesheet|image|font)$/.test(traits.resourceType);
}

/** Returns whether the request is for analytics or advertising, so that its outcome does not affect the page. */
export const isTracking: (entry: DiagnosisEntry) => boolean = memoizePerEntry((entry) => {
  const { resourceType, thirdParty, path } = entry.traits;
  if (/^(?:ping|beacon|csp)/.test(resourceType)) return true;
  if (!thirdParty) return false;
  // An application's own API may be on another site and have paths such as `/events` or `/stats`.
  const isOwnApi = entry.sent.has('authorization') || (entry.method === 'GET' && isApiCall(entry));
  return TRACKING.test(entry.host) || (!isOwnApi && TRACKING.test(path));
});

/**
 * Returns whether the request stays open by design, as a stream or a long poll does. Its duration is then not latency.
 */
export const isLongLived: (entry: DiagnosisEntry) => boolean = memoizePerEntry(
  ({ traits, mimeType, url, start, end }) => isStream(traits, mimeType) || isLongPoll(url, traits.path, end - start),
);

export function isRateLimited({ status, received, message }: DiagnosisEntry): boolean {
  if (status < 400 || status === 429) return status === 429;
  const remaining = received.get('x-ratelimit-remaining') ?? received.get('ratelimit-remaining');
  return (
    (status === 403 && (remaining === '0' || received.has('retry-after'))) ||
    (status === 503 && remaining === '0') ||
    ([400, 403, 420, 503].includes(status) &&
      /rate.?limit|too many requests|quota exceeded|throttl|slow.?down/i.test(message ?? ''))
  );
}

export function isCached({ traits, source }: DiagnosisEntry): boolean {
  return isCacheHit(source, traits.fromCache);
}

export function isCancelled({ source }: DiagnosisEntry): boolean {
  return wasCancelled(source.error);
}

export function isUnencrypted({ traits, host }: DiagnosisEntry): boolean {
  return (traits.scheme === 'http' || traits.scheme === 'ws') && !isLoopback(host);
}

/** Returns the origin of the page that made the request. */
export function callerOf({ sent }: DiagnosisEntry): string | undefined {
  return originOf(sent.get('origin')) ?? originOf(sent.get('referer'));
}

export function isCrossOrigin(entry: DiagnosisEntry): boolean {
  const caller = callerOf(entry);
  return caller !== undefined && caller !== originOf(entry.url);
}

export function isCrossSite(entry: DiagnosisEntry): boolean {
  const [stated, caller] = [entry.sent.get('sec-fetch-site'), callerOf(entry)];
  return stated ? stated === 'cross-site' : caller !== undefined && siteOf(addressOf(caller).host) !== entry.site;
}
