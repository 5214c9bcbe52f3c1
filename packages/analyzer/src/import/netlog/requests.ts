// Follows each request through a NetLog's events, and makes its entries when it ends.
import { tooManyEntries } from '../../base/capture-error.ts';
import { type JsonObject, numberOf, objectOf, textOf } from '../../base/json.ts';
import type { Header } from '../../http/entry.ts';
import type { FormatContext } from '../file/format.ts';
import { CollectedBody, HeldBytes } from './bodies.ts';
import { Connections } from './connections.ts';
import { CookieReasons } from './cookies.ts';
import { type Ending, harEntryOf } from './entry.ts';
import { type Constants, dependencyOf, headersOf, type NetEvent, type ResponseHead } from './events.ts';
import { Hop, type HopStart, SENDS, urlOf } from './hop.ts';
import { messagesOf } from './messages.ts';
import { Pages } from './pages.ts';
import { Recent } from './recent.ts';
import { type Tap, Taps } from './taps.ts';

/** No browser has this many requests open. Beyond it, the oldest is given up as pending. */
const MAX_OPEN = 20_000;
const MAX_RESPONSES = 5000;
const MAX_BLOCKED_COOKIES = 50;
/** The hashes of the traffic annotations that Chrome gives to navigations, to a page's resources and to WebSockets. */
const PAGE_ANNOTATIONS = new Set([63171670, 101845102, 17188928]);
const NO_ORIGIN = 'not an origin';

interface OpenRequest {
  hop?: Hop;
  headers: readonly Header[];
  priority?: string;
  annotation?: number;
  /** The page that this request loads, if it is a navigation. */
  pageRef?: string;
  /** A CORS request outlives its request on the network, and has none if its preflight fails. */
  isInCors?: boolean;
  /** The request that waits for this one, if this is a preflight. */
  waiting?: Hop;
}

export class Requests {
  readonly pages: Pages = new Pages();
  hasLostStarts = false;

  readonly #connections = new Connections();
  readonly #taps = new Taps((session) => this.#connections.of([session]).socket);
  readonly #cookies = new CookieReasons();
  readonly #responses = new Recent<string, ResponseHead>(MAX_RESPONSES);
  readonly #open = new Map<number, OpenRequest>();
  readonly #held: HeldBytes;
  /** In an application that uses Chrome's network stack, such as one with Cronet, no request comes from a page. */
  readonly #isBrowser: boolean;
  #finished: JsonObject[] = [];
  #count = 0;
  #now = 0;

  constructor(
    private readonly constants: Constants,
    private readonly context: FormatContext,
  ) {
    this.#held = new HeldBytes(context.limits);
    this.#isBrowser = /chrom|edge|brave|opera|vivaldi/i.test(textOf(constants.client.name));
  }

  add(event: NetEvent): void {
    this.#now = Math.max(this.#now, event.time);
    if (!event.isOfRequest) {
      this.#connections.add(event);
      this.#taps.add(event);
    } else if (event.phase !== 'begin' || !this.#seeBeginning(event)) this.#seeProgress(event);
  }

  takeFinished(): JsonObject[] {
    const finished = this.#finished;
    this.#finished = [];
    return finished;
  }

  /** Yields the requests that were still open when the log ended. */
  *finish(isComplete: boolean): Generator<JsonObject> {
    for (const request of this.#open.values()) {
      this.#endHop(request, isComplete ? 'log stopped' : 'log cut');
      yield* this.takeFinished();
    }
  }

  /** Returns false if the event does not begin a request or a hop. */
  #seeBeginning(event: NetEvent): boolean {
    const { name, source, params } = event;
    if (name !== 'CORS_REQUEST' && name !== 'REQUEST_ALIVE' && name !== 'URL_REQUEST_START_JOB') return false;
    const request = this.#requestAt(source);
    if (name === 'CORS_REQUEST') {
      request.isInCors = true;
      request.headers = headersOf(objectOf(params.request_headers).headers ?? params.headers);
    }
    request.priority = textOf(params.priority) || request.priority;
    request.annotation = numberOf(params.traffic_annotation) ?? request.annotation;
    // REQUEST_ALIVE has a method only for a request that was already running when the log began.
    const method = textOf(params.method) || textOf(objectOf(params.request_headers).line).split(' ')[0];
    if (!method) return true;
    this.hasLostStarts ||= name === 'REQUEST_ALIVE';
    const earlier = request.hop?.isBlank ? request.hop : undefined;
    if (!earlier) this.#endHop(request, 'ended');
    request.hop = this.#beginHop(request, { ...event, time: earlier?.start.time ?? event.time }, method);
    return true;
  }

  #requestAt(source: number): OpenRequest {
    const known = this.#open.get(source);
    if (known) return known;
    const request: OpenRequest = { headers: [] };
    for (const [oldest, other] of this.#open) {
      if (this.#open.size < MAX_OPEN) break;
      this.#endHop(other, 'log cut');
      this.#open.delete(oldest);
    }
    this.#open.set(source, request);
    return request;
  }

  #beginHop(request: OpenRequest, { name, params, time }: NetEvent, method: string): Hop {
    const [url, frame, initiator] = [urlOf(params.url), textOf(params.request_type), textOf(params.initiator)];
    const site = /^\S*/.exec(textOf(params.network_isolation_key))?.[0] ?? '';
    const isOfPage = frame.endsWith('frame') || PAGE_ANNOTATIONS.has(request.annotation ?? 0);
    const isBrowsersOwn =
      this.#isBrowser &&
      name !== 'CORS_REQUEST' &&
      (/^(?:chrome|edge|devtools)[\w-]*:/.test(site) ||
        (frame !== 'main frame' && /^(?:chrome|edge|devtools)[\w-]*:/.test(initiator)) ||
        (!isOfPage && request.annotation !== undefined && (initiator || NO_ORIGIN) === NO_ORIGIN));
    if (frame === 'main frame') request.pageRef = this.pages.begin(site, url, time, request.pageRef);
    const pageRef = isBrowsersOwn ? undefined : (request.pageRef ?? this.pages.at(site, time));
    const { headers, priority } = request;
    return new Hop({ time, url, method, headers, priority, frame, isBrowsersOwn, pageRef }, this.#held);
  }

  #seeProgress(event: NetEvent): void {
    const { name, source, phase } = event;
    const request = this.#open.get(source);
    if (!request) {
      this.hasLostStarts ||= SENDS.has(name) || name === 'HTTP_TRANSACTION_READ_RESPONSE_HEADERS';
      return;
    }
    if (request.hop) this.#addToHop(request, request.hop, event);
    if (name === 'CORS_PREFLIGHT_URL_REQUEST') this.#requestAt(dependencyOf(event) ?? source).waiting = request.hop;
    if (name === 'CORS_REQUEST') request.isInCors = false;
    const isLast =
      name === 'REQUEST_ALIVE' ||
      name.endsWith('FRAME_HEADER') ||
      (name === 'CORS_REQUEST' && request.annotation === undefined);
    if (!isLast || phase === 'begin' || request.isInCors || request.hop?.isOpenWebSocket) return;
    this.#endHop(request, 'ended');
    this.#open.delete(source);
  }

  #addToHop(request: OpenRequest, hop: Hop, event: NetEvent): void {
    const { name, time } = event;
    const isChallenged = hop.response?.status === 401 || hop.response?.status === 407;
    if (isChallenged && (SENDS.has(name) || name === 'UPLOAD_DATA_STREAM_INIT')) {
      // The browser repeats the request with credentials. Both attempts are requests of their own on the wire.
      const again = new Hop({ ...hop.start, time }, this.#held);
      again.links.push(...hop.links);
      this.#endHop(request, 'ended', hop.response?.time);
      request.hop = again;
      this.#addToHop(request, again, event);
    } else if (SENDS.has(name)) this.#send(hop, event);
    else if (name === 'COOKIE_INCLUSION_STATUS') {
      const blocked = this.#cookies.blockedIn(event);
      if (event.params.operation !== 'send') hop.judgedCookies.add(textOf(event.params.name));
      if (blocked && hop.blockedCookies.length < MAX_BLOCKED_COOKIES) hop.blockedCookies.push(blocked);
    } else {
      hop.add(event);
      if (name !== 'HTTP_TRANSACTION_READ_RESPONSE_HEADERS') return;
      if (hop.response) this.#seeResponse(hop.start, hop.response);
      if (!hop.isWebSocket) this.#taps.end(hop.upload);
    }
  }

  #seeResponse({ method, url }: HopStart, response: ResponseHead): void {
    this.#cookies.seeResponse(response.headers);
    // A cache keeps no cookies.
    const headers = response.headers.filter(({ name }) => name.toLowerCase() !== 'set-cookie');
    if (method === 'GET' && response.status !== 304) this.#responses.set(url, { ...response, headers });
  }

  #send(hop: Hop, event: NetEvent): void {
    hop.send(event);
    this.#release(hop);
    const isHttp2 = hop.sent?.httpVersion === 'HTTP/2';
    const hasFrames = hop.isWebSocket && !isHttp2;
    if (!hop.uploadSize && !hasFrames) return;
    const { socket, tls } = this.#connections.of(hop.links);
    const sources = isHttp2 ? [event.source, ...hop.links] : undefined;
    const tap = (name: string): Tap =>
      this.#taps.begin({
        body: new CollectedBody(this.#held),
        socket,
        sources,
        event: tls || isHttp2 ? `SSL_${name}` : name,
      });
    hop.upload = tap('SOCKET_BYTES_SENT');
    if (hasFrames) hop.download = tap('SOCKET_BYTES_RECEIVED');
  }

  #release(hop: Hop): void {
    for (const tap of [hop.upload, hop.download]) {
      this.#taps.end(tap);
      tap?.body.take();
    }
    hop.upload = hop.download = undefined;
  }

  #endHop(request: OpenRequest, ending: Ending, time = this.#now): void {
    const { hop } = request;
    if (!hop) return;
    request.hop = undefined;
    if (!hop.sent) hop.earlierResponse = this.#responses.get(hop.start.url);
    request.waiting?.learnFromPreflight(hop);
    if (++this.#count > this.context.limits.entries) throw tooManyEntries(this.context.limits.entries);
    const { isStripped } = this.constants;
    const _webSocketMessages = messagesOf(hop, this.context);
    this.#finished.push({
      ...harEntryOf(hop, { ending, time, isStripped, connections: this.#connections }),
      _webSocketMessages,
    });
    this.#release(hop);
  }
}
