// Decides whether a response came from a cache that many clients share, such as a CDN or a caching proxy.
import { memoizeLast } from '../base/memoize.ts';

const STATUS_HEADER = /cache(?:-status|-lookup)?$|^x-cached$/;

/** The response headers, keyed by lower-case name. */
type Received = ReadonlyMap<string, string>;

export interface SharedCacheHit {
  /** The header that shows the hit, with its value. */
  readonly header: string;
  /** The milliseconds that the response had been in the cache, if the cache says so. */
  readonly age?: number;
}

/** Returns the names of the headers in which caches say whether they had a hit. Several rules ask in a row. */
const statusHeadersOf = memoizeLast((received: Received) => {
  const names: string[] = [];
  for (const name of received.keys()) if (name.includes('cache') && STATUS_HEADER.test(name)) names.push(name);
  return names;
});

export function sharedCacheHit(received: Received): SharedCacheHit | undefined {
  const age = received.has('age') ? Number(received.get('age')) * 1000 : undefined;
  if (age !== undefined && age > 0) return { header: `Age: ${age / 1000}`, age };
  // Varnish lists two ids for a hit: that of this request, and that of the request that filled the cache.
  const ids = received.get('x-varnish');
  if (ids && /^\d+ \d+$/.test(ids)) return { header: `X-Varnish: ${ids}`, age };
  const name = statusHeadersOf(received).find((each) =>
    /(?:^|[\W_])(?:hit|stale)(?![a-z-])/i.test(received.get(each) ?? ''),
  );
  return name === undefined ? undefined : { header: `${name}: ${received.get(name)}`, age };
}

/** Returns whether a shared cache saw a response, whether it was a hit or a miss. */
export function isHandledByCache(received: Received): boolean {
  return received.has('age') || received.has('x-varnish') || statusHeadersOf(received).length > 0;
}
