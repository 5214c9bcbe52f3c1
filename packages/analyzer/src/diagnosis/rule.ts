import type { Facts } from '../base/handles.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import type { ExpiringMap } from '../models/expiring-map.ts';
import type { History } from '../models/history.ts';
import type { Verdict } from './finding.ts';

/** A possible finding about a group of entries. It becomes a finding if `judge` returns a verdict. */
export interface Candidate {
  /** The entries that show the cause but did not fail themselves, such as the one that set a cookie. */
  readonly evidence?: readonly (number | undefined)[];
  /**
   * The entries that may have caused this group. If a more specific rule explained one of them, this group is added to
   * that finding.
   */
  readonly effectOf?: readonly number[];
  /** If true, this group is judged after the rule's other groups, which may explain the same entries better. */
  readonly isFallback?: boolean;
  /**
   * Called at the end with the indexes of the group's entries that no more specific rule explained. There is always at
   * least one. Return undefined to leave them to later rules.
   */
  readonly judge: (subjects: readonly number[]) => Verdict | undefined;
}

/** What the engine gives to a rule: shared state, maps of limited size, and a way to report candidates. */
export interface RuleContext {
  /** The state built from the entries before the current one. During `judge`, it covers all entries. */
  readonly history: History;
  readonly factsOf: (handle: string) => Facts | undefined;
  readonly createMap: <Value>(window?: number) => ExpiringMap<Value>;
  /**
   * Adds entries to the group with this `key`. `createCandidate` is called for the group's first entry. If another rule
   * explains that entry, it is called at the end for the first remaining one, so it must not read a body.
   */
  readonly report: (key: string, subjects: readonly number[], createCandidate: () => Candidate) => void;
}

/** A rule watches the entries of a capture for one kind of problem. */
export interface Rule {
  readonly name: string;
  readonly summary: string;
  /**
   * Findings of the same severity are ranked by tier. Tiers 0 and 1 name a cause, 2 a kind of failure, 3 an unexplained
   * failure, 4 an exposed secret, and 5 wasted time.
   */
  readonly tier: 0 | 1 | 2 | 3 | 4 | 5;
  /** An entry can be explained once for each aspect. Most rules have no aspect, and explain the entry's outcome. */
  readonly aspect?: 'bytes' | 'caching' | 'exposure' | 'transport';
  readonly quiet?: true;
  /** Returns the function that is called with each entry, in time order. */
  readonly watch: (context: RuleContext) => (entry: DiagnosisEntry) => void;
}
