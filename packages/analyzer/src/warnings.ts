const INDEXES_SHOWN = 5;

/** Gathers what was odd about a file, one line for each kind however often it occurs. */
export class Warnings {
  /** By message. */
  readonly kinds: Map<string, { count: number; indexes: number[] }> = new Map();

  /** `message` is our own sentence, with no full stop and no captured text. */
  add(message: string, index?: number): void {
    const kind = this.kinds.get(message) ?? { count: 0, indexes: [] };
    this.kinds.set(message, kind);
    if (index === undefined || kind.indexes.at(-1) === index) return;
    kind.count += 1;
    if (kind.indexes.length < INDEXES_SHOWN) kind.indexes.push(index);
  }

  /** Takes in another thread's, which are of other entries. */
  absorb(kinds: Warnings['kinds']): void {
    for (const [message, other] of kinds) {
      const { count = 0, indexes = [] } = this.kinds.get(message) ?? {};
      const first = [...indexes, ...other.indexes].sort((a, b) => a - b).slice(0, INDEXES_SHOWN);
      this.kinds.set(message, { count: count + other.count, indexes: first });
    }
  }

  list(): string[] {
    return [...this.kinds].map(([message, { count, indexes }]) => {
      if (count === 0) return `${message}.`;
      const more = count > indexes.length ? ` and ${count - indexes.length} more` : '';
      return `${message} (${count === 1 ? 'entry' : 'entries'} ${indexes.join(', ')}${more}).`;
    });
  }
}
