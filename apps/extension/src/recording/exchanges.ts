// The requests that have begun and not ended. Both browsers' watchers record through these functions.
import { type JsonObject, keepsBody, mayRecordHost } from '@harken/analyzer/recorder';
import type { Tab } from '../background/connected.ts';
import { remembered } from '../background/memory.ts';
import { isService } from '../background/pairing.ts';
import { originOf } from '../plain.ts';
import { type Content, type Exchange, typeOf } from './entry.ts';
import { outboxOf, recordingOf } from './recordings.ts';

type Start = Pick<Exchange, 'startedAt' | 'method' | 'url' | 'requestHeaders' | 'fields' | 'isStream'>;

/** By a key of the watcher's choosing. */
export const exchanges: Record<string, Exchange> = remembered('exchanges', {});

/** Undefined for a request that is not recorded. */
export function begin(key: string, tab: Tab, start: Start): Exchange | undefined {
  const recording = recordingOf(tab);
  const origin = originOf(start.url);
  if (!recording?.options || !origin || isService(origin)) return undefined;
  const { options, capture } = recording;
  const { hostname, port, protocol } = new URL(origin);
  if (!mayRecordHost(options, `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`)) return undefined;
  const { tabId, target } = tab;
  const exchange = {
    ...start,
    url: start.url.replace(/#.*/s, ''),
    id: ++recording.lastId,
    capture,
    tabId,
    target,
    options,
  };
  exchanges[key] = exchange;
  update(exchange);
  return exchange;
}

export function update(exchange: Exchange): void {
  if (!exchange.isEnded) outboxOf(exchange.capture)?.addEntry(exchange);
}

export function finish(key: string): void {
  const exchange = exchanges[key];
  if (!exchange) return;
  delete exchanges[key];
  exchange.isEnded = true;
  exchange.duration ??= Math.max(Date.now() - exchange.startedAt, 0);
  outboxOf(exchange.capture)?.addEntry(exchange);
}

/** Ends those that the browser will say no more of. */
export function cutExchanges(isCut: (exchange: Exchange) => boolean, cause: string): void {
  for (const [key, exchange] of Object.entries(exchanges)) {
    if (!isCut(exchange)) continue;
    if (!(exchange.isStream && exchange.status) && exchange.duration === undefined)
      exchange.error ??= `ERR_ABORTED: ${cause}`;
    finish(key);
  }
}

/** Why a body of this size is left out, or undefined if it is kept. */
export function whyLeftOut(
  exchange: Exchange,
  side: 'request' | 'response',
  size: number,
): Extract<Content, string> | undefined {
  const { options } = exchange;
  if (!keepsBody(options, side, typeOf(exchange, side))) return 'not captured';
  return size > options.maxBodyBytes ? 'too large' : undefined;
}

/** A message follows the recording's options of the moment, since a socket may stay open across a switch. */
export function addMessage(
  exchange: Exchange,
  side: 'request' | 'response',
  message: JsonObject & { data: string },
): void {
  const outbox = outboxOf(exchange.capture);
  const { options = exchange.options } = outbox?.recording ?? {};
  const isKept = options[`${side}Bodies`] && message.data.length <= options.maxBodyBytes;
  outbox?.addMessage(exchange, isKept ? message : { ...message, data: undefined });
}
