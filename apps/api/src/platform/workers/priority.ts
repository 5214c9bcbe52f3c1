import { getPriority, setPriority } from 'node:os';
import { isMainThread } from 'node:worker_threads';

const NICENESS = 5;

/**
 * Lowers this thread's priority, so that the main thread can answer calls promptly. It does so only on Linux; elsewhere
 * a priority applies to the whole process.
 */
export function lowerThreadPriority(): void {
  if (process.platform === 'linux' && !isMainThread && getPriority() < NICENESS) setPriority(NICENESS);
}
