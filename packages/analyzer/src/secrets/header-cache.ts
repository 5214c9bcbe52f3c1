import type { Header } from '../http/entry.ts';

const MAX_PLACES = 128;
const MAX_VALUES_PER_NAME = 512;
const MAX_CHARACTERS = 2 ** 23;

/**
 * Caches a result for each header, because most headers repeat from entry to entry. The cache is cleared when it grows
 * too large.
 */
export class HeaderCache<Result> {
  readonly #work: (name: string, value: string) => Result;
  readonly #byName = new Map<string, Map<string, Result>>();
  readonly #latest: { name: string; value: string; result: Result }[] = [];
  #characters = 0;

  constructor(work: (name: string, value: string) => Result) {
    this.#work = work;
  }

  /**
   * Looks up a header by its position in the entry. The previous entry usually has the same header there, and comparing
   * strings is faster than hashing them.
   */
  getAt(place: number, { name, value }: Header): Result {
    const latest = this.#latest[place];
    if (latest?.value === value && latest.name === name) return latest.result;
    const result = this.get(name, value);
    if (place < MAX_PLACES) this.#latest[place] = { name, value, result };
    return result;
  }

  clear(): void {
    this.#byName.clear();
    this.#latest.length = 0;
    this.#characters = 0;
  }

  get(name: string, value: string): Result {
    const known = this.#byName.get(name)?.get(value);
    if (known !== undefined) return known;
    const result = this.#work(name, value);
    // Add 100 for the memory overhead of each cache item.
    this.#characters += name.length + value.length + 100;
    if (this.#characters > MAX_CHARACTERS) {
      this.#byName.clear();
      this.#characters = 0;
    }
    const values = this.#byName.get(name) ?? new Map<string, Result>();
    if (values.size >= MAX_VALUES_PER_NAME) values.clear();
    this.#byName.set(name, values.set(value, result));
    return result;
  }
}
