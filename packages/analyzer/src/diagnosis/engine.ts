// Runs a diagnosis. The models observe each entry, and the rules report the entries that they may explain. At the end,
// each entry is assigned to one rule, every failure gets its facts, and the findings are ranked.
import type { Facts } from '../base/handles.ts';
import { counted } from '../base/plural.ts';
import { BROWSERS_OWN_TYPE } from '../http/connection-report.ts';
import type { CaptureEvent, TestAttempt } from '../http/event.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { circumstancesOf } from '../models/circumstances.ts';
import { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { isPageType } from '../models/diagnosis-parts.ts';
import { Timeline } from '../models/events/timeline.ts';
import { ExpiringMap, MAX_KEYS } from '../models/expiring-map.ts';
import type { MapFactory } from '../models/history.ts';
import { createModels, type Models, observe } from '../models/models.ts';
import { PassThroughs } from '../models/service-worker.ts';
import { isRedirectedToSignIn, isRefused } from '../models/sign-in/credentials.ts';
import { outlinesOf } from './base.ts';
import { requestFacts } from './facts.ts';
import type { Diagnosis, Finding } from './finding.ts';
import { Groups, MAX_GROUPS } from './groups.ts';
import { judgeAll } from './judge.ts';
import { leadsOf } from './leads.ts';
import { byPrecedence } from './precedence.ts';
import { RULES } from './registry.ts';
import type { AnyRule } from './rule.ts';
import { runOf } from './runs/run.ts';
import { weighForTest } from './runs/weigh.ts';

const MAX_FINDINGS = 500;
/** Parsing a page is slow, so only this many are read. Pages with an error status have a limit of their own. */
const MAX_PAGES = 2000;
const SANITIZED =
  'This file has no Cookie, Set-Cookie or Authorization header. Chrome\'s default export removes them, so it cannot show whether any were sent. To export again with them, turn on "Allow to generate HAR with sensitive data" in DevTools\' settings, and choose "Export HAR (with sensitive data)"; Harken redacts them.';

const STRIPPED =
  'This NetLog has no values for cookies or credentials, and no bodies. To log them, choose "Include raw bytes" at chrome://net-export; Harken redacts them.';

export interface DiagnosisOptions {
  /** The names of the rules that must not explain anything. */
  readonly muted?: readonly string[];
  readonly rules?: readonly AnyRule[];
  /** The capture's events in time order, and the test that it comes from. */
  readonly events?: readonly CaptureEvent[];
  readonly test?: TestAttempt;
}

interface Watcher {
  readonly rule: AnyRule;
  readonly groups: Groups;
  readonly see: ((entry: DiagnosisEntry) => void) | undefined;
}

export class Diagnoser {
  readonly #models: Models;
  readonly #watchers: Watcher[];
  readonly #watchersOfSuccesses: Watcher[];
  readonly #passThroughs = new PassThroughs((item) => this.#observe(item));
  readonly #overLimit = new Set<string>();
  readonly #muted: readonly string[];
  readonly #pages = { failed: 0, other: 0 };
  #current: DiagnosisEntry | undefined;
  #now = 0;
  #seen = 0;
  #sawRefusal = false;

  /** `factsOf` must know the facts of an entry's handles from before that entry is added. */
  constructor(factsOf: (handle: string) => Facts | undefined, options: DiagnosisOptions = {}) {
    const { muted = [], rules = RULES, events, test } = options;
    const mapFactoryFor =
      (name: string): MapFactory =>
      (window) =>
        new ExpiringMap({ now: () => this.#now, onLoss: () => this.#overLimit.add(name) }, window);
    this.#muted = muted;
    this.#models = createModels(
      mapFactoryFor('the record of tokens, cookies and redirects'),
      factsOf,
      new Timeline(events, test),
    );
    this.#watchers = byPrecedence(rules).map((rule) => {
      const groups = new Groups();
      const see = rule.watch?.({
        ...this.#models,
        factsOf,
        createMap: mapFactoryFor(rule.name),
        report: (key, subjects, createCandidate) => {
          const entry = this.#current;
          if (entry)
            groups.add(key, subjects, { entry, createCandidate }, () => ({
              candidate: createCandidate(),
              order: this.#seen,
            }));
        },
        claim: (key, judge) => {
          const entry = this.#current;
          if (entry) groups.add(key, [entry.index], { entry, judge }, () => ({ order: this.#seen }));
        },
      });
      return { rule, groups, see };
    });
    this.#watchersOfSuccesses = this.#watchers.filter(({ rule, see }) => see && !rule.skipsSuccesses);
  }

  /**
   * Adds an entry. Entries must be ordered by start time and then by index, and those without a start time come last.
   */
  add(item: EntryWithTraits): void {
    const { host, scheme, resourceType } = item.traits;
    if (resourceType === BROWSERS_OWN_TYPE) return;
    if (host !== '' || scheme === 'file' || item.entry.url.startsWith('/')) this.#passThroughs.add(item);
  }

  finish(): Diagnosis {
    this.#passThroughs.flush();
    const { history, journey } = this.#models;
    const run = runOf(this.#models);
    const ranked = weighForTest(judgeAll(this.#watchers, this.#models, this.#muted), run, this.#models.timeline);
    for (const { rule, groups } of this.#watchers) if (groups.hasDropped && !rule.quiet) this.#overLimit.add(rule.name);
    const hasError = ranked.some(({ severity, muted }) => severity === 'error' && !muted);
    const notes = [
      history.mayBeSanitized && this.#sawRefusal && hasError && (history.isStripped ? STRIPPED : SANITIZED),
      this.#overLimit.size > 0 &&
        `The capture has too many different requests to track them all (a rule keeps at most ${MAX_KEYS} keys and its ${MAX_GROUPS} most harmful groups). These rules may have missed a finding: ${[...this.#overLimit].join(', ')}.`,
      ranked.length > MAX_FINDINGS && `The ${ranked.length - MAX_FINDINGS} least harmful findings are left out.`,
      Math.max(this.#pages.failed, this.#pages.other) > MAX_PAGES &&
        `Only the first ${counted(MAX_PAGES, 'HTML page')} were searched for errors.`,
    ];
    return {
      findings: ranked.slice(0, MAX_FINDINGS),
      leads: leadsOf(this.#models, ranked),
      steps: journey.steps,
      omittedSteps: journey.omitted,
      outlines: outlinesOf(this.#models),
      run,
      circumstances: circumstancesOf(this.#models),
      notes: notes.filter((note) => note !== false),
    };
  }

  /** Describes one of the added entries, for someone who asks about a request that no rule explains. */
  describe(index: number): Finding | undefined {
    this.#passThroughs.flush();
    const entry = this.#models.contrast.sample.get(index);
    return entry && requestFacts(entry, this.#models);
  }

  #observe(item: EntryWithTraits): void {
    const { status, response } = item.entry;
    const isPage = response.body.state === 'text' && isPageType(response.mimeType);
    const entry = new DiagnosisEntry(item, isPage && ++this.#pages[status >= 400 ? 'failed' : 'other'] <= MAX_PAGES);
    this.#current = entry;
    this.#now = Math.max(this.#now, entry.start);
    this.#seen += 1;
    observe(this.#models, entry, () => {
      const isPlainSuccess =
        status >= 200 && status < 300 && !this.#models.journey.failure && !entry.page && !entry.traits.failed;
      const watchers = isPlainSuccess ? this.#watchersOfSuccesses : this.#watchers;
      for (const { see } of watchers) see?.(entry);
    });
    this.#sawRefusal ||=
      isRefused(entry) ||
      isRedirectedToSignIn(entry) ||
      this.#models.journey.failure?.kind === 'back at the sign-in form';
  }
}
