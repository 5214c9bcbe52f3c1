// Defines what a redirect is, where it leads, and how redirects form a chain.

import { objectOf, textOf } from '../base/json.ts';
import { withoutFragment } from './address.ts';
import { type Entry, headerValue } from './entry.ts';

/** A client follows a redirect within this many milliseconds. */
export const FOLLOW_MS = 10_000;
/** Browsers give up after this many redirects. */
const MAX_HOPS = 20;

/** Returns whether a status asks the client to go to another URL. The api has the same test in SQL. */
export function isRedirectStatus(status: number): boolean {
  return status >= 300 && status < 400 && status !== 304;
}

/** Resolves the Location of a 3xx response against its request's URL. Returns undefined for any other response. */
export function resolveLocation(
  { status, url }: Pick<Entry, 'status' | 'url'>,
  location: string | undefined,
): string | undefined {
  if (!location || status < 300 || status >= 400) return undefined;
  return URL.canParse(location, url) ? new URL(location, url).href : location;
}

/** Returns the absolute URL that an entry redirects to. The HAR's `redirectURL` takes priority over the header. */
export function redirectOf(entry: Entry): string | undefined {
  const recorded = textOf(objectOf(entry.extras?.response).redirectURL);
  return resolveLocation(entry, recorded || headerValue(entry.response.headers, 'location'));
}

/** Returns whether an entry redirects to a URL. Fragments are ignored, because they are never sent. */
export function redirectsTo(entry: Entry, url: string): boolean {
  return withoutFragment(redirectOf(entry) ?? '') === withoutFragment(url);
}

/**
 * Returns the redirects that led to an entry, earliest first. `earlier` holds the redirects that started before the
 * entry, latest first. `wasFollowedBefore` says whether another request for the URL of `next` came between the two.
 */
export async function redirectChainTo(
  entry: Entry,
  earlier: readonly Entry[],
  wasFollowedBefore: (redirect: Entry, next: Entry) => Promise<boolean>,
): Promise<Entry[]> {
  const chain: Entry[] = [];
  for (const redirect of earlier) {
    const next = chain[0] ?? entry;
    if (!redirectsTo(redirect, next.url)) continue;
    // A redirect is followed only once. If another request followed it, `next` is a later, unrelated visit.
    if (chain.length === MAX_HOPS || (await wasFollowedBefore(redirect, next))) break;
    chain.unshift(redirect);
  }
  return chain;
}
