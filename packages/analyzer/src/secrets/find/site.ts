import type { NameRule } from '../name-rules.ts';
import type { Search } from './search.ts';

/** What the readers of one text remember, so that no part of it is scanned over and over. */
export interface Progress {
  containerEnd: number;
  tagEnd: number;
}

/** A secret's name in a text. `start` and `end` include its quotes, if it has them. */
export interface Site {
  readonly search: Search;
  readonly progress: Progress;
  readonly name: string;
  readonly rule: NameRule;
  readonly start: number;
  readonly end: number;
  readonly quoted: boolean;
  /** The few characters before it. */
  readonly before: string;
}

/** Claims the value that a syntax gives to the name. Returns where to go on, or undefined if it is another syntax. */
export type SyntaxReader = (site: Site) => number | undefined;
