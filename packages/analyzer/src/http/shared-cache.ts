// Decides whether a response came from a cache that many clients share, such as a CDN or a caching proxy.

const STATUS_HEADER = /cache(?:-status|-lookup)?$|^x-cached$/;

export interface SharedCacheHit {
  /** The header that shows the hit, with its value. */
  readonly header: string;
  /** The milliseconds that the response had been in the cache, if the cache says so. */
  readonly age?: number;
}

/** `received` holds the response headers, keyed by lower-case name. */
export function sharedCacheHit(received: ReadonlyMap<string, string>): SharedCacheHit | undefined {
  const age = received.has('age') ? Number(received.get('age')) * 1000 : undefined;
  if (age !== undefined && age > 0) return { header: `Age: ${age / 1000}`, age };
  // Varnish lists two ids for a hit: that of this request, and that of the request that filled the cache.
  const ids = received.get('x-varnish');
  if (ids && /^\d+ \d+$/.test(ids)) return { header: `X-Varnish: ${ids}`, age };
  for (const [name, value] of received)
    if (name.includes('cache') && STATUS_HEADER.test(name) && /(?:^|[\W_])(?:hit|stale)(?![a-z-])/i.test(value))
      return { header: `${name}: ${value}`, age };
  return undefined;
}
