import { spellingsOf } from '@harken/analyzer/syntax';

export type Span = readonly [start: number, end: number];

export interface Matches {
  /** In order, and never overlapping. */
  readonly spans: readonly Span[];
  readonly current?: Span;
}

export const MAX_FOUND = 10_000;

/** As the service finds plain text: in any case, and also where JSON escapes it. */
export function findSpans(text: string, wanted: string): Span[] {
  const spans: Span[] = [];
  if (wanted === '') return spans;
  const spellings = spellingsOf(wanted, 'body').map(({ source }) => source);
  for (const { 0: match, index } of text.matchAll(new RegExp(spellings.join('|'), 'gi'))) {
    if (spans.push([index, index + match.length]) === MAX_FOUND) break;
  }
  return spans;
}

export function spansWithin({ spans }: Matches, from: number, to: number): Span[] {
  return spans.filter(([start, end]) => start < to && end > from);
}

export function markClass(found: Matches, span: Span): string {
  return span === found.current ? 'found current' : 'found';
}
