import type { NameRule } from '../name-rules.ts';
import type { Search } from '../search.ts';

/** Records how far a text's containers and tags have been read, so that no part is scanned repeatedly. */
export interface Progress {
  containerEnd: number;
  tagEnd: number;
}

/** An occurrence of a secret name in a text. `start` and `end` include its quotes, if it has any. */
export interface NameMatch {
  readonly search: Search;
  readonly progress: Progress;
  readonly name: string;
  readonly rule: NameRule;
  readonly start: number;
  readonly end: number;
  readonly quoted: boolean;
  /** The few characters before the name. */
  readonly before: string;
}

/**
 * Reads one syntax, and claims the value that belongs to the name. Returns the position at which to continue, or
 * undefined if the text has another syntax.
 */
export type SyntaxReader = (nameMatch: NameMatch) => number | undefined;
