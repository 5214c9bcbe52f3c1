// Computes a capture's summary and failure causes from a stream of entries. The service computes the same in SQL.

import { clip } from '../../base/clip.ts';
import { isoTime } from '../../base/dates.ts';
import { rounded } from '../../base/numbers.ts';
import { failureMessage, messagePattern } from '../../http/failure-message.ts';
import type { EntryWithTraits } from '../../http/traits.ts';

export const EXAMPLES_PER_CAUSE = 5;
const MAX_CAUSES = 10_000;

export interface Cause {
  status: number;
  host: string;
  error?: string;
  message?: string;
  count: number;
  example: string;
  /** The indexes of the first few entries. */
  entries: number[];
}

export interface Summary {
  totalRequests: number;
  failedRequests: number;
  totalDuration: number | null;
  avgDuration: number | null;
  totalBytes: number | null;
  statusCodes: { code: number; count: number }[];
  timeRange: { start: string; end: string } | null;
}

export function timeRange(start: number | null, end: number | null): Summary['timeRange'] {
  const [from, to] = [isoTime(start), isoTime(end)];
  return from && to ? { start: from, end: to } : null;
}

export class Summarizer {
  /** The number of failures that were not grouped, because there are too many different causes. */
  ungrouped = 0;
  readonly #statuses = new Map<number, number>();
  readonly #causes = new Map<string, Cause>();
  #count = 0;
  #failed = 0;
  #timed = 0;
  #duration: number | null = null;
  #bytes: number | null = null;
  #start: number | null = null;
  #end: number | null = null;

  add(item: EntryWithTraits): void {
    const { status, duration, size, startedAt } = item.entry;
    this.#count += 1;
    this.#statuses.set(status, (this.#statuses.get(status) ?? 0) + 1);
    if (duration !== null) [this.#duration, this.#timed] = [(this.#duration ?? 0) + duration, this.#timed + 1];
    if (size !== null) this.#bytes = (this.#bytes ?? 0) + size;
    if (startedAt !== null) {
      this.#start = Math.min(this.#start ?? startedAt, startedAt);
      this.#end = Math.max(this.#end ?? 0, startedAt + (duration ?? 0));
    }
    if (item.traits.failed) this.#addFailure(item);
  }

  summary(): Summary {
    return {
      totalRequests: this.#count,
      failedRequests: this.#failed,
      totalDuration: rounded(this.#duration),
      avgDuration: rounded(this.#duration === null ? null : this.#duration / this.#timed),
      totalBytes: this.#bytes,
      statusCodes: [...this.#statuses].map(([code, count]) => ({ code, count })).sort((a, b) => a.code - b.code),
      timeRange: timeRange(this.#start, this.#end),
    };
  }

  /** Returns the causes, the most common first. */
  causes(): Cause[] {
    return [...this.#causes.values()].sort((a, b) => b.count - a.count);
  }

  #addFailure({ entry, traits: { host } }: EntryWithTraits): void {
    this.#failed += 1;
    const { status, error, index } = entry;
    const message = failureMessage(entry);
    const key = JSON.stringify([status, host, error, messagePattern(message)]);
    let cause = this.#causes.get(key);
    if (!cause && this.#causes.size < MAX_CAUSES) {
      const example = `${entry.method} ${clip(entry.url, 160)}`;
      // Copy the strings, because a substring would keep the whole body in memory.
      cause = structuredClone({
        status,
        host,
        ...(error && { error }),
        ...(message && { message }),
        count: 0,
        example,
        entries: [],
      });
      this.#causes.set(key, cause);
    }
    if (!cause) this.ungrouped += 1;
    else if (++cause.count <= EXAMPLES_PER_CAUSE) cause.entries.push(index);
  }
}
