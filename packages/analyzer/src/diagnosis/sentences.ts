// Builds the parts of sentences that several findings share.
import { clip } from '../base/clip.ts';
import type { Call } from '../models/diagnosis-entry.ts';

export function time(ms: number): string {
  const [size, unit] =
    ms < 1000
      ? [1, 'ms']
      : ms < 120_000
        ? [1000, 's']
        : ms < 7_200_000
          ? [60_000, 'min']
          : ms < 172_800_000
            ? [3_600_000, 'h']
            : [86_400_000, 'days'];
  return `${Number((ms / size).toFixed(unit === 's' ? 1 : 0))} ${unit}`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Truncates captured text and wraps it in backticks, for use in a sentence. */
export function code(text: string, length = 100): string {
  return `\`${clip(text, length).replaceAll('`', "'")}\``;
}

/** Describes how a request ended, such as `got 401 ("token expired")`. */
export function outcome({ status, entry, message }: Call): string {
  const said = entry.error ?? message;
  return `got ${status || 'no response'}${said ? ` ("${clip(said, 140).replaceAll('`', "'")}")` : ''}`;
}

/**
 * Returns a sentence that counts a group's other requests, with a leading space. Returns an empty string if there are
 * none.
 */
export function likewise(subjects: readonly number[]): string {
  return subjects.length > 1 ? ` The same happened to ${count(subjects.length - 1, 'more request')}.` : '';
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}
