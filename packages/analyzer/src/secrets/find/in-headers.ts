import type { Search } from '../search.ts';
import { looksRandom, UNGUESSABLE_LENGTH } from '../values.ts';
import { claim, claimCookie, claimCookies, claimNamed } from './claim.ts';

const DIGEST_HEADER =
  /^(?:etag|(?:content-|repr-)?digest|content-md5|x-goog-hash|x-[\w-]*(?:sha-?\d+|md5|checksum[\w-]*))$/i;
/** Values that match these patterns cannot contain a nested name or URL, so they need no further search. */
const SIMPLE_CREDENTIAL = /^(?:[a-z]+ )?[\w.~+/-]+=*$/i;
const SIMPLE_COOKIES = /^(?:[\w.-]+=[\w.~+/-]*=*(?:; |$)){1,100}$/;
const HASH = /[\w+/-]{16,}={0,2}/g;

/**
 * Finds secrets in a header's value, which is `search.text`, based on the header's name. The result is that of a
 * `Finder`.
 */
export function findInHeader(search: Search, name: string): boolean {
  const whole = { start: 0, end: search.text.length };
  const rule = search.names.ruleFor(name);
  const isCookie = /^(?:set-)?cookie2?$/i.test(name);
  if (isCookie) claimCookies(search, name, whole);
  else if (rule) claimNamed(search, name, rule, whole);
  else if (/^sec-websocket-protocol$/i.test(name)) {
    // A browser cannot set headers on a WebSocket, so applications pass their token as a subprotocol.
    for (const { 0: item, index } of search.text.matchAll(/[^\s,]+/g)) {
      if (looksRandom(item)) claim(search, { kind: 'token' }, { start: index, end: index + item.length });
    }
  }
  return search.found.length > 0 && (isCookie ? SIMPLE_COOKIES : SIMPLE_CREDENTIAL).test(search.text);
}

/** Finds secrets in the value of a cookie from a HAR's `cookies` list. */
export function findInCookie(search: Search, name: string): boolean {
  claimCookie(search, name, { start: 0, end: search.text.length, escapes: '%' });
  return false;
}

/**
 * Returns whether a header may be a hash of the body. Such a hash could be used to test guesses at a secret in the
 * body.
 */
export function isDigest(name: string, value: string): boolean {
  return value.length >= UNGUESSABLE_LENGTH && DIGEST_HEADER.test(name);
}

export function findDigests(search: Search): boolean {
  for (const { 0: value, index } of search.text.matchAll(HASH)) {
    if (!value.includes('REDACTED_') && looksRandom(value)) {
      search.found.push({ start: index, end: index + value.length, kind: 'digest', value });
    }
  }
  return false;
}
