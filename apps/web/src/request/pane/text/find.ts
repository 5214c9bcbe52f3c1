import { spellingsOf } from '@harken/analyzer/syntax';

export type Span = readonly [start: number, end: number];

export interface Matches {
  /** The matches are in order and never overlap. */
  readonly spans: readonly Span[];
  readonly current?: Span;
}

export const MAX_FOUND = 10_000;

/** Finds text in the same way as the service: case-insensitively, and also in its JSON-escaped form. */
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
