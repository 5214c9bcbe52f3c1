// Queues the events that a recorder has seen until the service acknowledges them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject, RecorderEvent, Stage } from '@harken/analyzer/recorder';
import type { Exchange } from './exchange.ts';

const MAX_QUEUED_BYTES = 48 * 2 ** 20;
const BATCH = { bytes: 2 * 2 ** 20, events: 1000 };
const LINGER_MS = 50;
/** When the queue is full, clients are slowed down for this long before anything is dropped. */
const GIVE_UP_MS = 5000;

interface Item {
  type: RecorderEvent['type'];
  readonly id: number;
  readonly exchange: Exchange;
  readonly stage?: Stage;
  readonly messages?: JsonObject[];
  bytes: number;
}

/** Delivers events. It resolves when they are stored, or when it has given up on them. */
export type Deliver = (events: RecorderEvent[], isFinal: boolean) => Promise<void>;

function eventOf({ type, id, exchange, stage = 'request', messages = [] }: Item): RecorderEvent {
  if (type === 'messages') return { type, id, messages };
  return type === 'hold' ? { type, id, stage, entry: exchange.toEntry() } : { type, id, entry: exchange.toEntry() };
}

export class Outbox {
  /** The number of requests, bodies and messages that were dropped because the queue was full. */
  dropped = 0;
  /** The number of requests that have started. */
  count = 0;
  #queue: Item[] = [];
  #bytes = 0;
  #sending: Promise<void> | undefined;
  #hurry: (() => void) | undefined;
  #isClosed = false;
  #lastDelivery = performance.now();
  readonly #ids = new WeakMap<Exchange, number>();
  /** The last queued item of each exchange, for as long as it is in the queue. */
  readonly #latest = new Map<Exchange, Item>();

  constructor(
    private readonly deliver: Deliver,
    private readonly limit: number = MAX_QUEUED_BYTES,
  ) {}

  /** Resolves when the queue has room again, or when the service has not responded for too long. */
  async room(): Promise<void> {
    while (this.#bytes > this.limit / 2 && performance.now() - this.#lastDelivery < GIVE_UP_MS) await sleep(10);
  }

  /**
   * Queues the current state of an exchange. Call it when the exchange starts, when its response headers arrive and
   * when it ends.
   */
  update(exchange: Exchange): void {
    if (exchange.isEnded)
      this.dropped += Number(exchange.bodies.request.wasDropped) + Number(exchange.bodies.response.wasDropped);
    const [type, bytes] = [exchange.isEnded ? 'finish' : 'open', exchange.bytes] as const;
    const latest = this.#latest.get(exchange);
    // Merge with the queued event. An entry is serialized only when it is sent, so a quick exchange needs one event, at
    // the position where it started.
    if (latest?.type === 'open' && this.#bytes + bytes - latest.bytes <= this.limit) {
      this.#bytes += bytes - latest.bytes;
      Object.assign(latest, { type, bytes });
    } else if (!this.#push({ type, exchange, bytes }) && exchange.isEnded) {
      this.dropped += 1;
      if (latest?.type === 'open') {
        this.#queue.splice(this.#queue.indexOf(latest), 1);
        this.#forget(latest);
        this.#bytes -= latest.bytes;
      }
    }
  }

  addMessage(exchange: Exchange, message: JsonObject, bytes: number): void {
    const latest = this.#latest.get(exchange);
    if (latest?.messages && latest.bytes < BATCH.bytes && this.#bytes + bytes <= this.limit) {
      latest.messages.push(message);
      latest.bytes += bytes;
      this.#bytes += bytes;
    } else if (!this.#push({ type: 'messages', exchange, messages: [message], bytes })) this.dropped += 1;
  }

  /** Queues an exchange for breakpoint matching. Returns its id, or undefined if the queue is full. */
  hold(exchange: Exchange, stage: Stage): number | undefined {
    const item = this.#push({ type: 'hold', exchange, stage, bytes: exchange.bytes });
    this.#hurry?.();
    return item?.id;
  }

  /** Delivers the remaining events, and then tells the service that there will be no more. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.#hurry?.();
    await this.#sending;
    await this.deliver([], true);
  }

  get isEmpty(): boolean {
    return this.#sending === undefined;
  }

  #push(parts: Omit<Item, 'id'>): Item | undefined {
    // An empty queue accepts an item of any size. Otherwise a body near the limit could never be recorded.
    if (this.#isClosed || (this.#bytes > 0 && this.#bytes + parts.bytes > this.limit)) return undefined;
    const item = { ...parts, id: this.#ids.get(parts.exchange) ?? ++this.count };
    this.#ids.set(item.exchange, item.id);
    this.#latest.set(item.exchange, item);
    this.#queue.push(item);
    this.#bytes += item.bytes;
    this.#sending ??= this.#sendAll();
    return item;
  }

  #forget(item: Item): void {
    if (this.#latest.get(item.exchange) === item) this.#latest.delete(item.exchange);
  }

  async #sendAll(): Promise<void> {
    this.#lastDelivery = performance.now();
    do {
      const isUrgent =
        this.#isClosed ||
        this.#queue.length >= BATCH.events ||
        this.#bytes >= BATCH.bytes ||
        this.#queue.some(({ type }) => type === 'hold');
      await new Promise<void>((resolve) => {
        this.#hurry = resolve;
        setTimeout(resolve, isUrgent ? 0 : LINGER_MS);
      });
      let [length, bytes] = [0, 0];
      while (length < Math.min(this.#queue.length, BATCH.events) && bytes < BATCH.bytes)
        bytes += this.#queue[length++]?.bytes ?? 0;
      const items = this.#queue.splice(0, length);
      for (const item of items) this.#forget(item);
      await this.deliver(items.splice(0).map(eventOf), false);
      this.#bytes -= bytes;
      this.#lastDelivery = performance.now();
    } while (this.#queue.length > 0);
    this.#sending = undefined;
  }
}
