// Lets several threads import one capture. Each thread scans the whole file, but parses only its own blocks of entries.

import type { FirstParties } from '../../http/first-parties.ts';
import type { JournalPages } from './journal.ts';

const BLOCK = 256;

/** What one thread found in a learning pass. It is plain data, so it can be sent to other threads. */
export interface ThreadResult {
  /** The secrets that the thread learned. Their order matters. */
  readonly secrets: JournalPages;
  readonly parties: FirstParties['candidates'];
  readonly isTimed: boolean;
  /** The total size of the thread's bodies after decompression. */
  readonly inflated: number;
}

export interface ThreadShare {
  /** This thread's number, counted from 0. */
  readonly position: number;
  readonly count: number;
  /**
   * The length of every entry, in shared memory. Only the thread that is furthest ahead has to find where an entry
   * ends.
   */
  readonly entryLengths: Int32Array;
  /**
   * Shares this thread's result after a learning pass. Once all threads have called it, it resolves to all results,
   * ordered by `position`.
   */
  exchange(own: ThreadResult): Promise<ThreadResult[]>;
}

export function isInShare({ position, count }: ThreadShare, index: number): boolean {
  return Math.floor(index / BLOCK) % count === position;
}
