// What a recorder has seen and the service has not yet acknowledged. A batch is saved before it is sent, with its number.
import { BATCH_VERSION, type Batch, type JsonObject, type RecordingOptions } from '@harken/analyzer/recorder';
import { type BrowserRecording, postBatch } from '@harken/contract';
import { CallError } from '@harken/contract/client';
import { callWithLink } from '../background/pairing.ts';
import { isRefusal } from '../background/refusals.ts';
import { reportHintsSoon } from '../background/reports.ts';
import { save } from '../background/session-storage.ts';
import { sleep } from '../timers.ts';
import { type PendingEntry, toHarEntry } from './entry.ts';

const LINGER_MS = 100;
const RETRY_MS = { first: 100, longest: 2000 };
const BATCH = { length: 2 * 2 ** 20, events: 1000 };
/** In characters. Session storage takes 10 MB in all. */
const QUEUED = { most: 48 * 2 ** 20, saved: 5 * 2 ** 20 };

export interface Recording extends BrowserRecording {
  readonly service: string;
  readonly recorder: string;
  /** Absent until the service has sent them. */
  options?: RecordingOptions;
  state: 'open' | 'stopping' | 'finished' | 'closed';
  /** The person pressed Stop, which the service may not know yet. */
  isStopAsked?: boolean;
  sequence: number;
  lastId: number;
  dropped: number;
  count: number;
}

interface Item {
  readonly entry: PendingEntry;
  readonly messages?: JsonObject[];
}

function eventOf({ entry, messages }: Item): Batch['events'][number] {
  const { id, isEnded } = entry;
  return messages
    ? { type: 'messages', id, messages }
    : { type: isEnded ? 'finish' : 'open', id, entry: toHarEntry(entry) };
}

export class Outbox {
  #items: Item[] = [];
  /** Each exchange's last item, while that is in no batch. */
  readonly #latest = new Map<PendingEntry, Item>();
  readonly #batches: { key: string; json: string }[];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sending: Promise<void> = Promise.resolve();

  /** `stored` is what an earlier worker saved. */
  constructor(
    readonly recording: Recording,
    stored: Record<string, unknown> = {},
  ) {
    this.#batches = Object.entries(stored)
      .flatMap(([key, json]) =>
        key.startsWith(`batch ${recording.capture} `) && typeof json === 'string' ? [{ key, json }] : [],
      )
      .sort((a, b) => a.key.localeCompare(b.key, 'en', { numeric: true }));
    this.#send(Promise.resolve());
  }

  /** An entry is written only as it leaves, so a quick exchange is one event, in the place where it began. */
  addEntry(entry: PendingEntry): void {
    const latest = this.#latest.get(entry);
    if (!latest || latest.messages) this.#add({ entry });
  }

  addMessage(entry: PendingEntry, message: JsonObject): void {
    const { messages } = this.#latest.get(entry) ?? {};
    if (messages && messages.length < 100) messages.push(message);
    else this.#add({ entry, messages: [message] });
  }

  /** Sends what is left, and then that nothing follows. */
  finish(): void {
    this.recording.state = 'finished';
    this.#seal();
  }

  #add(item: Item): void {
    if (this.recording.state === 'finished' || this.recording.state === 'closed') return;
    this.#items.push(item);
    this.#latest.set(item.entry, item);
    this.#timer ??= setTimeout(() => this.#seal(), LINGER_MS);
  }

  /** The waiting events as JSON, in groups that each make a batch. */
  #takeEvents(room: number): string[][] {
    const groups: string[][] = [];
    let length = 0;
    for (const item of this.#items.splice(0)) {
      const written = eventOf(item);
      // Only an exchange's last event may finish it, or the service would take the rest for a new one.
      const isEarly = written.type === 'finish' && this.#latest.get(item.entry) !== item;
      const event = JSON.stringify(isEarly ? { ...written, type: 'open' } : written);
      // A lone entry always fits, or a body near the limit could never be recorded.
      if (event.length > room && room < QUEUED.most) {
        this.recording.dropped += item.messages?.length ?? Number(written.type === 'finish' && !isEarly);
        continue;
      }
      const last = groups.at(-1);
      if (last && last.length < BATCH.events && length < BATCH.length) last.push(event);
      else {
        groups.push([event]);
        length = 0;
      }
      length += event.length;
      room -= event.length;
    }
    this.#latest.clear();
    return groups;
  }

  #seal(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { recording } = this;
    let queued = this.#batches.reduce((sum, { json }) => sum + json.length, 0);
    const groups = this.#takeEvents(QUEUED.most - queued);
    if (recording.state === 'finished') groups.push([]);
    const saved: Record<string, string> = {};
    for (const events of groups) {
      const { recorder, dropped, capture } = recording;
      const head: Omit<Batch, 'events'> = {
        version: BATCH_VERSION,
        recorder,
        sequence: ++recording.sequence,
        dropped,
        final: events.length === 0,
      };
      const batch = {
        key: `batch ${capture} ${head.sequence}`,
        json: `${JSON.stringify(head).slice(0, -1)},"events":[${events.join()}]}`,
      };
      this.#batches.push(batch);
      // Should the worker end with one that is not saved, the service counts its number as a gap.
      if ((queued += batch.json.length) <= QUEUED.saved) saved[batch.key] = batch.json;
    }
    this.#send(save(saved));
  }

  #send(saving: Promise<void>): void {
    const batches = [...this.#batches];
    this.#sending = this.#sending.then(async () => {
      await saving;
      for (const batch of batches) {
        if (this.#batches[0] !== batch) continue;
        await this.#post(batch.json);
        this.#batches.shift();
        await chrome.storage.session.remove(batch.key);
      }
    });
  }

  async #post(json: string): Promise<void> {
    const { recording } = this;
    for (
      let wait = RETRY_MS.first, faults = 0;
      recording.state !== 'closed';
      wait = Math.min(wait * 2, RETRY_MS.longest)
    ) {
      try {
        const { totalRequests } = await callWithLink(recording.service, postBatch, { link: recording.link }, json);
        recording.count = totalRequests ?? recording.count;
        return reportHintsSoon();
      } catch (error) {
        // A batch that is refused, or keeps breaking the service, must not hold up the rest. Its number is then a gap.
        if (isRefusal(error) || (error instanceof CallError && error.status === 500 && ++faults > 30)) return;
      }
      await sleep(wait);
    }
  }
}
