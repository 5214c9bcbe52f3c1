// Searches texts for regexes with many alternatives. V8 tries each alternative at each position. A `Screen` instead
// looks up every four characters in a table of the ways in which a match can begin, so that a regex runs only where one can.
import { startsOf } from './regex-starts.ts';
import { matchAt } from './scan.ts';

/** A stretch of a text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A flat list of pairs: a position where a match may begin, and the window of four characters there. */
export type Candidates = readonly number[];

const WINDOW = 4;
/** A shorter text is not worth screening. */
const SHORTEST = 24;
/** Limits the memory for a text in which almost every position is a candidate, such as a long list of numbers. */
const MAX_CANDIDATES = 2 ** 20;
/** Holds the low byte of each character of the part being scanned, which is quicker to read than a string. */
const BLOCK = Buffer.alloc(2 ** 15);
const HITS = new Int32Array(2 * BLOCK.length);
/** Sorts bytes into 32 classes. Characters that are common in code are kept apart from those that begin a secret's shape. */
const GROUPS = `a|b|c|d|e|f|g|h|i|jq|k|l|m|n|o|p|r|s|t|u|v|w|xz|y|0123456789| \t\r\n|$*<|/-|:_|{"|.=+|(),;[]}'`.split(
  '|',
);
const CLASSES = Uint8Array.from({ length: 256 }, (_, code) => {
  const group = GROUPS.findIndex((characters) => characters.includes(String.fromCharCode(code).toLowerCase()));
  return group < 0 ? code % 24 : group;
});
const ANY = Array.from({ length: 32 }, (_, each) => each);
const TABLE_WORDS = 32 ** (WINDOW - 1);

/** Builds a table with one bit for each window, which is a sequence of four classes. */
function tableOf(pattern: RegExp): Int32Array {
  const table = new Int32Array(TABLE_WORDS);
  for (const start of startsOf(pattern, WINDOW)) {
    let windows = [0];
    for (const codes of start) {
      const classes = codes ? [...new Set(codes.map((code) => CLASSES[code & 0xff] ?? 0))] : ANY;
      windows = windows.flatMap((before) => classes.map((each) => before * 32 + each));
    }
    for (const window of windows) table[window >>> 5] = (table[window >>> 5] ?? 0) | (1 << window);
  }
  return table;
}

/** Writes the candidates of `block` to `hits`, and returns how many numbers that took. */
function scanBlock(
  block: Uint8Array,
  length: number,
  classes: Uint8Array,
  table: Int32Array,
  hits: Int32Array,
): number {
  let count = 0;
  let window = 0;
  for (let at = 0; at < length; at += 1) {
    window = ((window << 5) | (classes[block[at] ?? 0] ?? 0)) & 0xfffff;
    if ((((table[window >>> 5] ?? 0) >> window) & 1) === 0) continue;
    hits[count] = at;
    hits[count + 1] = window;
    count += 2;
  }
  return count;
}

export class FastPattern {
  readonly #anywhere: RegExp;
  readonly #here: RegExp;
  #table: Int32Array | undefined;

  constructor(source: string, flags: '' | 'i' = '') {
    this.#anywhere = new RegExp(source, `g${flags}`);
    this.#here = new RegExp(source, `y${flags}`);
  }

  get table(): Int32Array {
    this.#table ??= tableOf(this.#here);
    return this.#table;
  }

  /**
   * Calls `visit` for each match, in order. It returns the position before which later matches are skipped. `candidates`
   * must come from a screen that has this pattern. Without them, the whole text is searched.
   */
  forEach(text: string, candidates: Candidates | undefined, visit: (index: number, end: number) => number): void {
    if (!candidates) {
      for (let match = matchAt(this.#anywhere, text, 0); match; ) {
        const next = visit(match.index, match.index + match[0].length);
        match = matchAt(this.#anywhere, text, Math.max(next, match.index + 1));
      }
      return;
    }
    const { table } = this;
    const here = this.#here;
    for (let at = 0, next = 0; at < candidates.length; at += 2) {
      const position = candidates[at] ?? 0;
      const window = candidates[at + 1] ?? 0;
      if (position < next || (((table[window >>> 5] ?? 0) >> window) & 1) === 0) continue;
      here.lastIndex = position;
      if (here.test(text)) next = visit(position, here.lastIndex);
    }
  }

  isIn(text: string, candidates: Candidates | undefined): boolean {
    let isFound = false;
    this.forEach(text, candidates, () => {
      isFound = true;
      return text.length;
    });
    return isFound;
  }
}

/** Finds the candidates of several patterns in one scan. */
export class Screen {
  readonly #patterns: readonly FastPattern[];
  #table: Int32Array | undefined;

  constructor(...patterns: FastPattern[]) {
    this.#patterns = patterns;
  }

  /** Returns the candidates that begin inside the spans, or undefined if the text is short or has too many. */
  scan(text: string, spans: readonly Span[]): Candidates | undefined {
    if (text.length < SHORTEST) return undefined;
    this.#table ??= this.#patterns
      .map(({ table }) => table)
      .reduce((all, own) => all.map((bits, at) => bits | (own[at] ?? 0)));
    const candidates: number[] = [];
    for (const { start, end } of spans)
      for (let from = start; from < end; from += BLOCK.length - WINDOW) {
        const length = Math.min(BLOCK.length - WINDOW, end - from) + WINDOW - 1;
        // Past the end of the text the block has old bytes. A match that ends before them allows any character there.
        BLOCK.write(text.slice(from, from + length), 'latin1');
        const count = scanBlock(BLOCK, length, CLASSES, this.#table, HITS);
        for (let at = 0; at < count; at += 2) {
          const offset = (HITS[at] ?? 0) - WINDOW + 1;
          if (offset >= 0) candidates.push(from + offset, HITS[at + 1] ?? 0);
        }
        if (candidates.length > 2 * MAX_CANDIDATES) return undefined;
      }
    return candidates;
  }
}
