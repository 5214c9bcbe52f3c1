// Wraps an entry with the lookups that diagnosis rules need.

import { clip } from '../base/clip.ts';
import { memoizeLast } from '../base/memoize.ts';
import { operationOf, templateOf } from '../endpoints/template.ts';
import { originOf, siteOf, withoutFragment } from '../http/address.ts';
import { type ConnectionReport, connectionReportIn } from '../http/connection-report.ts';
import { cookiesIn } from '../http/cookies.ts';
import { type Body, bodyText, type Entry, type Header, headerValues } from '../http/entry.ts';
import { failureMessage } from '../http/failure-message.ts';
import { essenceOf } from '../http/mime.ts';
import { resolveLocation } from '../http/redirects.ts';
import { type EntryWithTraits, failedOnlyInGrpc, type Traits } from '../http/traits.ts';
import { BODY_START, isPageType, isViaServiceWorker, trimForDiagnosis, UNREAD } from './diagnosis-parts.ts';
import { type Page, readPage } from './journey/page.ts';

const MAX_NAMES = 1000;
/** After the rules have seen an entry, this many characters of a body that may matter later are kept. */
const KEPT_LENGTH = 2000;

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

/** Caches a function's result for as long as the entry is in use. */
export function memoizeForEntry<Answer>(ask: (entry: DiagnosisEntry) => Answer): (entry: DiagnosisEntry) => Answer {
  const answers = new WeakMap<DiagnosisEntry, { answer: Answer }>();
  return (entry) => {
    const known = answers.get(entry) ?? { answer: ask(entry) };
    answers.set(entry, known);
    return known.answer;
  };
}

function shortened(body: Body): Body {
  if (body.state !== 'text' || body.text.length <= KEPT_LENGTH) return body;
  // Joining two strings makes a copy. A plain substring would keep the whole text in memory.
  return { state: 'text', text: ` ${body.text.slice(0, KEPT_LENGTH)}`.slice(1) };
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
  /** The response's MIME type, without parameters. */
  readonly mimeType: string;
  /** True if the file lacks the response body. This stays known after the body has been dropped. */
  readonly wasBodyMissing: boolean;
  /** What a NetLog says about its connection. */
  readonly connection: ConnectionReport | undefined;
  /** The length of the request body, or 0 if only its start was read. */
  readonly #wholeLength: number;
  #site: string | undefined;
  #cookies: readonly Header[] | undefined;
  #origin: string | undefined;
  #message: string | null | undefined;
  /** The parsed page. It is null if the response is no page, or if the page will not be read. */
  #page: Page | null | undefined;

  /** If `readsPage` is false, an HTML response is not parsed. */
  constructor(item: EntryWithTraits, readsPage = true) {
    const { entry, traits } = trimForDiagnosis(item);
    this.source = entry;
    // Rules take `failed` to mean that HTTP failed. They learn of a gRPC status from the journey, as of any error in a body.
    this.traits = failedOnlyInGrpc(entry, traits.failed) ? { ...traits, failed: false } : traits;
    ({ index: this.index, method: this.method, url: this.url, status: this.status } = entry);
    this.host = traits.host;
    this.connection = connectionReportIn(entry.extras);
    this.start = entry.startedAt ?? 0;
    this.end = this.start + (entry.duration ?? 0);
    this.sent = requestHeadersByName(entry.request.headers);
    this.received = byName(entry.response.headers);
    const operation = operationOf(entry.url, entry.request.mimeType, this.payload);
    this.endpoint = `${clip(entry.method, 20)} ${clip(traits.host, 100)}${templateOf(traits.path)}${operation ? ` ${operation}` : ''}`;
    this.#wholeLength = this.payload.length < BODY_START ? this.payload.length : 0;
    this.mimeType = essenceOf(entry.response.mimeType);
    this.wasBodyMissing = entry.response.body.state === 'not captured';
    if (!readsPage || !isPageType(this.mimeType)) this.#page = null;
  }

  /** What the response shows, if it is an HTML page. */
  get page(): Page | undefined {
    if (this.#page === undefined) this.#page = /^\s*(?:[[{]|$)/.test(this.body) ? null : readPage(this.body);
    return this.#page ?? undefined;
  }

  /** The server's own words, if the status is an error. */
  get message(): string | null {
    if (this.status < 400) return null;
    if (this.#message === undefined) this.#message = this.page?.errorText || failureMessage(this.source);
    return this.#message;
  }

  /** The scheme, host and port. A WebSocket has the origin of the HTTP server that it connects to. */
  get origin(): string {
    this.#origin ??= originOf(this.url) ?? '';
    return this.#origin;
  }

  /** The size of the request body in bytes, even if the file does not contain the body. It is 0 if it is unknown. */
  get bodySize(): number {
    return Number(this.sent.get('content-length')) || this.source.request.bodySize || this.#wholeLength;
  }

  get isFromServiceWorker(): boolean {
    return isViaServiceWorker(this.source);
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
    return clip(`${this.method} ${this.host ? this.host + this.traits.path : this.url}`, 110);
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

  /**
   * Drops most of the bodies, so that rules can keep this entry in memory. The start of the request body stays, and so
   * does that of a failed response or a page.
   */
  shortenBodies(hasFailed: boolean): void {
    const { request, response } = this.source;
    // Reading `page` and `message` here computes them while the whole body is still at hand.
    const isTelling = this.page !== undefined || this.message !== null || hasFailed;
    request.body = shortened(request.body);
    if (response.body.state !== 'empty') response.body = isTelling ? shortened(response.body) : UNREAD;
  }
}
