import { distance } from 'fastest-levenshtein';

/** Returns the choice that is closest to a mistyped word, or undefined if none is close. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  const ranked = choices
    .map((choice) => ({ choice, away: word.length > 2 && choice.includes(word) ? 1.5 : distance(word, choice) }))
    .sort((a, b) => a.away - b.away);
  return ranked.find(({ away }) => away <= Math.max(2, word.length / 3))?.choice;
}
