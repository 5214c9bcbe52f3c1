import type { Call } from '../models/diagnosis-entry.ts';
import { isCached, isLongLived, isTracking } from '../models/entry-kinds.ts';

/** A request that was queued for this long waited for more than the browser's normal scheduling. */
export const QUEUED_MS = 200;

/**
 * Returns the time that the server took to start its response. Returns undefined if that time says nothing about the
 * server's speed.
 */
export function waitOf(call: Call): number | undefined {
  if (!call.succeeded || isCached(call) || isLongLived(call) || isTracking(call)) return undefined;
  return call.entry.timings.wait ?? undefined;
}

/**
 * Returns a sentence about the slowest metric in Server-Timing, with a leading space. Returns an empty string if there
 * is none.
 */
export function serverTimingOf(call: Call): string {
  const parts = [...(call.received.get('server-timing') ?? '').matchAll(/([\w-]{1,40})[^,]*?;\s*dur=([\d.]+)/g)].filter(
    ([, name]) => name !== 'total',
  );
  const [, name, duration] = parts.toSorted((a, b) => Number(b[2]) - Number(a[2]))[0] ?? [];
  return name ? ` Its Server-Timing gives ${Math.round(Number(duration))} ms to \`${name}\`.` : '';
}
