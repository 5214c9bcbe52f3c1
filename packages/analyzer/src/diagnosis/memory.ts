/** The most keys that a rule keeps in one table. */
export const MAX_KEYS = 2000;

/** After so many keys, those that no longer matter are let go, while that is still cheap for the garbage collector. */
const TIDY_EVERY = 256;

export interface Clock {
  readonly now: () => number;
  /** Called when something is forgotten that could still have mattered. */
  readonly onLoss: () => void;
}

/** A table that forgets its stalest half when it is full. A key matters for `window` milliseconds after it was set. */
export class Memory<Value> {
  readonly #items = new Map<string, { value: Value; at: number }>();

  #added = 0;

  constructor(
    private readonly clock: Clock,
    private readonly window = Number.POSITIVE_INFINITY,
  ) {}

  get size(): number {
    return this.#items.size;
  }

  get(key: string): Value | undefined {
    const item = this.#items.get(key);
    return item && this.clock.now() - item.at <= this.window ? item.value : undefined;
  }

  set(key: string, value: Value): Value {
    // A map keeps its keys in the order of insertion, so the stalest come first.
    this.#items.delete(key);
    if (++this.#added % TIDY_EVERY === 0) this.#tidy();
    if (this.#items.size >= MAX_KEYS) this.#forget();
    this.#items.set(key, { value, at: this.clock.now() });
    return value;
  }

  delete(key: string): void {
    this.#items.delete(key);
  }

  values(): Value[] {
    return Array.from(this.#items.values(), ({ value }) => value);
  }

  #tidy(): void {
    for (const [key, { at }] of this.#items) {
      if (this.clock.now() - at <= this.window) return;
      this.#items.delete(key);
    }
  }

  #forget(): void {
    for (const [key, { at }] of this.#items) {
      if (this.#items.size <= MAX_KEYS / 2) return;
      if (this.clock.now() - at <= this.window) this.clock.onLoss();
      this.#items.delete(key);
    }
  }
}
