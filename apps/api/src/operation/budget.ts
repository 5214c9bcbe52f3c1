// An answer to a model must not flood its context, so each is built to the largest size that fits.
import type { ProjectContext } from './index.ts';

const BUDGETS = { brief: 8000, asked: 40_000, rest: 4 * 2 ** 20 };

/** Bytes of JSON. `askedForMore` is for a caller who set a limit of their own. */
export function budgetOf({ channel }: Pick<ProjectContext, 'channel'>, askedForMore = false): number {
  if (channel === 'rest') return BUDGETS.rest;
  return askedForMore ? BUDGETS.asked : BUDGETS.brief;
}

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value) ?? '');
}

/** `build(n)` for the largest n from `least` to `most` that fits the budget, or else for `least`. */
export function largest<Answer>(budget: number, most: number, build: (n: number) => Answer, least = 0): Answer {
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

/** The notes that apply, or undefined if none does. */
export function notesOf(...notes: (string | false | undefined)[]): string[] | undefined {
  const given = notes.filter((note): note is string => Boolean(note));
  return given.length > 0 ? given : undefined;
}
