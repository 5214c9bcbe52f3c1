/** A map that forgets what has not been used for long. It always has the `size` keys that were used last. */
export class Recent<Key, Value> {
  #newer = new Map<Key, Value>();
  #older = new Map<Key, Value>();

  constructor(private readonly size: number) {}

  get(key: Key): Value | undefined {
    const older = this.#newer.has(key) ? undefined : this.#older.get(key);
    return older === undefined ? this.#newer.get(key) : this.set(key, older);
  }

  set(key: Key, value: Value): Value {
    if (this.#newer.size >= this.size) [this.#older, this.#newer] = [this.#newer, new Map<Key, Value>()];
    this.#newer.set(key, value);
    return value;
  }
}
