// Turns the debugger's network events into exchanges.
import type { JsonObject } from '@harken/analyzer/recorder';
import type { Protocol } from 'devtools-protocol';
import type { Tab } from '../background/connected.ts';
import { remembered } from '../background/memory.ts';
import { noteSent } from '../background/reports.ts';
import { until, within } from '../plain.ts';
import { type Content, type Exchange, valueOf } from '../recording/entry.ts';
import { begin, exchanges, finish, update, whyLeftOut } from '../recording/exchanges.ts';
import { recordingOf } from '../recording/recordings.ts';
import { type Listeners, type Session, send } from './protocol.ts';
import { addWireInfo, answer, failureOf, pairsOf, type RequestInfo, type ResponseInfo, timingsOf } from './response.ts';

/** What crossed the wire is told by another process, before or after the rest. */
const WIRE_INFO_MS = 500;
const BODY_MS = 10_000;
const FORGET_MS = 30_000;

/** A request and its redirects, which share an id. */
interface Flight {
  readonly requests: RequestInfo[];
  readonly responses: ResponseInfo[];
  readonly seenAt: number;
  /** The place of the present hop in those lists. A hop that a cache answered has none. */
  slot: number;
  began: number;
  timing?: Protocol.Network.ResourceTiming;
  hasWireInfo?: boolean;
}

const flights: Record<string, Flight> = remembered('flights', {});
let tidiedAt = Date.now();

function flightOf(id: string, tab: Tab): Flight | undefined {
  if (Date.now() - tidiedAt > FORGET_MS) {
    for (const [key, { seenAt }] of Object.entries(flights))
      if (!exchanges[key] && seenAt < tidiedAt) delete flights[key];
    tidiedAt = Date.now();
  }
  if (recordingOf(tab)) flights[id] ??= { requests: [], responses: [], seenAt: Date.now(), slot: 0, began: 0 };
  return flights[id];
}

function end(exchange: Exchange, { began, timing }: Flight, timestamp: number): void {
  exchange.duration = Math.round(Math.max(timestamp - began, 0) * 1e6) / 1000;
  if (timing && exchange.fields._fromCache !== 'memory') exchange.timings = timingsOf(timing, began, timestamp);
}

async function readRequestBody(
  exchange: Exchange,
  request: Protocol.Network.Request,
  requestId: string,
  session: Session,
): Promise<Content> {
  const parts = request.postDataEntries?.map(({ bytes }) => bytes);
  const bytes = parts?.every((part) => part !== undefined) ? parts.map((part) => atob(part)).join('') : undefined;
  const refusal = whyLeftOut(exchange, 'request', bytes?.length ?? 0);
  if (refusal) return refusal;
  if (bytes !== undefined) return { text: btoa(bytes), encoding: 'base64' };
  const { postData, base64Encoded } = await send(session, 'Network.getRequestPostData', { requestId });
  return (
    whyLeftOut(exchange, 'request', postData.length) ?? {
      text: postData,
      encoding: base64Encoded ? 'base64' : undefined,
    }
  );
}

async function readResponseBody(exchange: Exchange, requestId: string, session: Session): Promise<Content> {
  const refusal = whyLeftOut(exchange, 'response', exchange.size ?? 0);
  if (refusal) return refusal;
  const { body, base64Encoded } = await send(session, 'Network.getResponseBody', { requestId });
  const size = base64Encoded ? body.length * 0.75 - 2 : body.length;
  return whyLeftOut(exchange, 'response', size) ?? { text: body, encoding: base64Encoded ? 'base64' : undefined };
}

const requestBodies = new WeakMap<Exchange, Promise<unknown>>();

/** `key` is the exchange's, which for a hop that was redirected is no longer the request's id. */
async function settle(
  key: string,
  exchange: Exchange,
  { requests, responses, slot, hasWireInfo }: Flight,
  isLast: boolean,
): Promise<void> {
  if (hasWireInfo) await until(WIRE_INFO_MS, () => requests.length > slot && responses.length > slot);
  // After an authentication challenge the same hop is sent again.
  const at = isLast ? Math.max(slot, requests.length - 1) : slot;
  if (hasWireInfo !== false) addWireInfo(exchange, requests[at], responses[at]);
  await requestBodies.get(exchange);
  finish(key);
}

async function land(
  requestId: string,
  timestamp: number,
  complete: (exchange: Exchange, flight: Flight) => Promise<unknown>,
): Promise<void> {
  const [exchange, flight] = [exchanges[requestId], flights[requestId]];
  if (!exchange || !flight || exchange.duration !== undefined) return;
  end(exchange, flight, timestamp);
  await complete(exchange, flight);
  await settle(requestId, exchange, flight, true);
  delete flights[requestId];
}

function redirect(requestId: string, flight: Flight, event: Protocol.Network.RequestWillBeSentEvent): void {
  const exchange = exchanges[requestId];
  const hop = { ...flight, timing: event.redirectResponse?.timing, hasWireInfo: event.redirectHasExtraInfo };
  flight.slot += Number(event.redirectHasExtraInfo && flight.began > 0);
  if (!exchange || !event.redirectResponse) return;
  const key = `${requestId} ${exchange.id}`;
  delete exchanges[requestId];
  exchanges[key] = exchange;
  answer(exchange, event.redirectResponse);
  end(exchange, hop, event.timestamp);
  void settle(key, exchange, hop, false);
}

const isBodiless = ({ method, status = 0, fields }: Exchange): boolean =>
  method === 'HEAD' || status === 204 || fields._resourceType === 'preflight';

export const networkListeners: Listeners = {
  'Network.requestWillBeSent'(event, tab, session) {
    const { requestId, request, type = 'Other', initiator } = event;
    const flight = flightOf(requestId, tab);
    if (!flight || (exchanges[requestId] && !event.redirectResponse)) return;
    if (event.redirectResponse) redirect(requestId, flight, event);
    Object.assign(flight, { began: event.timestamp, timing: undefined, hasWireInfo: undefined });
    const exchange = begin(requestId, tab, {
      startedAt: event.wallTime * 1000,
      method: request.method,
      url: request.url,
      requestHeaders: pairsOf(request.headers),
      fields: {
        _resourceType: initiator.type === 'preflight' ? 'preflight' : type.toLowerCase(),
        _priority: request.initialPriority,
        _initiator: initiator as unknown as JsonObject,
      },
    });
    if (!exchange || !request.hasPostData) return;
    exchange.requestBody = 'not captured';
    const reading = within(BODY_MS, readRequestBody(exchange, request, requestId, session)).catch(() => undefined);
    requestBodies.set(
      exchange,
      reading.then((body) => (exchange.requestBody = body ?? 'not captured')),
    );
  },

  'Network.requestWillBeSentExtraInfo'(event, tab) {
    const headers = pairsOf(event.headers);
    noteSent(valueOf(headers, ':authority') ?? valueOf(headers, 'host') ?? '', headers);
    flightOf(event.requestId, tab)?.requests.push({
      ...event,
      associatedCookies: event.associatedCookies.filter(({ blockedReasons }) => blockedReasons.length > 0),
    });
  },

  'Network.responseReceivedExtraInfo'(event, tab) {
    noteSent(
      '',
      pairsOf(event.headers).filter(([name]) => /^set-cookie$/i.test(name)),
    );
    flightOf(event.requestId, tab)?.responses.push({ ...event, headersText: undefined });
  },

  'Network.requestServedFromCache'({ requestId }) {
    const exchange = exchanges[requestId];
    if (exchange) exchange.fields._fromCache = 'memory';
  },

  'Network.responseReceived'({ requestId, response, hasExtraInfo }) {
    const [exchange, flight] = [exchanges[requestId], flights[requestId]];
    if (!exchange || !flight) return;
    Object.assign(flight, { timing: response.timing, hasWireInfo: hasExtraInfo });
    answer(exchange, response);
    if (hasExtraInfo) addWireInfo(exchange, flight.requests[flight.slot], flight.responses[flight.slot]);
    exchange.isStream = response.mimeType === 'text/event-stream';
    if (!isBodiless(exchange)) exchange.responseBody = 'not captured';
    update(exchange);
  },

  'Network.dataReceived'({ requestId, dataLength }) {
    const exchange = exchanges[requestId];
    if (exchange) exchange.size = (exchange.size ?? 0) + dataLength;
  },

  // The body is asked for at once, since leaving the page discards it.
  'Network.loadingFinished': ({ requestId, timestamp, encodedDataLength }, _tab, session) =>
    land(requestId, timestamp, async (exchange) => {
      exchange.transferSize = encodedDataLength;
      if (isBodiless(exchange)) return;
      const body = await within(BODY_MS, readResponseBody(exchange, requestId, session)).catch(() => undefined);
      exchange.responseBody = body ?? 'not captured';
    }),

  'Network.loadingFailed': (event) =>
    land(event.requestId, event.timestamp, async (exchange, { responses, slot }) => {
      // Closing is how a page ends an event stream.
      if (!(event.canceled && exchange.isStream)) exchange.error = failureOf(event);
      if (!exchange.status) await until(WIRE_INFO_MS / 5, () => responses.length > slot);
    }),
};
