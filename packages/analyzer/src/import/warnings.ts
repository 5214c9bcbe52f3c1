import { plural } from '../base/plural.ts';

const INDEXES_SHOWN = 5;

/** Collects the warnings about a file. Each kind of warning becomes one line, however often it occurs. */
export class Warnings {
  /** The warnings, keyed by message. */
  readonly kinds: Map<string, { count: number; indexes: number[] }> = new Map();

  /** Adds a warning. `message` must have no final full stop, and must not contain captured text. */
  add(message: string, index?: number): void {
    const kind = this.kinds.get(message) ?? { count: 0, indexes: [] };
    this.kinds.set(message, kind);
    if (index === undefined || kind.indexes.at(-1) === index) return;
    kind.count += 1;
    if (kind.indexes.length < INDEXES_SHOWN) kind.indexes.push(index);
  }

  /** Merges the warnings of another thread, which read different entries. */
  merge(kinds: Warnings['kinds']): void {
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
      return `${message} (${plural(count, 'entry', 'entries')} ${indexes.join(', ')}${more}).`;
    });
  }
}
