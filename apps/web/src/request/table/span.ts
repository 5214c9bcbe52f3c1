import type { RequestRow } from '@harken/contract';

const DAY = 86_400_000;

/** A time range, in milliseconds. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

export function spanOf(range: { start: string; end: string } | null): Span | undefined {
  if (!range) return undefined;
  const start = Date.parse(range.start);
  return { start, length: Math.max(1, Date.parse(range.end) - start) };
}

/**
 * Returns the part of `whole` that these rows cover, so that their bars are readable in a capture of any length. The
 * ends are rounded to a coarse grid, so that the scale stays stable while a few rows scroll by.
 */
export function spanAround(rows: readonly Pick<RequestRow, 'timestamp' | 'duration'>[], whole: Span): Span {
  const all = rows.flatMap(({ timestamp, duration }) =>
    timestamp ? [{ at: Date.parse(timestamp) - whole.start, duration: duration ?? 0 }] : [],
  );
  if (all.length === 0) return whole;
  // Ignore requests that are more than a day from the median, because their timestamps are probably wrong.
  const middle = all.map(({ at }) => at).toSorted((a, b) => a - b)[all.length >> 1] ?? 0;
  const timed = all.filter(({ at }) => Math.abs(at - middle) < DAY);
  const first = Math.min(...timed.map(({ at }) => at));
  const medianDuration = timed.map(({ duration }) => duration).toSorted((a, b) => a - b)[timed.length >> 1] ?? 0;
  // Limit durations, so that a socket that stays open for an hour is clipped and does not shrink the other bars.
  const longest = Math.max(10_000, 10 * medianDuration, 2 * (Math.max(...timed.map(({ at }) => at)) - first));
  const last = Math.max(...timed.map(({ at, duration }) => at + Math.min(duration, longest)));
  const grid = 2 ** Math.floor(Math.log2(Math.max(last - first, 4) / 4));
  const from = Math.max(0, Math.floor(first / grid) * grid);
  return {
    start: whole.start + from,
    length: Math.max(1, Math.min(Math.ceil(last / grid) * grid, whole.length) - from),
  };
}
