// Collects the groups of entries that one rule reports, within a limit.
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { harmOf } from '../models/harm.ts';
import type { Candidate, Claim, Judgement } from './rule.ts';

export const MAX_GROUPS = 500;
const MAX_EXAMPLES = 10;

export interface Example {
  readonly entry: DiagnosisEntry;
  /** One of these two describes the group from this entry's point of view, depending on how it was reported. */
  readonly createCandidate?: () => Candidate;
  readonly judge?: (claim: Claim) => Judgement | undefined;
}

export interface Group {
  readonly subjects: number[];
  /** A few of the entries. The later ones are used if another rule explains the first. */
  readonly examples: Example[];
  readonly candidate?: Candidate;
  /** The position in time order of the entry that started the group. */
  readonly order: number;
  harm: number;
}

export class Groups {
  readonly #byKey = new Map<string, Group>();
  /** No group is less harmful than this, so a full collection can refuse most newcomers without a search. */
  #leastHarm = 0;
  hasDropped = false;

  values(): Group[] {
    return [...this.#byKey.values()];
  }

  add(
    key: string,
    subjects: readonly number[],
    example: Example,
    start: () => Pick<Group, 'candidate' | 'order'>,
  ): void {
    const harm = harmOf(example.entry);
    const group = this.#byKey.get(key);
    if (group) {
      group.subjects.push(...subjects);
      if (harm > group.harm || group.examples.length < MAX_EXAMPLES) group.examples.push(example);
      group.harm = Math.max(group.harm, harm);
    } else if (this.#byKey.size < MAX_GROUPS || this.#dropLessHarmful(harm)) {
      this.#byKey.set(key, { ...start(), subjects: [...subjects], examples: [example], harm });
    }
  }

  #dropLessHarmful(harm: number): boolean {
    this.hasDropped = true;
    if (harm <= this.#leastHarm) return false;
    const [key, least] = [...this.#byKey].reduce((a, b) => (b[1].harm <= a[1].harm ? b : a));
    this.#leastHarm = least.harm;
    return least.harm < harm && this.#byKey.delete(key);
  }
}
