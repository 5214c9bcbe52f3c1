import { getPriority, setPriority } from 'node:os';
import { isMainThread } from 'node:worker_threads';

const NICENESS = 5;

/** Lets the threads that answer calls go first. Only on Linux is a priority one thread's, and not the whole process's. */
export function giveWay(): void {
  if (process.platform === 'linux' && !isMainThread && getPriority() < NICENESS) setPriority(NICENESS);
}
