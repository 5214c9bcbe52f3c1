import { inlineCode } from '../base/format.ts';
import { serverMetrics } from '../http/server-timing.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { isCached, isLongLived, isTracking } from '../models/entry-kinds.ts';

/** A request that was queued for this long waited for more than the browser's normal scheduling. */
export const QUEUED_MS = 200;

/**
 * Returns the time that the server took to start its response. Returns undefined if that time says nothing about the
 * server's speed.
 */
export function waitOf(entry: DiagnosisEntry): number | undefined {
  if (!entry.succeeded || isCached(entry) || isLongLived(entry) || isTracking(entry)) return undefined;
  return entry.source.timings.wait ?? undefined;
}

/**
 * Returns a sentence about the slowest metric in Server-Timing, with a leading space. Returns an empty string if there
 * is none.
 */
export function serverTimingOf(entry: DiagnosisEntry): string {
  const [slowest] = serverMetrics([entry.received.get('server-timing') ?? ''])
    .flatMap(({ name, ms }) => (name === 'total' || ms === null ? [] : [{ name, ms }]))
    .sort((a, b) => b.ms - a.ms);
  return slowest
    ? ` Its Server-Timing header attributes ${Math.round(slowest.ms)} ms to ${inlineCode(slowest.name, 40)}.`
    : '';
}
