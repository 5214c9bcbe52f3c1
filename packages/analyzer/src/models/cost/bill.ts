// Adds up the cost of a capture's calls to language models.
import type { Entry } from '../../http/entry.ts';
import { LineFilter } from './line-filter.ts';
import { pricedEntryOf } from './price.ts';

const MAX_LINES = 1000;
const MAX_ENTRIES = 100;
const TOKENS = [
  ['inputTokens', 'input_tokens'],
  ['cacheReadTokens', 'cache_read_tokens'],
  ['cacheWriteTokens', 'cache_write_tokens'],
  ['outputTokens', 'output_tokens'],
] as const;

/**
 * One line of a bill: the priced calls to one model, or the calls to it that could not be priced for the same reason.
 */
export interface BillLine extends Partial<Record<(typeof TOKENS)[number][0], number>> {
  readonly provider: string;
  readonly model: string;
  readonly reason?: string;
  calls: number;
  cost?: number;
  readonly entries: number[];
  /** A filter that lists all of the line's calls. It is set only if `entries` is incomplete. */
  readonly filter?: string;
}

/** Rounds a cost to remove floating-point noise. The precision is still finer than the cost of a single call. */
const inDollars = (cost: number): number => Number(cost.toPrecision(8));

export class Bill {
  calls = 0;
  unpricedCalls = 0;
  callsViaGateway = 0;
  #cost: number | null = null;
  readonly #lines = new Map<string, BillLine>();
  readonly #filters = new Map<BillLine, LineFilter>();

  add(entry: Entry): void {
    const priced = pricedEntryOf(entry);
    if (!priced) return;
    const { provider, model, price } = priced;
    this.calls += 1;
    if ('cost' in price) {
      this.#cost = (this.#cost ?? 0) + price.cost;
      this.callsViaGateway += Number(priced.isViaGateway);
    } else this.unpricedCalls += 1;

    const reason = 'reason' in price ? price.reason : undefined;
    const key = JSON.stringify([provider, model, reason]);
    if (!this.#lines.has(key) && this.#lines.size >= MAX_LINES) return;
    // Copy the strings, because a substring would keep the whole body in memory.
    const line: BillLine = this.#lines.get(key) ?? structuredClone({ provider, model, reason, calls: 0, entries: [] });
    this.#lines.set(key, line);
    const filter = this.#filters.get(line) ?? new LineFilter();
    this.#filters.set(line, filter);
    filter.add(entry, line.model);
    line.calls += 1;
    if ('cost' in price) line.cost = (line.cost ?? 0) + price.cost;
    if (line.entries.length < MAX_ENTRIES) line.entries.push(entry.index);
    for (const usage of priced.usages)
      for (const [name, unit] of TOKENS) line[name] = (line[name] ?? 0) + (usage[unit] ?? 0);
  }

  /** The total cost of the priced calls in US dollars, or null if no call was priced. */
  get cost(): number | null {
    return this.#cost && inDollars(this.#cost);
  }

  /** Returns the priced lines, the most expensive first. */
  priced(): (BillLine & { cost: number })[] {
    return this.#withFilters()
      .flatMap((line) => (line.cost === undefined ? [] : [{ ...line, cost: inDollars(line.cost) }]))
      .sort((a, b) => b.cost - a.cost);
  }

  unpriced(): (BillLine & { reason: string })[] {
    return this.#withFilters()
      .flatMap(({ reason, ...line }) => (reason === undefined ? [] : [{ ...line, reason }]))
      .sort((a, b) => b.calls - a.calls);
  }

  #withFilters(): BillLine[] {
    const all = [...this.#filters.values()];
    return Array.from(this.#filters, ([line, filter]) =>
      line.calls > line.entries.length ? { ...line, filter: filter.text(all) } : line,
    );
  }
}
