// Converts the debugger's network events to entries.
import type { JsonObject } from '@harken/analyzer/recorder';
import type { Protocol } from 'devtools-protocol';
import type { Tab } from '../connection/connected-tabs.ts';
import { noteSent } from '../connection/reports.ts';
import { persisted } from '../connection/session-storage.ts';
import { type Content, type PendingEntry, valueOf } from '../recording/entry.ts';
import { begin, finish, pendingEntries, update, whyLeftOut } from '../recording/pending-entries.ts';
import { recordingOf } from '../recording/recordings.ts';
import { waitUntil, withTimeout } from '../timers.ts';
import { type Listeners, type Session, send } from './protocol.ts';
import {
  addWireInfo,
  applyResponse,
  failureOf,
  pairsOf,
  type RequestInfo,
  type ResponseInfo,
  timingsOf,
} from './response.ts';

/**
 * How long to wait for the ExtraInfo events, which have the headers as sent on the wire. They come from another
 * process, before or after the other events.
 */
const WIRE_INFO_MS = 500;
const BODY_MS = 10_000;
const FORGET_MS = 30_000;

/** A request and its redirects, which all have the same request id. */
interface RedirectChain {
  readonly requests: RequestInfo[];
  readonly responses: ResponseInfo[];
  readonly seenAt: number;
  /**
   * The index of the current hop in `requests` and `responses`. A hop that was served from a cache has no item there.
   */
  slot: number;
  began: number;
  timing?: Protocol.Network.ResourceTiming;
  hasWireInfo?: boolean;
}

const chains: Record<string, RedirectChain> = persisted('flights', {});
let prunedAt = Date.now();

function chainOf(id: string, tab: Tab): RedirectChain | undefined {
  if (Date.now() - prunedAt > FORGET_MS) {
    for (const [key, { seenAt }] of Object.entries(chains))
      if (!pendingEntries[key] && seenAt < prunedAt) delete chains[key];
    prunedAt = Date.now();
  }
  if (recordingOf(tab)) chains[id] ??= { requests: [], responses: [], seenAt: Date.now(), slot: 0, began: 0 };
  return chains[id];
}

function end(entry: PendingEntry, { began, timing }: RedirectChain, timestamp: number): void {
  entry.duration = Math.round(Math.max(timestamp - began, 0) * 1e6) / 1000;
  if (timing && entry.fields._fromCache !== 'memory') entry.timings = timingsOf(timing, began, timestamp);
}

async function readRequestBody(
  entry: PendingEntry,
  request: Protocol.Network.Request,
  requestId: string,
  session: Session,
): Promise<Content> {
  const parts = request.postDataEntries?.map(({ bytes }) => bytes);
  const bytes = parts?.every((part) => part !== undefined) ? parts.map((part) => atob(part)).join('') : undefined;
  const refusal = whyLeftOut(entry, 'request', bytes?.length ?? 0);
  if (refusal) return refusal;
  if (bytes !== undefined) return { text: btoa(bytes), encoding: 'base64' };
  const { postData, base64Encoded } = await send(session, 'Network.getRequestPostData', { requestId });
  return (
    whyLeftOut(entry, 'request', postData.length) ?? {
      text: postData,
      encoding: base64Encoded ? 'base64' : undefined,
    }
  );
}

async function readResponseBody(entry: PendingEntry, requestId: string, session: Session): Promise<Content> {
  const refusal = whyLeftOut(entry, 'response', entry.size ?? 0);
  if (refusal) return refusal;
  const { body, base64Encoded } = await send(session, 'Network.getResponseBody', { requestId });
  const size = base64Encoded ? body.length * 0.75 - 2 : body.length;
  return whyLeftOut(entry, 'response', size) ?? { text: body, encoding: base64Encoded ? 'base64' : undefined };
}

const requestBodies = new WeakMap<PendingEntry, Promise<unknown>>();

/**
 * Adds the wire headers to a hop and finishes its entry. `key` is the entry's key, which differs from the request id
 * after a redirect.
 */
async function finishHop(
  key: string,
  entry: PendingEntry,
  { requests, responses, slot, hasWireInfo }: RedirectChain,
  isLast: boolean,
): Promise<void> {
  if (hasWireInfo) await waitUntil(WIRE_INFO_MS, () => requests.length > slot && responses.length > slot);
  // Use the latest headers, because the same hop is sent again after an authentication challenge.
  const at = isLast ? Math.max(slot, requests.length - 1) : slot;
  if (hasWireInfo !== false) addWireInfo(entry, requests[at], responses[at]);
  await requestBodies.get(entry);
  finish(key);
}

async function completeRequest(
  requestId: string,
  timestamp: number,
  complete: (entry: PendingEntry, chain: RedirectChain) => Promise<unknown>,
): Promise<void> {
  const [entry, chain] = [pendingEntries[requestId], chains[requestId]];
  if (!entry || !chain || entry.duration !== undefined) return;
  end(entry, chain, timestamp);
  await complete(entry, chain);
  await finishHop(requestId, entry, chain, true);
  delete chains[requestId];
}

function redirect(requestId: string, chain: RedirectChain, event: Protocol.Network.RequestWillBeSentEvent): void {
  const entry = pendingEntries[requestId];
  const hop = { ...chain, timing: event.redirectResponse?.timing, hasWireInfo: event.redirectHasExtraInfo };
  chain.slot += Number(event.redirectHasExtraInfo && chain.began > 0);
  if (!entry || !event.redirectResponse) return;
  const key = `${requestId} ${entry.id}`;
  delete pendingEntries[requestId];
  pendingEntries[key] = entry;
  applyResponse(entry, event.redirectResponse);
  end(entry, hop, event.timestamp);
  void finishHop(key, entry, hop, false);
}

const isBodiless = ({ method, status = 0, fields }: PendingEntry): boolean =>
  method === 'HEAD' || status === 204 || fields._resourceType === 'preflight';

export const networkListeners: Listeners = {
  'Network.requestWillBeSent'(event, tab, session) {
    const { requestId, request, type = 'Other', initiator } = event;
    const chain = chainOf(requestId, tab);
    if (!chain || (pendingEntries[requestId] && !event.redirectResponse)) return;
    if (event.redirectResponse) redirect(requestId, chain, event);
    Object.assign(chain, { began: event.timestamp, timing: undefined, hasWireInfo: undefined });
    const entry = begin(requestId, tab, {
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
    if (!entry || !request.hasPostData) return;
    entry.requestBody = 'not captured';
    const reading = withTimeout(BODY_MS, readRequestBody(entry, request, requestId, session)).catch(() => undefined);
    requestBodies.set(
      entry,
      reading.then((body) => (entry.requestBody = body ?? 'not captured')),
    );
  },

  'Network.requestWillBeSentExtraInfo'(event, tab) {
    const headers = pairsOf(event.headers);
    noteSent(valueOf(headers, ':authority') ?? valueOf(headers, 'host') ?? '', headers);
    chainOf(event.requestId, tab)?.requests.push({
      ...event,
      associatedCookies: event.associatedCookies.filter(({ blockedReasons }) => blockedReasons.length > 0),
    });
  },

  'Network.responseReceivedExtraInfo'(event, tab) {
    noteSent(
      '',
      pairsOf(event.headers).filter(([name]) => /^set-cookie$/i.test(name)),
    );
    chainOf(event.requestId, tab)?.responses.push({ ...event, headersText: undefined });
  },

  'Network.requestServedFromCache'({ requestId }) {
    const entry = pendingEntries[requestId];
    if (entry) entry.fields._fromCache = 'memory';
  },

  'Network.responseReceived'({ requestId, response, hasExtraInfo }) {
    const [entry, chain] = [pendingEntries[requestId], chains[requestId]];
    if (!entry || !chain) return;
    Object.assign(chain, { timing: response.timing, hasWireInfo: hasExtraInfo });
    applyResponse(entry, response);
    if (hasExtraInfo) addWireInfo(entry, chain.requests[chain.slot], chain.responses[chain.slot]);
    entry.isStream = response.mimeType === 'text/event-stream';
    if (!isBodiless(entry)) entry.responseBody = 'not captured';
    update(entry);
  },

  'Network.dataReceived'({ requestId, dataLength }) {
    const entry = pendingEntries[requestId];
    if (entry) entry.size = (entry.size ?? 0) + dataLength;
  },

  // Fetch the body immediately, because Chrome discards it when the page navigates away.
  'Network.loadingFinished': ({ requestId, timestamp, encodedDataLength }, _tab, session) =>
    completeRequest(requestId, timestamp, async (entry) => {
      entry.transferSize = encodedDataLength;
      if (isBodiless(entry)) return;
      const body = await withTimeout(BODY_MS, readResponseBody(entry, requestId, session)).catch(() => undefined);
      entry.responseBody = body ?? 'not captured';
    }),

  'Network.loadingFailed': (event) =>
    completeRequest(event.requestId, event.timestamp, async (entry, { responses, slot }) => {
      // A cancelled event stream is not an error, because that is how a page closes one.
      if (!(event.canceled && entry.isStream)) entry.error = failureOf(event);
      if (!entry.status) await waitUntil(WIRE_INFO_MS / 5, () => responses.length > slot);
    }),
};
