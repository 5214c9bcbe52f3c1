// Keeps a bounded number of entries, so that failures can be compared with the traffic around them at the end.
import type { DiagnosisEntry } from '../diagnosis-entry.ts';
import { isCached, isPreflight } from '../entry-kinds.ts';

/** A capture of up to this many entries is kept whole. Of a longer one, only the surroundings of failures follow. */
const KEPT_WHOLE = 3000;
const MAX_KEPT = 6000;
const BEFORE = 30;
const AFTER = 15;
const EXAMPLES_PER_KIND = 5;
const MAX_FOLLOWED = 25;

export class Sample {
  readonly #byIndex = new Map<number, DiagnosisEntry>();
  readonly #byOrigin = new Map<string, DiagnosisEntry[]>();
  readonly #redirects = new WeakMap<DiagnosisEntry, DiagnosisEntry>();
  readonly #followers = new WeakMap<DiagnosisEntry, DiagnosisEntry>();
  readonly #examples = new Map<string, number>();
  #recent: DiagnosisEntry[] = [];
  #wanted = KEPT_WHOLE;

  add(entry: DiagnosisEntry, hasFailed: boolean): void {
    if (hasFailed && this.#wanted < AFTER && this.#byIndex.size < MAX_KEPT) {
      const kind = `${entry.origin} ${entry.method} ${entry.status}`;
      const seen = this.#examples.get(kind) ?? 0;
      if (seen < EXAMPLES_PER_KIND) {
        this.#examples.set(kind, seen + 1);
        for (const earlier of this.#recent.splice(0).slice(-BEFORE)) this.#keep(earlier);
        this.#wanted = AFTER;
      }
    }
    if (this.#wanted > 0) {
      this.#wanted -= 1;
      this.#keep(entry);
    } else if (this.#recent.push(entry) > 2 * BEFORE) this.#recent = this.#recent.slice(-BEFORE);
  }

  get(index: number): DiagnosisEntry | undefined {
    return this.#byIndex.get(index);
  }

  /** Returns the redirect that led to an entry. */
  redirectTo(entry: DiagnosisEntry): DiagnosisEntry | undefined {
    return this.#redirects.get(entry);
  }

  /** Returns the requests that an entry's redirect led to, in order. */
  followersOf(entry: DiagnosisEntry): DiagnosisEntry[] {
    const chain: DiagnosisEntry[] = [];
    for (let next = this.#followers.get(entry); next && chain.length < MAX_FOLLOWED; next = this.#followers.get(next))
      chain.push(next);
    return chain;
  }

  /** Records that a redirect led to an entry. */
  link(redirect: DiagnosisEntry, entry: DiagnosisEntry): void {
    this.#redirects.set(entry, redirect);
    this.#followers.set(redirect, entry);
  }

  /** Returns the kept entries in time order. */
  all(): DiagnosisEntry[] {
    return [...this.#byIndex.values()];
  }

  /** Returns the kept requests to an origin in time order, without preflights and those that the browser's cache served. */
  at(origin: string): readonly DiagnosisEntry[] {
    return this.#byOrigin.get(origin) ?? [];
  }

  #keep(entry: DiagnosisEntry): void {
    this.#byIndex.set(entry.index, entry);
    if (isPreflight(entry) || isCached(entry)) return;
    const others = this.#byOrigin.get(entry.origin);
    if (others) others.push(entry);
    else this.#byOrigin.set(entry.origin, [entry]);
  }
}
