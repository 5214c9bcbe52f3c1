import type { JsonObject } from '../../../base/json.ts';

/** Parsing a smaller entry again costs less than the garbage collector's work on keeping it. */
const SMALLEST = 16_384;

/** Keeps parsed entries between the passes over a file, until their text adds up to a number of characters. */
export class KeptEntries {
  readonly #entries = new Map<number, JsonObject>();
  #room: number;

  constructor(
    characters: number,
    private readonly largest: number,
  ) {
    this.#room = characters;
  }

  get(index: number): JsonObject | undefined {
    return this.#entries.get(index);
  }

  offer(index: number, raw: JsonObject, length: number): void {
    if (length < SMALLEST || length > Math.min(this.#room, this.largest)) return;
    this.#room -= length;
    this.#entries.set(index, raw);
  }
}
