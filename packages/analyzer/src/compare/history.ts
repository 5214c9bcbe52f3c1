// Finds where an endpoint's metric left its usual range over a series of captures, and whether it is rising or falling.

import { median } from '../base/numbers.ts';

export const METRICS = ['p50', 'errorRate', 'avgBytes'] as const;
export type Metric = (typeof METRICS)[number];

/** A change must reach both this absolute amount and this share of the usual value. */
const FLOORS: Record<Metric, { amount: number; share: number }> = {
  p50: { amount: 50, share: 0.3 },
  errorRate: { amount: 0.05, share: 0 },
  avgBytes: { amount: 1024, share: 0.2 },
};
/**
 * This many captures are needed to establish a usual range. The same number in a row outside it establishes a new
 * range.
 */
const MIN_CAPTURES = 3;
const MAX_USUAL_VALUES = 20;
/** Three standard deviations of a normal distribution, expressed in median absolute deviations. */
const DEVIATIONS = 3 * 1.4826;

export interface Step {
  /** The step's position in the series. */
  readonly position: number;
  readonly usual: number;
  readonly value: number;
  /**
   * True if the metric has not returned to its usual range, or stayed outside it long enough to establish a new one.
   */
  readonly lasted: boolean;
}

/**
 * Returns a function that compares a value with the usual range of `values`: -1 for below, 1 for above and 0 for
 * within. `deviation` is used as the spread when there are too few values to measure one.
 */
function rangeOf(values: readonly number[], metric: Metric, deviation: number): (value: number) => number {
  const usual = median(values);
  const { amount, share } = FLOORS[metric];
  const spread = values.length < MIN_CAPTURES ? deviation : median(values.map((value) => Math.abs(value - usual)));
  const margin = Math.max(amount, share * usual, DEVIATIONS * spread);
  return (value) => (Math.abs(value - usual) > margin ? Math.sign(value - usual) : 0);
}

/**
 * Estimates the noise of a series from the median difference between neighbours. A step affects only one difference, so
 * it does not count as noise.
 */
function deviationOf(values: readonly number[]): number {
  const moves = values.slice(1).map((value, at) => Math.abs(value - (values[at] ?? value)));
  return (moves.sort((a, b) => a - b)[(moves.length - 1) >> 1] ?? 0) / Math.SQRT2;
}

/** Finds the steps in a series. The series is in time order, with null where a capture has no value for the metric. */
export function stepsOf(series: readonly (number | null)[], metric: Metric): Step[] {
  const points = series.flatMap((value, position) => (value === null ? [] : [{ value, position }]));
  if (points.length <= MIN_CAPTURES) return [];
  const deviation = deviationOf(points.map(({ value }) => value));
  const steps: Step[] = [];
  let usual: number[] = [];
  for (let at = 0; at < points.length; at += 1) {
    const { value = 0, position = 0 } = points[at] ?? {};
    const sideOf = rangeOf(usual, metric, deviation);
    if (usual.length === 0 || sideOf(value) === 0) {
      usual = [...usual.slice(1 - MAX_USUAL_VALUES), value];
      continue;
    }
    const following = points.slice(at, at + MIN_CAPTURES).map((point) => point.value);
    const back = following.findIndex((later) => sideOf(later) !== sideOf(value));
    steps.push({ position, usual: median(usual), value, lasted: back < 0 });
    if (back < 0) usual = following;
    at += (back < 0 ? following.length : back) - 1;
  }
  return steps;
}

/**
 * Compares the last third of the series with the first third. Each third is shortened so that it does not span a step.
 * A metric that has returned to its range is steady.
 */
export function trendOf(
  series: readonly (number | null)[],
  metric: Metric,
): 'rising' | 'falling' | 'steady' | 'unknown' {
  const values = series.filter((value) => value !== null);
  if (values.length <= MIN_CAPTURES) return 'unknown';
  const third = Math.ceil(values.length / 3);
  const steps = stepsOf(values, metric);
  const lastLevel = steps.findLast(({ lasted, position }) => lasted && position + MIN_CAPTURES <= values.length);
  const earliest = values.slice(0, Math.min(third, steps[0]?.position ?? third));
  const latest = values.slice(Math.max(values.length - third, lastLevel?.position ?? 0));
  const sideOf = rangeOf(earliest, metric, deviationOf(values));
  const side = sideOf(median(latest));
  return side === 0 || sideOf(values.at(-1) ?? 0) !== side ? 'steady' : side > 0 ? 'rising' : 'falling';
}
