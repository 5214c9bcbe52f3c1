// What a comparison needs to know of one run: the outcome of every request, and headers and shapes from a sample.
import { requestCookies, responseCookies } from '../cookies.ts';
import type { BodySummary } from '../deleted-bodies.ts';
import { Call, withoutQuery } from '../diagnosis/call.ts';
import { isTracking, wasCancelled } from '../diagnosis/kinds.ts';
import { templateOf } from '../endpoints/template.ts';
import type { Body, Entry, SideName } from '../entry.ts';
import { type Json, objectOf, textOf } from '../json.ts';
import { addSample, emptyShape, parseSample, type Room, type Shape } from '../shape/shape.ts';
import { clip } from '../summary/clip.ts';
import type { Row } from '../traits.ts';
import { byTime, isSuccess } from './change.ts';
import { POLICY_HEADERS } from './headers.ts';
import type { Outline } from './outline.ts';

/** Twice as many are kept where the later ones fail, so that a run of many addresses cannot hide its failures. */
const MAX_GROUPS = 20_000;
/** Of each address, this many successes and failures are read whole, and after them ever fewer. */
export const FIRST_SAMPLES = 30;
const MAX_SAMPLES = 20_000;
/** Parsed JSON takes several times the memory of its text. */
export const MAX_SAMPLE_LENGTH = 8 * 2 ** 20;
/** Of a run with more requests, only `THINNED_EXCHANGES` are kept one by one, and the rest are counted. */
export const MAX_EXCHANGES = 100_000;
const THINNED_EXCHANGES = 40_000;
const MAX_NOTED_URLS = 10_000;
const MAX_PLACES = 300_000;
const MAX_NAMES = 100;
const NAMING = /(?:id|slug|name|login|handle|key|code|sku|ref|reference)"\s*:\s*"([^"]{1,100})"/gi;
/** A record names itself near its start. */
const NAMED_WITHIN = 1000;
/** Chromium's exports may be sanitized, and so may a file that does not say what wrote it. */
const KEEPS_CREDENTIALS = /^(?!.*(?:webinspector|chrom|edge|saniti))./i;
export const CODE_FILE: RegExp = /\.(?:m?js|css)$/;
const OF_EXTENSION = /^[\w-]+-extension:/;
const AUTHORITY = /^[^/?#]*\/\/(?:[^/?#]*@)?([^/?#]{0,110})/;

export interface Sample {
  readonly sent: readonly string[];
  readonly cookies: readonly string[];
  /** The response's CORS, caching and security headers. */
  readonly policy: ReadonlyMap<string, string>;
  /** The attributes of each cookie that it set. */
  readonly setCookies: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** Of a body that is there: `JSON`, or else its media type. */
  readonly format: string | undefined;
}

export type Moment = Pick<Entry, 'index' | 'startedAt'>;

export interface Exchange extends Pick<Entry, 'index' | 'url' | 'status' | 'startedAt' | 'duration'> {
  /** As in `500` or `net::ERR_FAILED`. */
  readonly failure: string | undefined;
  /** Its response body was deleted and no summary was kept, so its shape and any error in it are unknown. */
  readonly isBodyLost: boolean;
  /** Cancelled, or still open at the end, so that it says nothing about its endpoint. */
  readonly isUnfinished: boolean;
  readonly isCached: boolean;
  /** Without queueing and connecting, which depend on what else was going on. */
  readonly latency: number | null;
  readonly size: number | null;
  /** Itself, and the later ones with its address and outcome that were only counted. */
  calls: number;
  /** The last of those in time. */
  until?: Moment;
  sample?: Sample;
}

/** The requests with one method, host, port, templated path and operation. */
export interface Group {
  readonly method: string;
  readonly authority: string;
  readonly template: string;
  readonly operation: string | undefined;
  readonly resourceType: string;
  readonly exchanges: Exchange[];
  /** Of the successful samples. */
  readonly shapes: Record<SideName, Shape>;
  /** The segments of its path that an answer gave as a record's id or name. */
  readonly echoed: Set<string>;
  isTracking: boolean;
  /** A request body that may have named an operation was deleted, and no summary was kept. */
  isOperationLost: boolean;
  hasDeletedBodies: boolean;
  failures: number;
  calls: number;
  /** For each outcome, the last exchange that was kept. */
  readonly latest: Map<string, Exchange>;
}

function exchangeOf(outline: Outline): Exchange {
  const { index, status, error, startedAt, duration, size } = outline;
  const isUnfinished = outline.pending || (status < 400 && wasCancelled(error));
  // Playwright marks no cache hit, but gives one no bytes on the wire.
  const isCached = outline.fromCache || status === 304 || (outline.transferSize === 0 && Boolean(size));
  const failure = status >= 400 ? String(status) : clip(error ?? 'no response', 60);
  const errorInBody = outline.errorInBody ?? outline.summary?.error;
  const hiddenFailure = errorInBody && `${status} with ${errorInBody}`;
  return {
    index,
    url: clip(outline.url, 300),
    status,
    startedAt,
    duration,
    failure: isUnfinished ? undefined : outline.failed ? failure : hiddenFailure,
    isBodyLost: outline.responseState === 'deleted' && !outline.summary,
    calls: 1,
    isUnfinished,
    isCached,
    latency: duration === null || isCached || outline.isStream ? null : Math.max(0, duration - outline.setup),
    size: status === 304 || status === 206 || outline.isStream || (isCached && size === 0) ? null : size,
  };
}

const isPowerOfTwo = (count: number): boolean => (count & (count - 1)) === 0;
const namesOf = (names: Iterable<string>): string[] => [...names].slice(0, MAX_NAMES).map((name) => clip(name, 100));

export class Profile {
  readonly groups: Map<string, Group> = new Map();
  /** Requests in no group, because there were too many different addresses to keep. */
  ungrouped = 0;
  /** Requests whose headers and bodies were not read. */
  unsampled = 0;
  /** Whether a credential that was sent would be in the file. Chrome's sanitized export has none. */
  showsCredentials = false;
  /** One request in so many is kept. */
  readonly stride: number;
  #samples = 0;
  /** A later success at one of these is kept, since it shows that the failure passed. */
  readonly #failedUrls = new Set<string>();
  /** Each of these is kept once, since the sizes of chunks are added up. */
  readonly #codeFiles = new Set<string>();
  readonly #room: Room = { places: MAX_PLACES, withVariants: true };

  /** `total` is the number of requests that will come. Those in `needed` are kept however many there are. */
  constructor(
    total = 0,
    private readonly needed: ReadonlySet<number> = new Set(),
  ) {
    this.stride = total > MAX_EXCHANGES ? Math.ceil(total / THINNED_EXCHANGES) : 1;
  }

  /** Takes the `log` of the file, which says what wrote it. */
  describe(log: Json | undefined): void {
    this.showsCredentials ||= KEEPS_CREDENTIALS.test(textOf(objectOf(objectOf(log).creator).name));
  }

  /** Takes requests in order of index. For one that is to be read whole, it gives the function that does. */
  add(outline: Outline): ((row: Row) => void) | undefined {
    if (outline.host === '' && !outline.url.startsWith('/')) return undefined;
    if (OF_EXTENSION.test(outline.url)) return undefined;
    const exchange = exchangeOf(outline);
    const hasFailed = outline.failed || exchange.failure !== undefined;
    const group = this.#groupOf(outline, exchange.failure ? 2 * MAX_GROUPS : MAX_GROUPS);
    if (!group) {
      this.ungrouped += 1;
      return undefined;
    }
    group.isOperationLost ||= outline.requestState === 'deleted' && !outline.summary && !outline.operation;
    group.hasDeletedBodies ||= outline.requestState === 'deleted' || outline.responseState === 'deleted';
    group.calls += 1;
    group.failures += Number(hasFailed);
    const nth = hasFailed ? group.failures : group.calls - group.failures;
    const isSample = nth === 1 || (this.#samples < MAX_SAMPLES && (nth <= FIRST_SAMPLES || isPowerOfTwo(nth)));
    if (isSample || !this.#countInLatest(group, exchange)) group.exchanges.push(exchange);
    if (this.stride > 1 && exchange.failure && this.#failedUrls.size < MAX_NOTED_URLS)
      this.#failedUrls.add(exchange.url);
    if (!isSample) {
      this.unsampled += 1;
      return undefined;
    }
    this.#samples += 1;
    const { summary } = outline;
    return (row) => this.#read(group, exchange, row, summary);
  }

  /** Returns false for one that must be kept. */
  #countInLatest(group: Group, exchange: Exchange): boolean {
    if (this.stride === 1) return false;
    const { index, startedAt, url, status, failure, isUnfinished } = exchange;
    const outcome = `${status} ${failure} ${isUnfinished}`;
    const latest = group.latest.get(outcome);
    const isNeeded =
      this.needed.has(index) ||
      (!failure && this.#failedUrls.delete(url)) ||
      (!isUnfinished && isSuccess(exchange) && this.#isNewCodeFile(url));
    if (latest && latest.calls < this.stride && !isNeeded) {
      latest.calls += 1;
      if (byTime(exchange, latest.until ?? latest) > 0) latest.until = { index, startedAt };
      return true;
    }
    group.latest.set(outcome, exchange);
    return false;
  }

  #isNewCodeFile(url: string): boolean {
    const [file, known] = [withoutQuery(url), this.#codeFiles.size];
    return known < MAX_NOTED_URLS && CODE_FILE.test(file) && this.#codeFiles.add(file).size > known;
  }

  #groupOf({ method, url, path, operation, resourceType }: Outline, maxGroups: number): Group | undefined {
    const [authority, template] = [AUTHORITY.exec(url)?.[1]?.toLowerCase() ?? '', templateOf(path)];
    const key = `${method} ${authority}${template} ${operation}`;
    const known = this.groups.get(key);
    if (known || this.groups.size >= maxGroups) return known;
    const shapes = { request: emptyShape(), response: emptyShape() };
    const group = {
      method: clip(method, 20),
      authority,
      template,
      operation,
      resourceType,
      exchanges: [],
      shapes,
      echoed: new Set<string>(),
      isTracking: false,
      isOperationLost: false,
      hasDeletedBodies: false,
      failures: 0,
      calls: 0,
      latest: new Map<string, Exchange>(),
    };
    this.groups.set(key, group);
    return group;
  }

  /** Whether the body was JSON. */
  #addShape(shape: Shape, body: Body): boolean {
    const value = body.state === 'text' ? parseSample(body.text) : undefined;
    if (typeof value !== 'object' || value === null) return false;
    addSample(shape, value, this.#room);
    return true;
  }

  #read(group: Group, exchange: Exchange, row: Row, summary: BodySummary | undefined): void {
    const call = new Call(row);
    const { request, response } = row.entry;
    group.isTracking ||= isTracking(call);
    this.showsCredentials ||=
      call.sent.has('cookie') || call.sent.has('authorization') || call.received.has('set-cookie');
    const isOk = !exchange.failure && !exchange.isUnfinished && call.status >= 200 && call.status < 300;

    let format: string | undefined;
    const isReadable = (body: Body): boolean => body.state === 'text' && body.text.length <= MAX_SAMPLE_LENGTH;
    if (isOk && isReadable(request.body)) this.#addShape(group.shapes.request, request.body);
    if (isOk && isReadable(response.body))
      format = this.#addShape(group.shapes.response, response.body) ? 'JSON' : clip(call.mimeType, 60);
    else if (isOk && response.body.state === 'deleted' && summary) {
      format = summary.format;
      if (summary.skeleton) this.#addShape(group.shapes.response, { state: 'text', text: summary.skeleton });
    }
    if (format === 'JSON' && group.exchanges[0] === exchange) {
      const segments = group.template.split('/');
      for (const [, name] of call.body.slice(0, NAMED_WITHIN).matchAll(NAMING))
        for (const segment of segments) if (segment === name) group.echoed.add(segment);
    }
    exchange.sample = {
      sent: namesOf(call.sent.keys()),
      cookies: namesOf(requestCookies(request.headers).map(({ name }) => name)),
      policy: new Map([...call.received].filter(([name]) => POLICY_HEADERS.has(name))),
      setCookies: new Map(
        responseCookies(response.headers).map(({ name, attributes }) => [clip(name, 100), attributes]),
      ),
      format,
    };
  }
}
