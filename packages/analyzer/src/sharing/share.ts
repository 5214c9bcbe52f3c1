// Lets several threads work on one capture. Each reads the whole file, and parses only its own blocks of entries.

import type { FirstParties } from '../first-parties.ts';
import type { Mention } from '../secrets/shared-digests.ts';
import type { Learned } from '../secrets/vault.ts';
import type { Written } from './journal.ts';

const BLOCK = 256;

/** What a first pass learns that later work depends on, in an order that matters. */
export type Lesson = { readonly secret: Learned } | Mention;

/** What one thread's first pass found. It is plain data. */
export interface Findings {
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
  /** Resolves to every thread's findings, by position, once all have made their first pass. */
  exchange(own: Findings): Promise<Findings[]>;
}

export function isInShare({ position, count }: Share, index: number): boolean {
  return Math.floor(index / BLOCK) % count === position;
}
