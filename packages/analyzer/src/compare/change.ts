import type { Exchange, Moment } from './profile.ts';

/** In the order that a list shows them. */
export const CHANGE_KINDS = [
  'status',
  'shape',
  'latency',
  'size',
  'cookie',
  'header',
  'removed',
  'added',
  'count',
] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** What one test of a pair of endpoints concludes. */
export interface Difference {
  readonly kind: ChangeKind;
  readonly regression: boolean;
  readonly detail: string;
  /** Tells it from the endpoint's other changes of its kind, in words that hold from run to run. */
  readonly subject?: string;
  /** The JSON path of a change of shape. */
  readonly path?: string;
  /** How far it goes in the head: the share of calls that fail, the median latency or size, or the number of calls or endpoints. */
  readonly level?: number;
  /** The requests that show it best. */
  readonly base: readonly Exchange[];
  readonly head: readonly Exchange[];
}

export interface Change extends Omit<Difference, 'base' | 'head'> {
  readonly endpoint: string;
  readonly baseEntries: number[];
  readonly headEntries: number[];
}

/** A rise must be at least the amount, and to at least the ratio. */
export interface Thresholds {
  readonly latency: number;
  readonly latencyRatio: number;
  readonly size: number;
  readonly sizeRatio: number;
}

export const THRESHOLDS: Thresholds = { latency: 200, latencyRatio: 1.5, size: 10_240, sizeRatio: 1.5 };

export const isSuccess = ({ failure, status }: Exchange): boolean => !failure && (status < 300 || status === 304);

export function byTime(a: Moment, b: Moment): number {
  return (a.startedAt ?? Number.MAX_SAFE_INTEGER) - (b.startedAt ?? Number.MAX_SAFE_INTEGER) || a.index - b.index;
}
