// Changes of latency and size, which must stand out from the runs' own spread.
import { count, time } from '../diagnosis/words.ts';
import { formatBytes } from '../limits.ts';
import { type Difference, isSuccess, type Thresholds } from './change.ts';
import type { Match } from './match.ts';
import type { Exchange } from './profile.ts';

/** With fewer samples than this, the spread says little. */
const FEW = 3;
/** One slow call is often the machine's doing, so the latency's floor is then this many times higher. */
const CAUTION = 2.5;

interface Measured {
  /** From the median outwards to the greatest. */
  readonly examples: Exchange[];
  readonly count: number;
  readonly median: number;
  /** Between the quartiles. */
  readonly spread: number;
}

function measure(exchanges: readonly Exchange[], field: 'latency' | 'size'): Measured | undefined {
  const sorted = exchanges
    .filter((each) => isSuccess(each) && each[field] !== null)
    .sort((a, b) => (a[field] ?? 0) - (b[field] ?? 0));
  if (sorted.length === 0) return undefined;
  const quantile = (share: number): number => {
    const position = share * (sorted.length - 1);
    const [low, high] = [sorted[Math.floor(position)]?.[field] ?? 0, sorted[Math.ceil(position)]?.[field] ?? 0];
    return low + (high - low) * (position % 1);
  };
  return {
    examples: sorted.slice(sorted.length >> 1),
    count: sorted.length,
    median: quantile(0.5),
    spread: quantile(0.75) - quantile(0.25),
  };
}

function shift(match: Match, kind: 'latency' | 'size', floor: number, ratio: number): Difference[] {
  const [base, head] = [measure(match.base.finished, kind), measure(match.head.finished, kind)];
  if (!base || !head) return [];
  const isFew = Math.min(base.count, head.count) < FEW;
  // Two pictures at one address with an id in it differ because they are two pictures.
  if (kind === 'size' && isFew && match.resourceType === 'image' && match.endpoint.includes('/{id}')) return [];
  const [low, high] = [Math.min(base.median, head.median), Math.max(base.median, head.median)];
  const least = Math.max(kind === 'latency' && isFew ? floor * CAUTION : floor, base.spread, head.spread);
  if (high - low <= least || high < low * ratio) return [];
  const isRise = head.median > base.median;
  const words = kind === 'latency' ? time : (bytes: number): string => formatBytes(Math.round(bytes));
  const samples = `${isFew ? 'only ' : ''}${count(base.count, 'sample')} before and ${head.count} now`;
  return [
    {
      kind,
      regression: isRise && !match.isIncidental,
      subject: isRise ? 'rise' : 'fall',
      level: Math.round(head.median),
      detail: `The median ${kind} ${isRise ? 'rose' : 'fell'} from ${words(base.median)} to ${words(head.median)}, with ${samples}.`,
      base: base.examples,
      head: head.examples,
    },
  ];
}

export function amountChanges(match: Match, { latency, latencyRatio, size, sizeRatio }: Thresholds): Difference[] {
  return [...shift(match, 'latency', latency, latencyRatio), ...shift(match, 'size', size, sizeRatio)];
}
