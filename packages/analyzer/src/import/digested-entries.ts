// Lists the entries that have both a body and a digest of it, which must be looked at again once all secrets are known.
import type { Limits } from '../base/limits.ts';
import { byteLength, type Entry, hasContent, SIDES } from '../http/entry.ts';
import { isDigest } from '../secrets/find/in-headers.ts';

/** A browser's file has no more than this. Keeping many small entries would cost more than reading them again. */
const MAX_KEPT = 5000;

export function hasDigestedBody(entry: Entry): boolean {
  return SIDES.some(
    (side) => hasContent(entry[side].body) && entry[side].headers.some(({ name, value }) => isDigest(name, value)),
  );
}

function sizeOf({ body }: Entry['request']): number {
  return body.state === 'text' ? body.text.length : byteLength(body);
}

export class DigestedEntries {
  /** Has a 1 at the index of each entry that was not kept in memory. */
  readonly toRead: Uint8Array;
  readonly #kept: Entry[] = [];
  readonly #largest: number;
  #room: number;

  constructor(limits: Limits, keptCharacters: number) {
    this.toRead = new Uint8Array(limits.entries);
    this.#largest = limits.largeEntryBytes;
    this.#room = keptCharacters;
  }

  add(entry: Entry): void {
    const size = sizeOf(entry.request) + sizeOf(entry.response);
    if (size > Math.min(this.#room, this.#largest) || this.#kept.length === MAX_KEPT) {
      this.toRead[entry.index] = 1;
      return;
    }
    this.#room -= size;
    this.#kept.push({ ...entry, messages: [], extras: null });
  }

  takeKept(): Entry[] {
    return this.#kept.splice(0);
  }
}
