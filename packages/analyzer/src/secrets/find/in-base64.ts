import { isUtf8 } from '#platform';
import type { TokenRun } from '../runs.ts';

export const SHORTEST_BASE64 = 24;
export const MAX_BASE64_DEPTH = 2;
// With `{24,}`, V8 would keep a stack entry for each character, and overflow on a file of a few megabytes.
const BASE64 = /(?<![\w+/-])[\w+/-]{24}[\w+/-]*={0,2}/g;
/** Matches text inside binary data. Random bytes rarely have this many printable characters in a row. */
const TEXT_IN_BYTES = /[ -~]{12}[ -~]*/g;

/** The search and the sweep both ask about the same runs. */
const DECODED = new WeakMap<readonly TokenRun[], Base64Span[]>();
const MANY_RUNS = 8;

export interface Base64Span {
  readonly start: number;
  readonly end: number;
  /** The decoded text. For binary data, it has only the printable parts. */
  readonly decoded: string;
}

/** Returns the base64 runs that decode to some text, which may contain secrets too. */
export function encodedIn(runs: readonly TokenRun[]): Base64Span[] {
  if (runs.length < MANY_RUNS) return decodeRuns(runs);
  const spans = DECODED.get(runs) ?? decodeRuns(runs);
  DECODED.set(runs, spans);
  return spans;
}

function decodeRuns(runs: readonly TokenRun[]): Base64Span[] {
  const found: Base64Span[] = [];
  for (const { start, text } of runs) {
    // Skip runs without capitals, which are mostly ids and paths. Base64 of this length has both cases.
    if (text.length < SHORTEST_BASE64 || !/[A-Z]/.test(text)) continue;
    for (let match = BASE64.exec(text); match; match = BASE64.exec(text)) {
      const bytes = Buffer.from(match[0], 'base64');
      const decoded = isUtf8(bytes) ? bytes.toString() : bytes.toString('latin1').match(TEXT_IN_BYTES)?.join('\n');
      if (decoded) found.push({ start: start + match.index, end: start + BASE64.lastIndex, decoded });
    }
  }
  return found;
}
