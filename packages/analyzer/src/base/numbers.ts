// Computes medians and percentiles, and rounds durations.

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

/** Returns a percentile by the nearest-rank method, so the result is a duration that really occurred. */
export function percentile(sorted: Float64Array, share: number): number | null {
  return sorted[Math.ceil(share * sorted.length) - 1] ?? null;
}

/** Rounds a duration to a tenth of a millisecond. */
export function rounded(number: number | null): number | null {
  return number === null ? null : Math.round(number * 10) / 10;
}
