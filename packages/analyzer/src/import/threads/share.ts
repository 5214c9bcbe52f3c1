// Lets several threads import one capture. Each thread scans the whole file, but parses only its own blocks of entries.

import type { FirstParties } from '../../http/first-parties.ts';
import type { JournalPages } from './journal.ts';

/** A block ends at either limit. So a browser's file, which has few but large entries, is shared evenly too. */
const [BLOCK_ENTRIES, BLOCK_CHARACTERS] = [256, 2 ** 20];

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

/** Returns a function that tells whether an entry is this thread's. The lengths of all earlier entries must be known. */
export function ownEntries({ position, count, entryLengths }: ThreadShare): (index: number) => boolean {
  const owners = new Uint8Array(entryLengths.length);
  let [assigned, block, entries, characters] = [0, 0, 0, 0];
  return (index) => {
    for (; assigned <= index; assigned += 1) {
      characters += entries > 0 ? (entryLengths[assigned - 1] ?? 0) : 0;
      if (entries === BLOCK_ENTRIES || characters >= BLOCK_CHARACTERS) [block, entries, characters] = [block + 1, 0, 0];
      entries += 1;
      owners[assigned] = block % count;
    }
    return owners[index] === position;
  };
}
