// Finds changes of latency and size. A change is reported only if it exceeds the normal variation within the runs.

import { formatBytes, formatDuration } from '../base/format.ts';
import { counted } from '../base/plural.ts';
import { type Difference, isSuccess, type Thresholds } from './change.ts';
import { type EndpointMatch, RUNS } from './match.ts';
import { CODE_FILE, type ComparedEntry } from './profile.ts';

/** With fewer samples than this, the quartiles are unreliable. */
const MIN_SAMPLES = 3;
/**
 * The latency threshold is multiplied by these factors for one and for two samples, because a single slow request is
 * often just a busy machine.
 */
const FEW_SAMPLES_FACTORS = [2.5, 1.5];

interface Distribution {
  /** The entries from the median up to the largest. */
  readonly examples: ComparedEntry[];
  readonly count: number;
  readonly median: number;
  /** `lower` and `upper` are the quartiles. With few samples they are the minimum and maximum. */
  readonly lower: number;
  readonly upper: number;
}

function measure(entries: readonly ComparedEntry[], field: 'latency' | 'size'): Distribution | undefined {
  const sorted = entries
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
    lower: quantile(sorted.length < MIN_SAMPLES ? 0 : 0.25),
    upper: quantile(sorted.length < MIN_SAMPLES ? 1 : 0.75),
  };
}

/**
 * Adds up the sizes of a bundler's chunks. Chunks that are named only by a hash share one endpoint, but they are
 * different files.
 */
function measureChunks(entries: readonly ComparedEntry[]): Distribution | undefined {
  const files = new Map(entries.filter(isSuccess).map((each) => [each.url.replace(/\?.*/, ''), each]));
  const examples = [...files.values()].sort((a, b) => (b.size ?? 0) - (a.size ?? 0));
  if (examples.length === 0 || examples.some(({ size }) => size === null)) return undefined;
  const total = examples.reduce((sum, { size }) => sum + (size ?? 0), 0);
  return { examples, count: examples.length, median: total, lower: total, upper: total };
}

function amountChange(match: EndpointMatch, kind: 'latency' | 'size', floor: number, ratio: number): Difference[] {
  const areChunks =
    kind === 'size' &&
    CODE_FILE.test(match.endpoint) &&
    RUNS.every((run) => (measureChunks(match[run].finished)?.count ?? 0) > 1);
  const [base, head] = RUNS.map((run) => (areChunks ? measureChunks : measure)(match[run].finished, kind));
  if (!base || !head) return [];
  const isFew = Math.min(base.count, head.count) < MIN_SAMPLES;
  // Two images whose URLs differ in an id are probably different images, so their sizes are not compared.
  if (kind === 'size' && isFew && match.resourceType === 'image' && match.endpoint.includes('/{id}')) return [];
  const isRise = head.median > base.median;
  const [low, high] = isRise ? [base, head] : [head, base];
  const caution = kind === 'latency' ? (FEW_SAMPLES_FACTORS[Math.min(base.count, head.count) - 1] ?? 1) : 1;
  if (high.median - low.median <= Math.max(floor * caution, low.upper - low.lower)) return [];
  // A slow endpoint often varies a lot too. So the slower run may have any spread, as long as its lower quartile is
  // well above the other run's upper quartile.
  if (high.median < low.median * ratio || high.lower - low.upper <= floor / 2) return [];
  const words = kind === 'latency' ? formatDuration : (bytes: number): string => formatBytes(Math.round(bytes));
  const samples = `${isFew && !areChunks ? 'only ' : ''}${counted(base.count, areChunks ? 'file' : 'sample')} before and ${head.count} now`;
  return [
    {
      kind,
      regression: isRise && !match.isIncidental,
      subject: isRise ? 'rise' : 'fall',
      level: Math.round(head.median),
      detail: `The ${areChunks ? 'total' : 'median'} ${kind} ${isRise ? 'rose' : 'fell'} from ${words(base.median)} to ${words(head.median)}, with ${samples}.`,
      base: base.examples,
      head: head.examples,
    },
  ];
}

export function amountChanges(
  match: EndpointMatch,
  { latency, latencyRatio, size, sizeRatio }: Thresholds,
): Difference[] {
  return [...amountChange(match, 'latency', latency, latencyRatio), ...amountChange(match, 'size', size, sizeRatio)];
}
