import { getDomain } from 'tldts';
import { keepingLast } from './keeping-last.ts';

export interface Address {
  readonly scheme: string;
  /** Without the port; empty for `data:`, `blob:` and relative URLs. */
  readonly host: string;
  readonly path: string;
}

// Not `new URL`, which rejects much of what captures hold and rewrites the rest.
const PARTS = /^(?:([a-z][a-z\d+.-]{0,30}):)?(?:\/\/(?:[^/?#]*@)?(\[[^\]/]*\]|[^:/?#]*)[^/?#]*)?([^?#]*)/i;

/** Several steps ask about one entry's URL in turn. */
export const addressOf: (url: string) => Address = keepingLast((url) => {
  const [, scheme = '', host = '', path = ''] = PARTS.exec(url) ?? [];
  return {
    scheme: scheme.toLowerCase(),
    host: host.toLowerCase(),
    path: host === '' && scheme !== '' ? '' : path || '/',
  };
});

/** The registrable domain, as browsers mean "site". */
export function siteOf(host: string): string {
  return getDomain(host, { allowPrivateDomains: true, extractHostname: false }) ?? host;
}

/** A fragment is never sent, and programs differ on whether they record it. */
export const withoutFragment = (url: string): string => url.replace(/#.*/s, '');
