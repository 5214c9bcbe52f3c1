// Lets several threads work on one capture. Each reads the whole file, and parses only its own blocks of entries.

import type { FirstParties } from '../first-parties.ts';
import type { Written } from './journal.ts';

const BLOCK = 256;

/** What one thread's first pass found. It is plain data. */
export interface Findings {
  /** The secrets that it learned, whose order matters. */
  readonly lessons: Written;
  readonly parties: FirstParties['candidates'];
  readonly isTimed: boolean;
  /** The bytes that its bodies inflated to. */
  readonly inflated: number;
}

export interface Share {
  /** From 0. */
  readonly position: number;
  readonly count: number;
  /** In shared memory, with room for every entry, so that only the thread that is ahead has to find where one ends. */
  readonly entryLengths: Int32Array;
  /** Resolves to every thread's findings, by position, once all have called it. That is after each pass that learns. */
  exchange(own: Findings): Promise<Findings[]>;
}

export function isInShare({ position, count }: Share, index: number): boolean {
  return Math.floor(index / BLOCK) % count === position;
}
