// Decides whether a response came from a cache in the client.

import { type JsonObject, objectOf, textOf } from '../base/json.ts';
import type { Entry } from './entry.ts';

/** Returns whether the exporter marked an entry as a cache hit. This becomes the `fromCache` trait. */
export function isMarkedAsCached(extras: JsonObject): boolean {
  const { _fromDiskCache, _fromCache, fromDiskCache } = objectOf(extras.response);
  return (
    [extras._fromCache, _fromCache, _fromDiskCache, fromDiskCache].some(Boolean) ||
    /cache/i.test(textOf(extras._fetchType))
  );
}

type CacheEvidence = Pick<Entry, 'status' | 'size' | 'transferSize'>;

/** Playwright does not mark cache hits, but it records a body with a transfer size of 0 for them. */
const hasBodyWithoutTransfer = ({ size, transferSize }: CacheEvidence): boolean => transferSize === 0 && Boolean(size);

/** Returns whether the client used its cache without contacting the server. `isMarked` is the `fromCache` trait. */
export function isCacheHit(entry: CacheEvidence, isMarked: boolean): boolean {
  return isMarked || (entry.status === 200 && hasBodyWithoutTransfer(entry));
}

/**
 * Returns whether the body came from the cache, so that the entry's time and size cannot be compared with a download.
 * Unlike `isCacheHit`, this includes a 304 and does not require status 200.
 */
export function hasCachedBody(entry: CacheEvidence, isMarked: boolean): boolean {
  return isMarked || entry.status === 304 || hasBodyWithoutTransfer(entry);
}
