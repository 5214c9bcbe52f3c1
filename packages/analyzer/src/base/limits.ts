const MIB = 2 ** 20;

/** Replaces a string that is too long to keep in memory. */
export const LEFT_OUT = '[left out: too large]';

export interface Limits {
  /** The largest file size, measured after decompression. */
  readonly fileBytes: number;
  readonly entries: number;
  readonly secrets: number;
  readonly nesting: number;
  /** A larger body is dropped, but its entry is kept. */
  readonly bodyBytes: number;
  /** A larger entry is skipped, because an entry has to be parsed in one piece. */
  readonly entryBytes: number;
  /** Entries of this size or more are read one at a time across all uploads, to limit memory use. */
  readonly largeEntryBytes: number;
}

export const LIMITS: Limits = {
  fileBytes: 2048 * MIB,
  entries: 1_000_000,
  secrets: 2_000_000,
  nesting: 1000,
  bodyBytes: 32 * MIB,
  entryBytes: 128 * MIB,
  largeEntryBytes: 4 * MIB,
};
