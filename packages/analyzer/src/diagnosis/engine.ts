// Runs a diagnosis. Every rule sees every entry and reports candidates. At the end, each entry is assigned to the most
// specific rule that explains it.
import type { Facts } from '../base/handles.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { ExpiringMap, MAX_KEYS } from '../models/expiring-map.ts';
import { History } from '../models/history.ts';
import { CONFIDENCES, type Diagnosis, type Finding, SEVERITIES } from './finding.ts';
import { RULES } from './registry.ts';
import type { Candidate, Rule } from './rule.ts';

const MAX_GROUPS = 500;
const MAX_ALTERNATIVES = 10;
const MAX_FINDINGS = 500;
const SANITIZED =
  'This file has no Cookie, Set-Cookie or Authorization header. Chrome\'s default export removes them, so it cannot show whether any were sent. To export again with them, turn on "Allow to generate HAR with sensitive data" in DevTools\' settings, and choose "Export HAR (with sensitive data)"; Harken redacts them.';

interface Group {
  readonly candidate: Candidate;
  /**
   * Functions that create the candidate from one of the next few entries. They are used if another rule explains the
   * group's first entry.
   */
  readonly alternatives: Map<number, () => Candidate>;
  readonly subjects: number[];
  /** The position in time order of the entry that started the group. */
  readonly order: number;
}

interface RankedFinding {
  readonly finding: Finding;
  readonly ranks: number[];
}

export class Diagnoser {
  readonly #history: History;
  readonly #watchers: { rule: Rule; groups: Map<string, Group>; see: (entry: DiagnosisEntry) => void }[];
  readonly #overLimit = new Set<string>();
  #now = 0;
  #seen = 0;
  #sawRefusal = false;

  /** `factsOf` must know the facts of an entry's handles before that entry is added. */
  constructor(factsOf: (handle: string) => Facts | undefined) {
    const mapFactoryFor =
      (name: string) =>
      <Value>(window?: number): ExpiringMap<Value> =>
        new ExpiringMap({ now: () => this.#now, onLoss: () => this.#overLimit.add(name) }, window);
    const history = new History(mapFactoryFor('the record of tokens, cookies and redirects'), factsOf);
    this.#history = history;
    this.#watchers = RULES.map((rule) => {
      const groups = new Map<string, Group>();
      const report = (key: string, subjects: readonly number[], createCandidate: () => Candidate): void => {
        const group = groups.get(key);
        if (group) {
          group.subjects.push(...subjects);
          const [only] = subjects;
          if (only !== undefined && subjects.length === 1 && group.alternatives.size < MAX_ALTERNATIVES)
            group.alternatives.set(only, createCandidate);
        } else if (groups.size < MAX_GROUPS)
          groups.set(key, {
            candidate: createCandidate(),
            alternatives: new Map(),
            subjects: [...subjects],
            order: this.#seen,
          });
        else this.#overLimit.add(rule.name);
      };
      return { rule, groups, see: rule.watch({ history, factsOf, createMap: mapFactoryFor(rule.name), report }) };
    });
  }

  /**
   * Adds an entry. Entries must be ordered by start time and then by index, and those without a start time come last.
   */
  add(item: EntryWithTraits): void {
    if (item.traits.host === '' && !item.entry.url.startsWith('/')) return;
    const entry = new DiagnosisEntry(item);
    this.#now = Math.max(this.#now, entry.start);
    this.#seen += 1;
    this.#sawRefusal ||= entry.status === 401 || entry.status === 403;
    for (const { see } of this.#watchers) see(entry);
    this.#history.add(entry);
    entry.dropBodies();
  }

  finish(): Diagnosis {
    const ranked = this.#judge().sort(
      (a, b) => a.ranks.map((rank, at) => rank - (b.ranks[at] ?? 0)).find(Boolean) ?? 0,
    );
    const notes = [
      this.#history.mayBeSanitized &&
        (this.#sawRefusal || ranked.some(({ finding }) => finding.severity === 'error')) &&
        SANITIZED,
      this.#overLimit.size > 0 &&
        `The capture has too many different requests to track them all (a rule keeps at most ${MAX_KEYS} keys and ${MAX_GROUPS} groups). These rules may have missed a finding: ${[...this.#overLimit].join(', ')}.`,
      ranked.length > MAX_FINDINGS && `The ${ranked.length - MAX_FINDINGS} least important findings are left out.`,
    ];
    return {
      findings: ranked.slice(0, MAX_FINDINGS).map(({ finding }) => finding),
      notes: notes.filter((note) => note !== false),
    };
  }

  #judge(): RankedFinding[] {
    const explained = new Map<Rule['aspect'], Map<number, Finding>>();
    return this.#watchers.flatMap(({ rule, groups }) => {
      const taken = explained.get(rule.aspect) ?? new Map<number, Finding>();
      explained.set(rule.aspect, taken);
      const inOrder = [...groups.values()].sort(
        (a, b) => Number(a.candidate.isFallback ?? false) - Number(b.candidate.isFallback ?? false),
      );
      return inOrder.flatMap(({ candidate: first, alternatives, subjects: all, order }): RankedFinding[] => {
        const subjects = [...new Set(all)].filter((index) => !taken.has(index));
        const [lead = -1] = subjects;
        const candidate = (lead === all[0] ? undefined : alternatives.get(lead)?.()) ?? first;
        const cause = candidate.effectOf?.map((index) => taken.get(index)).find(Boolean);
        if (cause) {
          const known = new Set(cause.entries);
          for (const index of subjects) {
            taken.set(index, cause);
            if (!known.has(index)) cause.entries.push(index);
          }
          return [];
        }
        const verdict = subjects.length > 0 ? candidate.judge(subjects) : undefined;
        if (!verdict) return [];
        const entries = [...new Set([subjects[0], ...(candidate.evidence ?? []), ...subjects])].filter(
          (index) => index !== undefined,
        );
        const saving = verdict.saving === undefined ? undefined : Math.round(verdict.saving);
        // The last rank is time order. A cause comes before its effects, so of two equal findings the earlier is more
        // likely the root cause.
        const ranks = [
          Number(rule.quiet ?? false),
          SEVERITIES.indexOf(verdict.severity),
          rule.tier,
          -(saving ?? 0),
          CONFIDENCES.indexOf(verdict.confidence),
          order,
        ];
        const finding = { rule: rule.name, ...verdict, saving, entries, quiet: rule.quiet };
        for (const index of subjects) taken.set(index, finding);
        return [{ finding, ranks }];
      });
    });
  }
}
