// Wraps an entry with the lookups that diagnosis rules need.

import { clip } from '../base/clip.ts';
import { memoizeLast } from '../base/memoize.ts';
import { operationOf, templateOf } from '../endpoints/template.ts';
import { siteOf, withoutFragment } from '../http/address.ts';
import { cookiesIn } from '../http/cookies.ts';
import { type Body, bodyText, type Entry, type Header, headerValues, type Side } from '../http/entry.ts';
import { failureMessage } from '../http/failure-message.ts';
import { essenceOf } from '../http/mime.ts';
import { resolveLocation } from '../http/redirects.ts';
import type { EntryWithTraits, Traits } from '../http/traits.ts';
import { BLOCKED_COOKIES } from './sign-in/blocked-cookies.ts';

/** Rules read at most this many characters of a body. */
export const BODY_START = 32_768;
const MAX_NAMES = 1000;
const CLOSE_FRAME = 8;
const UNREAD: Body = { state: 'not captured' };

/**
 * Reduces an entry to the parts that a diagnosis reads. The service loads only these parts, so this makes a file and a
 * stored capture give the same findings.
 */
export function trimForDiagnosis({ entry, traits }: EntryWithTraits): EntryWithTraits {
  const start = (side: Side): Side => ({
    ...side,
    body: side.body.state === 'text' ? { state: 'text', text: side.body.text.slice(0, BODY_START) } : UNREAD,
  });
  const messages = entry.messages.filter(({ opcode }) => opcode === CLOSE_FRAME).slice(0, 2);
  const blocked = entry.extras?.[BLOCKED_COOKIES];
  const extras = blocked ? { [BLOCKED_COOKIES]: blocked } : null;
  return {
    traits,
    entry: { ...entry, request: start(entry.request), response: start(entry.response), messages, extras },
  };
}

const lowerNames = new Map<string, string>();

/**
 * Converts a header name to lower case, with a cache. The same few names repeat, and V8 hashes a reused string only
 * once.
 */
function lowerCased(name: string): string {
  let lower = lowerNames.get(name);
  if (lower === undefined) {
    lower = name.toLowerCase();
    if (lowerNames.size < MAX_NAMES && name.length < 100) lowerNames.set(name, lower);
  }
  return lower;
}

function byName(headers: readonly Header[]): Map<string, string> {
  const values = new Map<string, string>();
  for (const { name, value } of headers) {
    const key = lowerCased(name);
    const earlier = values.get(key);
    values.set(key, earlier === undefined ? value : `${earlier}, ${value}`);
  }
  return values;
}

let lastSent: { headers: readonly Header[]; values: ReadonlyMap<string, string> } = { headers: [], values: new Map() };

/**
 * Returns the request headers by name. Consecutive requests often have identical headers, and then they share one map.
 */
function requestHeadersByName(headers: readonly Header[]): ReadonlyMap<string, string> {
  const isSame =
    headers.length === lastSent.headers.length && headers.every((header, at) => header === lastSent.headers[at]);
  if (!isSame) lastSent = { headers, values: byName(headers) };
  return lastSent.values;
}

/** The last Cookie header's result is cached separately, because cookies repeat even when other headers differ. */
const cookiesOnce = memoizeLast(cookiesIn);

/** Caches a function's result for the latest entry, because many rules ask the same question about it in a row. */
export function memoizePerEntry<Answer>(ask: (entry: DiagnosisEntry) => Answer): (entry: DiagnosisEntry) => Answer {
  return memoizeLast(ask);
}

/** An entry as rules and models see it, with its headers indexed and its endpoint and error message worked out. */
export class DiagnosisEntry {
  /** The wrapped entry, reduced to the parts that a diagnosis reads. */
  readonly source: Entry;
  readonly traits: Traits;
  readonly index: number;
  readonly method: string;
  readonly url: string;
  readonly host: string;
  readonly status: number;
  /** The start time in milliseconds since 1970, or 0 if the file has none. */
  readonly start: number;
  readonly end: number;
  /** The request headers, keyed by lower-case name. Repeated headers are joined with commas. */
  readonly sent: ReadonlyMap<string, string>;
  readonly received: ReadonlyMap<string, string>;
  /**
   * The endpoint's name, such as `POST api.shop.test/orders/{id}`, followed by the GraphQL or JSON-RPC operation if
   * there is one.
   */
  readonly endpoint: string;
  readonly message: string | null;
  /** The response's MIME type, without parameters. */
  readonly mimeType: string;
  #site: string | undefined;
  #cookies: readonly Header[] | undefined;

  constructor(item: EntryWithTraits) {
    const { entry, traits } = trimForDiagnosis(item);
    this.source = entry;
    this.traits = traits;
    ({ index: this.index, method: this.method, url: this.url, status: this.status } = entry);
    this.host = traits.host;
    this.start = entry.startedAt ?? 0;
    this.end = this.start + (entry.duration ?? 0);
    this.sent = requestHeadersByName(entry.request.headers);
    this.received = byName(entry.response.headers);
    const operation = operationOf(entry.url, entry.request.mimeType, this.payload);
    this.endpoint = `${clip(entry.method, 20)} ${clip(traits.host, 100)}${templateOf(traits.path)}${operation ? ` ${operation}` : ''}`;
    this.mimeType = essenceOf(entry.response.mimeType);
    this.message = failureMessage(entry);
  }

  get payload(): string {
    return bodyText(this.source.request.body);
  }

  get body(): string {
    return bodyText(this.source.response.body);
  }

  get site(): string {
    this.#site ??= siteOf(this.host);
    return this.#site;
  }

  /** The cookies that the request sent. */
  get cookies(): readonly Header[] {
    this.#cookies ??= this.sent.has('cookie')
      ? cookiesOnce(headerValues(this.source.request.headers, 'cookie').join(';'))
      : [];
    return this.#cookies;
  }

  /** A short name to use in a sentence, such as `GET api.shop.test/orders/7`. */
  get name(): string {
    return clip(`${this.method} ${this.host}${this.traits.path}`, 110);
  }

  get succeeded(): boolean {
    return !this.traits.failed && this.status > 0;
  }

  /**
   * The time of the response. It comes from the Date header if that is far from the recorder's clock, because the
   * server checks tokens against its own clock.
   */
  get serverTime(): number {
    const stated = Date.parse(this.received.get('date') ?? '');
    return Math.abs(stated - this.end) > 30_000 ? stated : this.end;
  }

  /** The request's URL without its fragment, which is the form that redirect targets are compared in. */
  get target(): string {
    return withoutFragment(this.url);
  }

  /** Returns the URL that the response redirects to. The fragment is removed unless `withFragment` is set. */
  location(withFragment = false): string | undefined {
    const url = resolveLocation(this, this.received.get('location'));
    return withFragment ? url : url && withoutFragment(url);
  }

  /** Drops the bodies, so that rules can keep this entry without keeping its bodies in memory. */
  dropBodies(): void {
    this.source.request.body = UNREAD;
    this.source.response.body = UNREAD;
  }
}
