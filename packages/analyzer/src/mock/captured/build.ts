// Turns a capture's entries into mock expectations.
import { createHash } from 'node:crypto';
import type { Facts } from '../../base/handles.ts';
import type { JsonObject } from '../../base/json.ts';
import { type Entry, headerValue } from '../../http/entry.ts';
import { type Expectation, expectationOf } from '../expectation.ts';
import { compileMatcher } from '../matcher.ts';
import { MockError } from '../mock-error.ts';
import { HEADER_NAME } from '../response.ts';
import { preflight } from './cors.ts';
import { type Feature, featuresOf, matcherFor } from './features.ts';
import { groupBy, keyOf, type MockedEntry, splitByHost } from './hosts.ts';
import { isBroken, isIncomplete, lacksBody } from './incomplete.ts';
import { type LinkOptions, relinker } from './links.ts';
import { asWholeFile } from './ranges.ts';
import { type ResponseOptions, replyOf } from './replies.ts';

/**
 * Matches the id of an expectation that was built from a capture. The first group is the same for all responses to one
 * matcher.
 */
export const CAPTURED_ID: RegExp = /^(capture-[\da-f]{10})-\d+$/;

export interface CaptureMockOptions extends LinkOptions {
  readonly factsOf: (handle: string) => Facts | undefined;
  /** The origin of the page that will call the mock. */
  readonly origin?: string;
  readonly keepDelays?: boolean;
}

export interface Built {
  readonly expectations: Expectation[];
  readonly mockedRequests: number;
  /** The number of skipped requests for each reason. */
  readonly skipped: Record<string, number>;
  readonly withoutBody: number;
  /** The hosts whose responses are served under their own name, because a busier host received the same requests. */
  readonly hostsApart: string[];
}

/** Captured expectations have a lower priority than those that people write, whose default is 0. */
const BASE_PRIORITY = -1000;
const NEVER_SENT = /abort|cancel|block|cors|mixed.content|csp/i;

function whySkipped(entry: Entry): string | undefined {
  if (entry.status === 101 || /^wss?:/i.test(entry.url)) return 'WebSocket';
  if (!/^https?:\/\//i.test(entry.url) || !URL.canParse(entry.url) || entry.method === 'CONNECT') return 'not HTTP';
  if (
    entry.status === 0 ? entry.pending || NEVER_SENT.test(entry.error ?? '') : entry.status < 200 || entry.status > 999
  )
    return 'unanswered, cancelled or blocked';
  return entry.status === 304 && lacksBody(entry) ? '304 without a body' : undefined;
}

function wholeFileOf({ entry, host }: MockedEntry): MockedEntry[] {
  const whole = asWholeFile(entry);
  return whole ? [{ ...featuresOf(whole), entry: whole, host }] : [];
}

export class CaptureMock {
  readonly #entries: MockedEntry[] = [];
  readonly #skipped: Record<string, number> = {};
  readonly #headerNames = new Set<string>();
  /** The ids of the expectations whose recorded body is missing. */
  readonly #bodiless = new Set<string>();
  #preflights = 0;

  /** Adds a redacted entry. Entries may be added in any order. */
  add(entry: Entry): void {
    const asked = headerValue(entry.request.headers, 'access-control-request-method') && entry.method === 'OPTIONS';
    const names = asked
      ? (headerValue(entry.request.headers, 'access-control-request-headers') ?? '').split(/\s*,\s*/)
      : entry.request.headers.map(({ name }) => name).filter((name) => /^x-/i.test(name));
    for (const name of names)
      if (HEADER_NAME.test(name) && this.#headerNames.size < 100) this.#headerNames.add(name.toLowerCase());
    const why = whySkipped(entry);
    if (asked) this.#preflights += 1;
    else if (why) this.#skip(why, 1);
    else this.#entries.push({ ...featuresOf(entry), entry, host: new URL(entry.url).host });
  }

  build(options: CaptureMockOptions): Built {
    const inOrder = this.#entries.toSorted(
      ({ entry: a }, { entry: b }) => (a.startedAt ?? 0) - (b.startedAt ?? 0) || a.index - b.index,
    );
    const { endpoints, hosts, hostsApart, isApart } = splitByHost([...inOrder, ...inOrder.flatMap(wholeFileOf)]);
    const serving: ResponseOptions = { ...options, relink: relinker(hosts, isApart, options) };
    const expectations = endpoints.flatMap((mocked) => this.#ofEndpoint(mocked, serving));
    const recordedOrigin = inOrder
      .map(({ entry }) => entry.response.headers)
      .find((headers) => headerValue(headers, 'access-control-allow-credentials'));
    const allowing = preflight(
      options.origin ?? headerValue(recordedOrigin ?? [], 'access-control-allow-origin'),
      this.#headerNames,
    );
    return {
      expectations:
        expectations.length > 0
          ? [...expectations, expectationOf({ ...allowing, id: idOf(allowing.httpRequest, 0), priority: -1 })]
          : [],
      mockedRequests: inOrder.length + this.#preflights,
      hostsApart,
      skipped: this.#skipped,
      withoutBody: expectations.filter(({ id }) => this.#bodiless.has(id)).length,
    };
  }

  #skip(why: string, count: number): void {
    if (count > 0) this.#skipped[why] = (this.#skipped[why] ?? 0) + count;
  }

  /**
   * Builds the expectations for one endpoint. A body field is matched only if it distinguishes these requests from each
   * other, so that a test may send different data.
   */
  #ofEndpoint(mocked: MockedEntry[], serving: ResponseOptions): Expectation[] {
    const counts = new Map<string, number>();
    for (const { features } of mocked)
      for (const key of new Set(features.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
    const distinguishing = ({ features }: MockedEntry, withDoubtful: boolean): Feature[] =>
      features.filter(
        (feature) =>
          (withDoubtful || !feature.isDoubtful) &&
          (feature.isAlwaysMatched || counts.get(keyOf(feature)) !== mocked.length),
      );
    const alike = (some: MockedEntry[], withDoubtful: boolean): MockedEntry[][] =>
      groupBy(some, (item) => distinguishing(item, withDoubtful).map(keyOf).sort());
    const played = (same: MockedEntry[], withDoubtful: boolean): Expectation[] =>
      same[0] ? this.#inSequence(same, distinguishing(same[0], withDoubtful), serving) : [];
    return alike(mocked, false).flatMap((same) => {
      // A request that repeats a generated value gets that value's recorded response. A request with a new value gets
      // the responses in recorded order.
      const exact = alike(same, true).filter(
        ([item]) => item && distinguishing(item, true).some(({ isDoubtful }) => isDoubtful),
      );
      const [loose, differs] = [played(same, false), alike(same, true).length > 1];
      return differs && loose.length > 1 ? [...exact.flatMap((each) => played(each, true)), ...loose] : loose;
    });
  }

  /**
   * Builds expectations that replay the responses in order. Each is served as often as it was recorded, and the last
   * one repeats forever.
   */
  #inSequence(mocked: MockedEntry[], features: Feature[], serving: ResponseOptions): Expectation[] {
    const [first] = mocked;
    const httpRequest = first && matcherFor(first, features);
    if (!httpRequest || !isServable(httpRequest)) return (this.#skip('too unusual to match', mocked.length), []);
    const entries = mocked
      .map(({ entry }) => entry)
      .filter((entry, at) => !isBroken(entry) || at === mocked.length - 1);
    // Drop a response with an incomplete body if a complete response with the same status exists. Broken connections
    // are kept.
    const whole = new Set(
      entries.filter((entry) => !isIncomplete(entry) && !isBroken(entry)).map(({ status }) => status),
    );
    const turns: { entry: Entry; reply: ReturnType<typeof replyOf>; key: string; count: number }[] = [];
    for (const entry of entries.filter((each) => isBroken(each) || !isIncomplete(each) || !whole.has(each.status))) {
      const reply = replyOf(entry, serving);
      const { statusCode, body, delay, headers } = reply.httpResponse ?? {};
      const key = JSON.stringify([
        statusCode,
        body,
        delay,
        JSON.stringify(headers ?? {}).match(/"(?:location|set-cookie|content-length|content-range)":\[.*?"\]/g),
      ]);
      const last = turns.at(-1);
      if (last?.key === key) last.count += 1;
      else turns.push({ entry, reply, key, count: 1 });
    }
    const priority =
      BASE_PRIORITY +
      Math.min(
        features.reduce((sum, { value }) => sum + JSON.stringify(value).split(',').length, 0),
        700,
      ) +
      // A match on a host or range header takes priority over any other similarity.
      features.filter(({ place }) => place === 'header').length * 100;
    return turns.map(({ entry, reply, count }, at) => {
      const id = idOf(httpRequest, at);
      if (!isBroken(entry) && lacksBody(entry)) this.#bodiless.add(id);
      return expectationOf({
        id,
        priority,
        httpRequest,
        ...reply,
        times: at < turns.length - 1 ? { remainingTimes: count } : undefined,
      });
    });
  }
}

function idOf(matcher: JsonObject, turn: number): string {
  return `capture-${createHash('sha256').update(JSON.stringify(matcher)).digest('hex').slice(0, 10)}-${turn + 1}`;
}

function isServable(matcher: JsonObject): boolean {
  try {
    return Boolean(compileMatcher(matcher));
  } catch (error) {
    if (error instanceof MockError) return false;
    throw error;
  }
}
