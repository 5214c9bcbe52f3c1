// Collects one request and its response. Chrome logs a chain of redirects as one source, and each is a hop here.
import { clip } from '../../base/clip.ts';
import { type JsonObject, numberOf, sizeOf, textOf } from '../../base/json.ts';
import type { Header } from '../../http/entry.ts';
import { CollectedBody, type HeldBytes } from './bodies.ts';
import {
  bytesIn,
  dependencyOf,
  headersOf,
  type NetEvent,
  netTextOf,
  type ResponseHead,
  reasonOf,
  responseHeadOf,
} from './events.ts';
import type { Tap } from './taps.ts';

const MAX_FRAMES = 100_000;
const MAX_LINKS = 16;
const CLOSE_FRAME = 8;

/** The events in which a request sends its headers, with the HTTP version that each stands for. */
export const SENDS: ReadonlyMap<string, string> = new Map([
  ['HTTP_TRANSACTION_SEND_REQUEST_HEADERS', 'HTTP/1.1'],
  ['HTTP_TRANSACTION_HTTP2_SEND_REQUEST_HEADERS', 'HTTP/2'],
  ['HTTP_TRANSACTION_QUIC_SEND_REQUEST_HEADERS', 'HTTP/3'],
]);

/** What is known of a request before it is sent. */
export interface HopStart {
  readonly time: number;
  readonly url: string;
  readonly method: string;
  /** The headers that the page gave. The headers that were sent replace them. */
  readonly headers: readonly Header[];
  readonly priority?: string;
  /** Chrome's `request_type`, which is `main frame`, `subframe` or `other`. */
  readonly frame?: string;
  readonly isBrowsersOwn?: boolean;
  readonly pageRef?: string;
}

export class Hop {
  sent: { time: number; endTime?: number; httpVersion: string; headers: readonly Header[] } | undefined;
  response: (ResponseHead & { time: number }) | undefined;
  /** The sources that lead to its connection. */
  readonly links: number[] = [];
  readonly body: CollectedBody;
  /** The size of the body on the wire. It is logged only if the body is encoded. */
  encodedSize: number | undefined;
  uploadSize: number | undefined;
  /** The bytes that it sends after its headers and, for a WebSocket, those that it receives. */
  upload: Tap | undefined;
  download: Tap | undefined;
  readonly blockedCookies: JsonObject[] = [];
  readonly frames: { isSent: boolean; opcode: number; time: number }[] = [];
  redirectedTo: string | undefined;
  isInCache = false;
  /** The response that the log last saw for its URL, which is the one that the cache holds. */
  earlierResponse: ResponseHead | undefined;
  /** The names of the response's cookies for which the log has an outcome. */
  readonly judgedCookies: Set<string> = new Set();
  error: string | undefined;
  detail: string | undefined;
  #closeFrames = 0;

  constructor(
    public start: HopStart,
    held: HeldBytes,
  ) {
    this.body = new CollectedBody(held);
  }

  /** True if nothing has happened to it yet. */
  get isBlank(): boolean {
    return !this.sent && !this.response && !this.error && !this.redirectedTo;
  }

  get isWebSocket(): boolean {
    return /^wss?:/.test(this.start.url);
  }

  get isOpenWebSocket(): boolean {
    return this.isWebSocket && this.response !== undefined && !this.error && this.#closeFrames < 2;
  }

  add(event: NetEvent): void {
    const { name, phase, time, params, error } = event;
    switch (name) {
      case 'HTTP_STREAM_JOB_CONTROLLER_BOUND':
      case 'HTTP_STREAM_REQUEST_BOUND_TO_JOB':
      case 'HTTP_STREAM_REQUEST_BOUND_TO_QUIC_SESSION':
        if (this.links.push(dependencyOf(event) ?? event.source) > MAX_LINKS) this.links.shift();
        break;
      case 'UPLOAD_DATA_STREAM_INIT':
        this.uploadSize = params.is_chunked === true ? undefined : (sizeOf(params.total_size) ?? undefined);
        break;
      case 'HTTP_TRANSACTION_SEND_REQUEST':
        if (phase === 'end' && this.sent) this.sent.endTime = time;
        break;
      case 'HTTP_TRANSACTION_READ_RESPONSE_HEADERS':
      case 'IN_MEMORY_CACHE_READ_RESPONSE_HEADERS':
      case 'URL_REQUEST_FAKE_RESPONSE_HEADERS_CREATED':
        this.response = { ...responseHeadOf(event), time };
        break;
      case 'HTTP_CACHE_READ_INFO':
        this.isInCache = !error;
        break;
      case 'URL_REQUEST_JOB_BYTES_READ':
        this.encodedSize = (this.encodedSize ?? 0) + (sizeOf(params.byte_count) ?? 0);
        break;
      case 'URL_REQUEST_JOB_FILTERED_BYTES_READ':
        this.body.add(sizeOf(params.byte_count) ?? 0, bytesIn(event));
        break;
      case 'URL_REQUEST_REDIRECTED':
        this.redirectedTo = urlOf(params.location);
        break;
      case 'WEBSOCKET_SENT_FRAME_HEADER':
      case 'WEBSOCKET_RECV_FRAME_HEADER':
        this.#addFrame(event);
        break;
      default:
        this.#seeFailure(event);
    }
  }

  send({ name, time, params }: NetEvent): void {
    this.sent = { time, httpVersion: SENDS.get(name) ?? '', headers: headersOf(params.headers) };
  }

  /** A request that its preflight stops logs neither its page nor the connection that failed. */
  learnFromPreflight({ start, sent, response, links }: Hop): void {
    const ofPage = sent?.headers.filter(({ name }) => /^(?:origin|referer)$/i.test(name)) ?? [];
    this.start = { ...this.start, pageRef: start.pageRef, headers: [...this.start.headers, ...ofPage] };
    if (!response) this.links.push(...links);
  }

  /** Only the headers of frames are logged with the request. A frame with opcode 0 continues the one before it. */
  #addFrame({ name, time, params }: NetEvent): void {
    const opcode = numberOf(params.opcode);
    if (opcode === CLOSE_FRAME) this.#closeFrames += 1;
    if (opcode && opcode <= CLOSE_FRAME && this.frames.length < MAX_FRAMES)
      this.frames.push({ isSent: name.includes('SENT'), opcode, time });
  }

  #seeFailure({ name, params, error }: NetEvent): void {
    // A WebSocket that opened ends its request with this error.
    if (error === 'net::ERR_WS_UPGRADE') return;
    if (name === 'CANCELLED') this.error ??= error ?? 'net::ERR_ABORTED';
    else if (name === 'CORS_PREFLIGHT_ERROR') this.error ??= textOf(params.error).replace(/^(?!net::)/, 'net::');
    else if (name === 'WEBSOCKET_UPGRADE_FAILURE' || name === 'WEBSOCKET_INVALID_FRAME')
      this.detail = reasonOf(params.message);
    else if (name === 'LOCAL_NETWORK_ACCESS_CHECK' && textOf(params.result).startsWith('blocked'))
      this.detail = `Local network access: ${clip(textOf(params.result), 80)}`;
    else if (error && /^(?:REQUEST_ALIVE|URL_REQUEST_START_JOB|FAILED)$/.test(name)) this.error ??= error;
  }
}

/** Reads a URL. The default mode removes a user name and password from it, and says so after it. */
export function urlOf(written: JsonObject[string]): string {
  return netTextOf(written).replace(/ \(credentials redacted\)$/, '');
}
