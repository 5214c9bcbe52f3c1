import type { Meaning } from '../message/meaning.ts';

/** The part that a program plays between the page and the application's code. */
export type Role = 'application' | 'web server' | 'proxy' | 'cache' | 'firewall' | 'company proxy';

/** The things that a fix may tell someone to configure. */
export type Setting =
  | 'bodyLimit'
  | 'headerLimit'
  | 'urlLimit'
  | 'responseHeaderLimit'
  | 'timeout'
  | 'idleTimeout'
  | 'scheme'
  | 'host'
  | 'prefix'
  | 'trustedOrigins'
  | 'allowedHosts'
  | 'upgrade'
  | 'buffering'
  | 'sticky'
  | 'healthCheck'
  | 'rewrite'
  | 'staticFiles'
  | 'mimeTypes'
  | 'cacheBypass'
  | 'rateLimit'
  | 'authorization'
  | 'exclusion'
  | 'debugOutput';

/**
 * What Harken knows about one product. It makes a finding more exact, but no rule depends on it: an unknown product
 * gets the same cause, with a fix in general words.
 */
export interface Product {
  readonly name: string;
  readonly role: Role;
  /** Matches a page that the product wrote itself. It is tested on the start of the body and on the visible text. */
  readonly page?: RegExp;
  /** Matches the title of the page that a new installation serves. */
  readonly welcome?: RegExp;
  /** Matches a response header that the product sends only when it answers by itself. */
  readonly ownHeader?: RegExp;
  /** Matches a response header that shows that the product is in use. Headers are tested as `name: value` lines. */
  readonly header?: RegExp;
  /** Matches a URL or the start of a page that shows that the product is in use. */
  readonly content?: RegExp;
  /** What a status means when the product itself sends it, if that differs from the usual meaning. */
  readonly statuses?: Readonly<Record<number, Meaning>>;
  /** The product's own words for each setting. Each completes a sentence such as "In nginx, see …". */
  readonly settings?: Readonly<Partial<Record<Setting, string>>>;
}
