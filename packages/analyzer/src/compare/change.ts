import type { ComparedEntry, EntryTime } from './profile.ts';

/** The kinds of change, in the order in which they are listed. */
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

/** One difference between the two runs of an endpoint. */
export interface Difference {
  readonly kind: ChangeKind;
  readonly regression: boolean;
  readonly detail: string;
  /**
   * Distinguishes this from the endpoint's other changes of the same kind. The text must stay the same from run to run.
   */
  readonly subject?: string;
  /** For a change of shape, the JSON path that changed. */
  readonly path?: string;
  /**
   * The size of the change in the head run: the failure rate, the median latency or size, or the number of requests or
   * endpoints.
   */
  readonly level?: number;
  /** `base` and `head` hold the best examples from each run. */
  readonly base: readonly ComparedEntry[];
  readonly head: readonly ComparedEntry[];
}

/** A difference as it is reported, with its endpoint and the indexes of a few example entries. */
export interface Change extends Omit<Difference, 'base' | 'head'> {
  readonly endpoint: string;
  readonly baseEntries: number[];
  readonly headEntries: number[];
}

/** The thresholds for reporting a change. A rise must reach both the absolute amount and the ratio. */
export interface Thresholds {
  readonly latency: number;
  readonly latencyRatio: number;
  readonly size: number;
  readonly sizeRatio: number;
}

export const THRESHOLDS: Thresholds = { latency: 200, latencyRatio: 1.5, size: 10_240, sizeRatio: 1.5 };

export const isSuccess = ({ failure, status }: ComparedEntry): boolean => !failure && (status < 300 || status === 304);

export function byTime(a: EntryTime, b: EntryTime): number {
  return (a.startedAt ?? Number.MAX_SAFE_INTEGER) - (b.startedAt ?? Number.MAX_SAFE_INTEGER) || a.index - b.index;
}
