import { isUtf8 } from 'node:buffer';
import type { Run } from './runs.ts';

export const SHORTEST_BASE64 = 24;
export const MAX_BASE64_DEPTH = 2;
const BASE64 = /(?<![\w+/-])[\w+/-]{24,}={0,2}/g;
/** Random bytes seldom hold so many printable characters in a row. */
const TEXT_IN_BYTES = /[ -~]{12,}/g;

export interface Encoded {
  readonly start: number;
  readonly end: number;
  /** Of binary data, only the stretches of text. */
  readonly decoded: string;
}

/** The stretches that are base64 of something with text in it, which may hold secrets in its turn. */
export function encodedIn(runs: readonly Run[]): Encoded[] {
  const found: Encoded[] = [];
  for (const { start, text } of runs) {
    // Ids and paths are the commonest runs, and base64 of this length has both cases.
    if (text.length < SHORTEST_BASE64 || !/[A-Z]/.test(text)) continue;
    for (let match = BASE64.exec(text); match; match = BASE64.exec(text)) {
      const bytes = Buffer.from(match[0], 'base64');
      const decoded = isUtf8(bytes) ? bytes.toString() : bytes.toString('latin1').match(TEXT_IN_BYTES)?.join('\n');
      if (decoded) found.push({ start: start + match.index, end: start + BASE64.lastIndex, decoded });
    }
  }
  return found;
}
