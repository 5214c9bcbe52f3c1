// Supports completion in a filter box. It cannot use the parser, because half-typed text is usually not a valid filter.
import { FILTER_KEYS, type FilterKey } from './keys.ts';

/** Matches one term: spaces and operators, an optional key, and a value whose quote may not be closed yet. */
const TERM = /([\s()-]*)(?:([a-z][a-z_-]*):(?!\/\/))?("(?:[^"\\]|\\.)*"?|[^\s()]*)/gis;

/**
 * The word at the caret, which is either a key or the value of `key`. A completion replaces the text from `from` to
 * `to`.
 */
export interface Slot {
  readonly from: number;
  readonly to: number;
  /** The part of the word before the caret, without quotes. */
  readonly typed: string;
  readonly key?: FilterKey;
}

export function slotAt(text: string, caret: number): Slot | undefined {
  for (const { 0: whole, 1: lead = '', 2: name, 3: value = '', index } of text.matchAll(TERM)) {
    const [start, to] = [index + lead.length, index + whole.length];
    if (caret > to) continue;
    if (caret < start) return { from: caret, to: caret, typed: '' };
    const from = to - value.length;
    if (caret < from) return { from: start, to: from, typed: text.slice(start, caret) };
    const key = FILTER_KEYS.find((each) => each.name === name?.toLowerCase());
    if (name === undefined ? value.startsWith('"') : !key) return undefined;
    return { from, to, typed: text.slice(from, caret).replace(/^"|"$/g, ''), key };
  }
  return undefined;
}

/** Returns the keys that begin with the typed text, followed by the keys in which a later word begins with it. */
export function keysStarting(typed: string): FilterKey[] {
  const start = typed.toLowerCase();
  const first = FILTER_KEYS.filter(({ name }) => name.startsWith(start));
  return [...first, ...FILTER_KEYS.filter((key) => !first.includes(key) && key.name.includes(`-${start}`))];
}

/** Returns the end of the term at a `FilterError`'s position. */
export function endOfFault(text: string, position: number): number {
  const [term = ''] =
    /^(?:"(?:[^"\\]|\\.)*"?|\/.*\/(?=\s|$)|[a-z_-]+:|[^\s()]+|.)/is.exec(text.slice(position - 1)) ?? [];
  return position - 1 + term.length;
}
