// Where an endpoint stepped out of its usual range, and which way it is going.
import { median } from '../diagnosis/words.ts';

export const METRICS = ['p50', 'errorRate', 'avgBytes'] as const;
export type Metric = (typeof METRICS)[number];

/** A move must be at least this amount, and this share of the usual value. */
const FLOORS: Record<Metric, { amount: number; share: number }> = {
  p50: { amount: 50, share: 0.3 },
  errorRate: { amount: 0.05, share: 0 },
  avgBytes: { amount: 1024, share: 0.2 },
};
/** This many captures make a range, and this many in a row outside it a new one. */
const ENOUGH = 3;
const REMEMBERED = 20;
/** Three standard deviations of a normal distribution, in median absolute deviations. */
const DEVIATIONS = 3 * 1.4826;

export interface Step {
  /** In the series. */
  readonly position: number;
  readonly usual: number;
  readonly value: number;
  /** It has not come back since, or stayed long enough to be the new usual. */
  readonly lasted: boolean;
}

/**
 * Gives the function that says on which side of the values' range another lies: -1, 1, or 0 for within. `deviation` stands in
 * for their own where they are too few to show one.
 */
function rangeOf(values: readonly number[], metric: Metric, deviation: number): (value: number) => number {
  const usual = median(values);
  const { amount, share } = FLOORS[metric];
  const spread = values.length < ENOUGH ? deviation : median(values.map((value) => Math.abs(value - usual)));
  const margin = Math.max(amount, share * usual, DEVIATIONS * spread);
  return (value) => (Math.abs(value - usual) > margin ? Math.sign(value - usual) : 0);
}

/** The noise of a whole series, from the differences between neighbours. A step is only one of those, so it does not count as noise. */
function deviationOf(values: readonly number[]): number {
  const moves = values.slice(1).map((value, at) => Math.abs(value - (values[at] ?? value)));
  return (moves.sort((a, b) => a - b)[(moves.length - 1) >> 1] ?? 0) / Math.SQRT2;
}

/** The series is in time order, with null where a capture has no such figure. */
export function stepsOf(series: readonly (number | null)[], metric: Metric): Step[] {
  const points = series.flatMap((value, position) => (value === null ? [] : [{ value, position }]));
  if (points.length <= ENOUGH) return [];
  const deviation = deviationOf(points.map(({ value }) => value));
  const steps: Step[] = [];
  let usual: number[] = [];
  for (let at = 0; at < points.length; at += 1) {
    const { value = 0, position = 0 } = points[at] ?? {};
    const sideOf = rangeOf(usual, metric, deviation);
    if (usual.length === 0 || sideOf(value) === 0) {
      usual = [...usual.slice(1 - REMEMBERED), value];
      continue;
    }
    const following = points.slice(at, at + ENOUGH).map((point) => point.value);
    const back = following.findIndex((later) => sideOf(later) !== sideOf(value));
    steps.push({ position, usual: median(usual), value, lasted: back < 0 });
    if (back < 0) usual = following;
    at += (back < 0 ? following.length : back) - 1;
  }
  return steps;
}

/** The latest third of the series against the earliest, each cut short at a step. What has come back is no trend. */
export function trendOf(
  series: readonly (number | null)[],
  metric: Metric,
): 'rising' | 'falling' | 'steady' | 'unknown' {
  const values = series.filter((value) => value !== null);
  if (values.length <= ENOUGH) return 'unknown';
  const third = Math.ceil(values.length / 3);
  const steps = stepsOf(values, metric);
  const lastLevel = steps.findLast(({ lasted, position }) => lasted && position + ENOUGH <= values.length);
  const earliest = values.slice(0, Math.min(third, steps[0]?.position ?? third));
  const latest = values.slice(Math.max(values.length - third, lastLevel?.position ?? 0));
  const sideOf = rangeOf(earliest, metric, deviationOf(values));
  const side = sideOf(median(latest));
  return side === 0 || sideOf(values.at(-1) ?? 0) !== side ? 'steady' : side > 0 ? 'rising' : 'falling';
}
