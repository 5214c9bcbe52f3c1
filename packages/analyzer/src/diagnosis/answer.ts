// Answers one question about a diagnosed capture. The findings are stored once, and ranked anew for each complaint.
import type { Outline } from '../models/contrast/outline.ts';
import { type Base, baseFact, baseLeads, isInBase } from './base.ts';
import type { Finding, Lead } from './finding.ts';
import { wordsIn } from './words.ts';

const MAX_LEADS = 5;
const MAX_FACTS = 6;
/** A finding that matches the complaint gains about as much as separates an error from a warning. */
const FIRST_MATCH = 11;
const FURTHER_MATCH = 3;
/** A finding that the base has too falls behind all other failures, but stays ahead of advice. */
const IN_BASE_WEIGHT = -1;

export interface Question {
  /** The person's complaint in their own words. */
  readonly symptom?: string;
  readonly base?: Base;
}

export interface Answer<Item> {
  /** `cause`: the first finding names why. `symptom`: something failed, and the capture does not show why. */
  readonly verdict: 'cause' | 'symptom' | 'nothing';
  readonly findings: Item[];
  readonly leads: { text: string; entries: number[] }[];
}

function matchesOf(wanted: readonly string[], words: string): number {
  const known = new Set(words.split(' '));
  return wanted.filter((word) => known.has(word)).length;
}

function rank<Item extends Finding>(
  findings: readonly Item[],
  wanted: readonly string[],
  base: Base | undefined,
): Item[] {
  const hasError = findings.some(({ severity }) => severity === 'error');
  const scoreOf = (finding: Item): number => {
    const { kind, weight, words } = finding.standing;
    const matches = Math.min(matchesOf(wanted, words), 3);
    if (finding.quiet) return weight;
    // Advice stays behind every failure, unless the complaint is about speed and nothing really broke.
    if (kind === 'advice')
      return weight + matches + (wanted.includes('slow') && finding.saving !== undefined && !hasError ? 60 : 0);
    if (base && isInBase(finding, base)) return IN_BASE_WEIGHT;
    return weight + (matches > 0 ? FIRST_MATCH + FURTHER_MATCH * (matches - 1) : 0);
  };
  return findings
    .map((finding) => ({ finding, score: scoreOf(finding) }))
    .sort((a, b) => b.score - a.score)
    .map(({ finding }) => finding);
}

function withBaseFact<Item extends Finding>(finding: Item, base: Base): Item {
  if (!finding.outline) return finding;
  const fact = isInBase(finding, base)
    ? 'The base has this finding too, so it is unlikely to be the cause.'
    : baseFact(finding.outline, base);
  const facts = [fact, ...(finding.facts ?? [])];
  // The last fact holds the ids, so make room before it.
  if (facts.length > MAX_FACTS) facts.splice(-2, 1);
  return { ...finding, facts };
}

/** `findings` must hold only those that are to be shown, in their stored order. */
export function answerQuestion<Item extends Finding>(
  diagnosis: {
    readonly findings: readonly Item[];
    readonly leads: readonly Lead[];
    readonly outlines: readonly Outline[];
  },
  { symptom = '', base }: Question,
): Answer<Item> {
  const wanted = wordsIn(symptom);
  const findings = rank(diagnosis.findings, wanted, base).map((finding) =>
    base ? withBaseFact(finding, base) : finding,
  );
  const [first] = findings;
  const isFailure =
    first !== undefined && !first.quiet && first.standing.kind !== 'advice' && first.severity !== 'info';
  const explainsSlowness = first?.saving !== undefined && wanted.includes('slow');
  const verdict = isFailure
    ? first.standing.kind === 'cause'
      ? 'cause'
      : 'symptom'
    : explainsSlowness
      ? 'cause'
      : 'nothing';
  const leads = [...(base ? baseLeads(diagnosis.outlines, base) : []), ...diagnosis.leads]
    .map((lead) => ({ lead, matches: matchesOf(wanted, lead.words) }))
    // Once the cause is named with confidence, what is normal in healthy traffic would only distract.
    .filter(
      ({ lead, matches }) => !lead.isWeak || (matches > 0 && !(verdict === 'cause' && first?.confidence === 'high')),
    )
    .sort((a, b) => Number(a.lead.isWeak ?? false) / 2 - Number(b.lead.isWeak ?? false) / 2 + b.matches - a.matches)
    .slice(0, MAX_LEADS)
    .map(({ lead: { text, entries } }) => ({ text, entries }));
  return { verdict, findings, leads };
}

export type ShownFinding = Omit<Finding, 'standing' | 'outline' | 'ids' | 'quiet' | 'muted'>;

/** Removes what only ranking needs. */
export function shownFinding({
  rule,
  severity,
  confidence,
  title,
  explanation,
  fix,
  facts,
  alternatives,
  chain,
  saving,
  entries,
}: Finding): ShownFinding {
  return { rule, severity, confidence, title, explanation, fix, facts, alternatives, chain, saving, entries };
}
