import { cutPoint } from '../../base/clip.ts';
import { compile, type Pattern, spellingsOf } from '../pattern.ts';

const CONTEXT = 80;
const LONGEST_SHOWN = 300;

/** Yields the start and end position of each match. */
export function* findMatches(text: string, pattern: Pattern): Generator<[number, number]> {
  if (pattern.literal !== undefined) {
    const spellings = spellingsOf(pattern.literal, 'body').map(({ source }) => source);
    for (const { 0: match, index } of text.matchAll(new RegExp(spellings.join('|'), 'giu')))
      yield [index, index + match.length];
    return;
  }
  const matcher = compile(pattern).matcher(text);
  while (matcher.find()) yield [matcher.start(), matcher.end()];
}

/** Returns a match together with some of the text before and after it. */
export function excerpt(text: string, [start, end]: [number, number]): string {
  const from = cutPoint(text, Math.max(start - CONTEXT, 0));
  const to = cutPoint(text, Math.min(end, start + LONGEST_SHOWN) + CONTEXT);
  return `${from > 0 ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`;
}
