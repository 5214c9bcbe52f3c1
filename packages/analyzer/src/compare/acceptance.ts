// Decides whether a change that someone accepted also covers a later change. It does only if the later one is not much
// larger.

import { type Json, parseJson, textOf } from '../base/json.ts';
import { SEVERITIES } from '../diagnosis/finding.ts';

/** An accepted amount covers up to this multiple of itself, because runs vary. */
const HEADROOM = 1.5;
/** An accepted failure rate never covers a rate that is higher by more than this. */
const MAX_FAILURE_RISE = 0.1;
/** A request count may always vary by this many, because such a small difference is not reported as a change. */
const FEW_CALLS = 2;

export interface KeyedChange {
  /** Identifies the change across runs. It is a JSON array that begins with the change's kind. */
  readonly key: string;
  readonly level?: number | null;
  readonly detail: string;
}

export interface Acceptance extends KeyedChange {
  readonly by: string;
}

function partsOf(key: string): Json[] {
  const parts = parseJson(key);
  return Array.isArray(parts) ? parts : [];
}

/**
 * Parses the head run's request counts from the end of a detail such as `Newly fails: 200 ×40 before, 200 ×39, 500
 * now.`
 */
function countsInDetail(detail: string): { all: number; failed: number } {
  const tally = detail.replace(/^[^:]*: (?:.* before, )?|(?: and others)?(?: now)?\.$/g, '');
  const calls = { all: 0, failed: 0 };
  for (const part of tally.split(', ')) {
    const [outcome = '', times = '1'] = part.split(' ×');
    calls.all += Number(times);
    if (!/^[123]\d\d$/.test(outcome)) calls.failed += Number(times);
  }
  return calls;
}

/**
 * Fills in a missing `level` by parsing the change's detail. Version 0.1.0 stored a level only for changes of latency,
 * size and count.
 */
export function withLevel<Change extends KeyedChange>(change: Change): Change {
  const { key, level, detail } = change;
  if (typeof level === 'number') return change;
  const parts = partsOf(key);
  const [kind] = parts;
  if (kind === 'status') return { ...change, level: countsInDetail(detail).failed / countsInDetail(detail).all };
  if (kind === 'added') return { ...change, level: countsInDetail(detail).all };
  if (kind === 'header' || kind === 'cookie')
    return { ...change, level: 1 + Number(/So too for ([\d,]+) more/.exec(detail)?.[1]?.replaceAll(',', '') ?? 0) };
  if (kind !== 'finding' || parts.length > 3) return change;
  const severity = SEVERITIES.find((each) => detail.startsWith(`A new ${each}:`));
  return { ...change, key: JSON.stringify([...parts, severity]) };
}

/**
 * Returns whether an accepted change covers a later change with the same key. A change without a level, such as a
 * removed field, is always covered.
 */
export function covers(accepted: KeyedChange, change: KeyedChange): boolean {
  const [limit, level] = [accepted.level, change.level];
  if (typeof limit !== 'number' || typeof level !== 'number') return true;
  switch (textOf(partsOf(change.key)[0])) {
    case 'status':
      // Accepting an endpoint that sometimes fails does not cover one that always fails, however close the rates are.
      return level === 1 ? limit === 1 : level <= Math.min(limit * HEADROOM, limit + MAX_FAILURE_RISE);
    case 'count':
      return Math.abs(level - limit) <= FEW_CALLS || (level <= limit * HEADROOM && level >= limit / HEADROOM);
    case 'added':
      return level <= Math.max(limit * HEADROOM, limit + FEW_CALLS);
    case 'header':
    case 'cookie':
      return level <= limit;
    default:
      return level <= limit * HEADROOM;
  }
}
