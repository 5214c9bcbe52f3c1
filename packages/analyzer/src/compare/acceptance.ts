// How much an accepted change covers. A later change of the same kind passes only if it goes little further.
import { SEVERITIES } from '../diagnosis/finding.ts';
import { type Json, parseJson, textOf } from '../json.ts';

/** Runs differ, so an accepted amount covers this many times itself. */
const HEADROOM = 1.5;
/** An accepted share of failing calls never covers more than this above it. */
const MAX_FAILURE_RISE = 0.1;
/** A small number of calls may vary by this many, which is too few to be reported as a change. */
const FEW_CALLS = 2;

export interface KeyedChange {
  /** A JSON array that begins with the change's kind. */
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

/** Reads the head's outcomes from the end of a detail such as `Newly fails: 200 ×40 before, 200 ×39, 500 now.` */
function callsIn(detail: string): { all: number; failed: number } {
  const tally = detail.replace(/^[^:]*: (?:.* before, )?|(?: and others)?(?: now)?\.$/g, '');
  const calls = { all: 0, failed: 0 };
  for (const part of tally.split(', ')) {
    const [outcome = '', times = '1'] = part.split(' ×');
    calls.all += Number(times);
    if (!/^[123]\d\d$/.test(outcome)) calls.failed += Number(times);
  }
  return calls;
}

/** Changes that version 0.1.0 stored have a level only for a latency, size or count. For the others, the detail gives it. */
export function bounded<Change extends KeyedChange>(change: Change): Change {
  const { key, level, detail } = change;
  if (typeof level === 'number') return change;
  const parts = partsOf(key);
  const [kind] = parts;
  if (kind === 'status') return { ...change, level: callsIn(detail).failed / callsIn(detail).all };
  if (kind === 'added') return { ...change, level: callsIn(detail).all };
  if (kind === 'header' || kind === 'cookie')
    return { ...change, level: 1 + Number(/So too for ([\d,]+) more/.exec(detail)?.[1]?.replaceAll(',', '') ?? 0) };
  if (kind !== 'finding' || parts.length > 3) return change;
  const severity = SEVERITIES.find((each) => detail.startsWith(`A new ${each}:`));
  return { ...change, key: JSON.stringify([...parts, severity]) };
}

/** Both changes have the same key. One without a level, such as a vanished field, has no degrees. */
export function covers(accepted: KeyedChange, change: KeyedChange): boolean {
  const [limit, level] = [accepted.level, change.level];
  if (typeof limit !== 'number' || typeof level !== 'number') return true;
  switch (textOf(partsOf(change.key)[0])) {
    case 'status':
      // To fail sometimes and to fail always are different things, however near the shares are.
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
