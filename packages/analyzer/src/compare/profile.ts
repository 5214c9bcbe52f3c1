// A profile holds what a comparison needs from one run: the outcome of every entry, and the headers and body shapes of
// a sample.

import { clip } from '../base/clip.ts';
import type { Json } from '../base/json.ts';
import { templateOf } from '../endpoints/template.ts';
import { withoutQuery } from '../http/address.ts';
import { hasCachedBody } from '../http/cache.ts';
import { requestCookies, responseCookies } from '../http/cookies.ts';
import type { BodySummary } from '../http/deleted-bodies.ts';
import type { Body, Entry, SideName } from '../http/entry.ts';
import { wasCancelled } from '../http/failure-message.ts';
import { creatorMaySanitize, hasSensitiveHeader } from '../http/sanitized-export.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { failedOnlyInGrpc } from '../http/traits.ts';
import { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { isTracking } from '../models/entry-kinds.ts';
import { addSample, emptyShape, parseSample, type Shape, type ShapeBudget } from '../models/shape/shape.ts';
import { byTime, isSuccess } from './change.ts';
import { POLICY_HEADERS } from './headers.ts';
import type { EntryOverview } from './overview.ts';

/**
 * The limit on groups. Failed entries may open groups up to twice this limit, so that a run with many addresses cannot
 * hide its failures.
 */
const MAX_GROUPS = 20_000;
/**
 * For each address, this many successes and this many failures are read in full. After that, only every 32nd, 64th,
 * 128th and so on is.
 */
export const FIRST_SAMPLES = 30;
const MAX_SAMPLES = 20_000;
/** A longer body is not sampled, because parsed JSON takes several times the memory of its text. */
export const MAX_SAMPLE_LENGTH = 8 * 2 ** 20;
/**
 * If a run has more entries than this, only about `THINNED_ENTRIES` are kept individually, and the rest are just
 * counted.
 */
export const MAX_COMPARED_ENTRIES = 100_000;
const THINNED_ENTRIES = 40_000;
const MAX_NOTED_URLS = 10_000;
const MAX_PLACES = 300_000;
const MAX_NAMES = 100;
const NAMING = /(?:id|slug|name|login|handle|key|code|sku|ref|reference)"\s*:\s*"([^"]{1,100})"/gi;
/** Only this many characters are searched for a record's id or name, which is usually near its start. */
const NAMED_WITHIN = 1000;
export const CODE_FILE: RegExp = /\.(?:m?js|css)$/;
const OF_EXTENSION = /^[\w-]+-extension:/;
const AUTHORITY = /^[^/?#]*\/\/(?:[^/?#]*@)?([^/?#]{0,110})/;

/** The header names, cookie names and body format of an entry that was read in full. */
export interface Sample {
  readonly sent: readonly string[];
  readonly cookies: readonly string[];
  /** The response's CORS, caching and security headers. */
  readonly policy: ReadonlyMap<string, string>;
  /** The attributes of each cookie that the response set, keyed by cookie name. */
  readonly setCookies: ReadonlyMap<string, ReadonlyMap<string, string>>;
  /** `JSON`, or else the response's media type. It is undefined if the body is not available. */
  readonly format: string | undefined;
}

export type EntryTime = Pick<Entry, 'index' | 'startedAt'>;

/** What a profile keeps of one entry. Only sampled entries have a `sample`. */
export interface ComparedEntry extends Pick<Entry, 'index' | 'url' | 'status' | 'startedAt' | 'duration'> {
  /** How the request failed, such as `500` or `net::ERR_FAILED`. It is undefined for a success. */
  readonly failure: string | undefined;
  /** True if the response body was deleted without a summary, so that its shape and any error in it are unknown. */
  readonly isBodyLost: boolean;
  /** True if the request was cancelled or still open at the end. It then says nothing about its endpoint. */
  readonly isUnfinished: boolean;
  readonly isCached: boolean;
  /** The duration without queueing and connecting, which depend on other traffic. */
  readonly latency: number | null;
  readonly size: number | null;
  /**
   * How many entries this one represents: itself, and later entries with the same address and outcome that were only
   * counted.
   */
  calls: number;
  /** The time of the last entry that this one represents. */
  until?: EntryTime;
  sample?: Sample;
}

/** The entries that share a method, host, port, templated path and operation. */
export interface Group {
  readonly method: string;
  readonly authority: string;
  readonly template: string;
  readonly operation: string | undefined;
  readonly resourceType: string;
  readonly entries: ComparedEntry[];
  /** The body shapes of the successful samples. */
  readonly shapes: Record<SideName, Shape>;
  /** The path segments that a response repeated as a record's id or name. */
  readonly echoed: Set<string>;
  isTracking: boolean;
  /** True if a request body that may have named an operation was deleted without a summary. */
  isOperationLost: boolean;
  hasDeletedBodies: boolean;
  failures: number;
  calls: number;
  /** The last entry that was kept for each outcome. */
  readonly latest: Map<string, ComparedEntry>;
}

function comparedEntryOf(overview: EntryOverview): ComparedEntry {
  const { index, status, error, startedAt, duration, size } = overview;
  const isUnfinished = overview.pending || (status < 400 && wasCancelled(error));
  const isCached = hasCachedBody(overview, overview.fromCache);
  const inTransfer = failedOnlyInGrpc(overview, overview.failed) ? `${status} with a gRPC error` : error;
  const failure = status >= 400 ? String(status) : clip(inTransfer ?? 'no response', 60);
  const errorInBody = overview.errorInBody ?? overview.summary?.error;
  const hiddenFailure = errorInBody && `${status} with ${errorInBody}`;
  return {
    index,
    url: clip(overview.url, 300),
    status,
    startedAt,
    duration,
    failure: isUnfinished ? undefined : overview.failed ? failure : hiddenFailure,
    isBodyLost: overview.responseState === 'deleted' && !overview.summary,
    calls: 1,
    isUnfinished,
    isCached,
    latency: duration === null || isCached || overview.isStream ? null : Math.max(0, duration - overview.setup),
    size: status === 304 || status === 206 || overview.isStream || (isCached && size === 0) ? null : size,
  };
}

const isPowerOfTwo = (count: number): boolean => (count & (count - 1)) === 0;
const namesOf = (names: Iterable<string>): string[] => [...names].slice(0, MAX_NAMES).map((name) => clip(name, 100));

export class Profile {
  readonly groups: Map<string, Group> = new Map();
  /** The number of entries that were left out because the run has too many different addresses. */
  ungrouped = 0;
  /** The number of entries whose headers and bodies were not read. */
  unsampled = 0;
  /** True if the file would contain any credential that was sent. Chrome's sanitized export contains none. */
  showsCredentials = false;
  /** About one in this many entries is kept individually. */
  readonly stride: number;
  #samples = 0;
  /**
   * The URLs that have failed. A later success at one of them is always kept, because it shows that the failure was
   * temporary.
   */
  readonly #failedUrls = new Set<string>();
  /** The scripts and style sheets seen so far. Each is kept at least once, because the sizes of chunks are added up. */
  readonly #codeFiles = new Set<string>();
  readonly #budget: ShapeBudget = { places: MAX_PLACES, withVariants: true };

  /** `total` is the number of entries that will be added. The entries whose indexes are in `needed` are always kept. */
  constructor(
    total = 0,
    private readonly needed: ReadonlySet<number> = new Set(),
  ) {
    this.stride = total > MAX_COMPARED_ENTRIES ? Math.ceil(total / THINNED_ENTRIES) : 1;
  }

  /** Reads the file's `log` to learn whether the program that wrote it keeps credentials. */
  describe(log: Json | undefined): void {
    this.showsCredentials ||= !creatorMaySanitize(log);
  }

  /**
   * Adds an entry. Entries must be added in index order. If the entry is chosen as a sample, returns a function that
   * the caller must call with the full entry.
   */
  add(overview: EntryOverview): ((item: EntryWithTraits) => void) | undefined {
    if (overview.host === '' && !overview.url.startsWith('/')) return undefined;
    if (OF_EXTENSION.test(overview.url)) return undefined;
    const entry = comparedEntryOf(overview);
    const hasFailed = overview.failed || entry.failure !== undefined;
    const group = this.#groupOf(overview, entry.failure ? 2 * MAX_GROUPS : MAX_GROUPS);
    if (!group) {
      this.ungrouped += 1;
      return undefined;
    }
    group.isOperationLost ||= overview.requestState === 'deleted' && !overview.summary && !overview.operation;
    group.hasDeletedBodies ||= overview.requestState === 'deleted' || overview.responseState === 'deleted';
    group.calls += 1;
    group.failures += Number(hasFailed);
    const nth = hasFailed ? group.failures : group.calls - group.failures;
    const isSample = nth === 1 || (this.#samples < MAX_SAMPLES && (nth <= FIRST_SAMPLES || isPowerOfTwo(nth)));
    if (isSample || !this.#countInLatest(group, entry)) group.entries.push(entry);
    if (this.stride > 1 && entry.failure && this.#failedUrls.size < MAX_NOTED_URLS) this.#failedUrls.add(entry.url);
    if (!isSample) {
      this.unsampled += 1;
      return undefined;
    }
    this.#samples += 1;
    const { summary } = overview;
    return (item) => this.#read(group, entry, item, summary);
  }

  /**
   * Counts an entry as part of the last kept entry with the same outcome. Returns false if it must be kept individually
   * instead.
   */
  #countInLatest(group: Group, entry: ComparedEntry): boolean {
    if (this.stride === 1) return false;
    const { index, startedAt, url, status, failure, isUnfinished } = entry;
    const outcome = `${status} ${failure} ${isUnfinished}`;
    const latest = group.latest.get(outcome);
    const isNeeded =
      this.needed.has(index) ||
      (!failure && this.#failedUrls.delete(url)) ||
      (!isUnfinished && isSuccess(entry) && this.#isNewCodeFile(url));
    if (latest && latest.calls < this.stride && !isNeeded) {
      latest.calls += 1;
      if (byTime(entry, latest.until ?? latest) > 0) latest.until = { index, startedAt };
      return true;
    }
    group.latest.set(outcome, entry);
    return false;
  }

  #isNewCodeFile(url: string): boolean {
    const [file, known] = [withoutQuery(url), this.#codeFiles.size];
    return known < MAX_NOTED_URLS && CODE_FILE.test(file) && this.#codeFiles.add(file).size > known;
  }

  #groupOf({ method, url, path, operation, resourceType }: EntryOverview, maxGroups: number): Group | undefined {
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
      entries: [],
      shapes,
      echoed: new Set<string>(),
      isTracking: false,
      isOperationLost: false,
      hasDeletedBodies: false,
      failures: 0,
      calls: 0,
      latest: new Map<string, ComparedEntry>(),
    };
    this.groups.set(key, group);
    return group;
  }

  /** Adds a body to a shape. Returns whether the body was a JSON object or array. */
  #addShape(shape: Shape, body: Body): boolean {
    const value = body.state === 'text' ? parseSample(body.text) : undefined;
    if (typeof value !== 'object' || value === null) return false;
    addSample(shape, value, this.#budget);
    return true;
  }

  #read(group: Group, entry: ComparedEntry, item: EntryWithTraits, summary: BodySummary | undefined): void {
    const details = new DiagnosisEntry(item);
    const { request, response } = item.entry;
    group.isTracking ||= isTracking(details);
    this.showsCredentials ||= hasSensitiveHeader(details.sent, details.received);
    const isOk = !entry.failure && !entry.isUnfinished && details.status >= 200 && details.status < 300;

    let format: string | undefined;
    const isReadable = (body: Body): boolean => body.state === 'text' && body.text.length <= MAX_SAMPLE_LENGTH;
    if (isOk && isReadable(request.body)) this.#addShape(group.shapes.request, request.body);
    if (isOk && isReadable(response.body))
      format = this.#addShape(group.shapes.response, response.body) ? 'JSON' : clip(details.mimeType, 60);
    else if (isOk && response.body.state === 'deleted' && summary) {
      format = summary.format;
      if (summary.skeleton) this.#addShape(group.shapes.response, { state: 'text', text: summary.skeleton });
    }
    if (format === 'JSON' && group.entries[0] === entry) {
      const segments = group.template.split('/');
      for (const [, name] of details.body.slice(0, NAMED_WITHIN).matchAll(NAMING))
        for (const segment of segments) if (segment === name) group.echoed.add(segment);
    }
    entry.sample = {
      sent: namesOf(details.sent.keys()),
      cookies: namesOf(requestCookies(request.headers).map(({ name }) => name)),
      policy: new Map([...details.received].filter(([name]) => POLICY_HEADERS.has(name))),
      setCookies: new Map(
        responseCookies(response.headers).map(({ name, attributes }) => [clip(name, 100), attributes]),
      ),
      format,
    };
  }
}
