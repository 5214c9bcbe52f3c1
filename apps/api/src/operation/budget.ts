// Size limits for answers. An answer must not flood a language model's context, so a handler builds the largest answer
// that fits its budget.
import type { ProjectContext } from './index.ts';

const BUDGETS = { brief: 8000, asked: 40_000, rest: 4 * 2 ** 20 };

/**
 * Returns the most bytes of JSON that an answer may take. `askedForMore` is true if the caller passed a limit of their
 * own.
 */
export function budgetOf({ channel }: Pick<ProjectContext, 'channel'>, askedForMore = false): number {
  if (channel === 'rest') return BUDGETS.rest;
  return askedForMore ? BUDGETS.asked : BUDGETS.brief;
}

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value) ?? '');
}

/**
 * Returns `build(n)` for the largest n between `least` and `most` whose result fits the budget. If none fits, it
 * returns `build(least)`.
 */
export function largestThatFits<Answer>(budget: number, most: number, build: (n: number) => Answer, least = 0): Answer {
  const whole = build(most);
  if (most <= least || bytesOf(whole) <= budget) return whole;
  let [fits, overflows] = [least, most];
  while (overflows - fits > 1) {
    const middle = Math.floor((fits + overflows) / 2);
    if (bytesOf(build(middle)) <= budget) fits = middle;
    else overflows = middle;
  }
  return build(fits);
}

/** Drops the notes that are false or undefined. Returns undefined if none is left. */
export function notesOf(...notes: (string | false | undefined)[]): string[] | undefined {
  const given = notes.filter((note): note is string => Boolean(note));
  return given.length > 0 ? given : undefined;
}
