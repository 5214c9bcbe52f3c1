import type { Call } from './call.ts';
import { isCached, isLongLived, isTracking } from './kinds.ts';

/** A request that was held back this long waited for something other than the browser's own scheduling. */
export const QUEUED_MS = 200;

/** How long the server thought, or undefined where that says nothing of its speed. */
export function waitOf(call: Call): number | undefined {
  if (!call.succeeded || isCached(call) || isLongLived(call) || isTracking(call)) return undefined;
  return call.entry.timings.wait ?? undefined;
}

/** What Server-Timing blames most, as a sentence with a space before it. */
export function serverTimingOf(call: Call): string {
  const parts = [...(call.received.get('server-timing') ?? '').matchAll(/([\w-]{1,40})[^,]*?;\s*dur=([\d.]+)/g)].filter(
    ([, name]) => name !== 'total',
  );
  const [, name, duration] = parts.toSorted((a, b) => Number(b[2]) - Number(a[2]))[0] ?? [];
  return name ? ` Its Server-Timing gives ${Math.round(Number(duration))} ms to \`${name}\`.` : '';
}
