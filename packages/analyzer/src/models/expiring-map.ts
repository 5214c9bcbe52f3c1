/** The most keys that one map holds. */
export const MAX_KEYS = 2000;

/** Expired keys are removed after this many insertions. Removing them early is cheaper for the garbage collector. */
const PRUNE_EVERY = 256;

export interface Clock {
  readonly now: () => number;
  /** Called when a full map drops a key that has not expired. */
  readonly onLoss: () => void;
}

/**
 * A map of limited size. A key expires `window` milliseconds after it was set. When the map is full, it drops its
 * oldest half.
 */
export class ExpiringMap<Value> {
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
    // Delete the key first. A Map keeps insertion order, so the oldest keys then always come first.
    this.#items.delete(key);
    if (++this.#added % PRUNE_EVERY === 0) this.#removeExpired();
    if (this.#items.size >= MAX_KEYS) this.#dropOldestHalf();
    this.#items.set(key, { value, at: this.clock.now() });
    return value;
  }

  delete(key: string): void {
    this.#items.delete(key);
  }

  values(): Value[] {
    return Array.from(this.#items.values(), ({ value }) => value);
  }

  #removeExpired(): void {
    for (const [key, { at }] of this.#items) {
      if (this.clock.now() - at <= this.window) return;
      this.#items.delete(key);
    }
  }

  #dropOldestHalf(): void {
    for (const [key, { at }] of this.#items) {
      if (this.#items.size <= MAX_KEYS / 2) return;
      if (this.clock.now() - at <= this.window) this.clock.onLoss();
      this.#items.delete(key);
    }
  }
}
