import type { Span } from '../base/fast-pattern.ts';

/** The minimum length of a run, which is the length of the shortest card number. */
const SHORTEST = 15;
const IN_RUN = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/.=-]/.test(String.fromCharCode(code))));
const RUN_REST = /[\w+/.=-]*/y;

/** An unbroken stretch of the characters that tokens and base64 are made of. */
export interface TokenRun {
  readonly start: number;
  readonly text: string;
}

function isInRun(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 128 && IN_RUN[code] === 1;
}

/** Returns the start of the run that reaches `position`, but nothing before `earliest`. */
export function runStart(text: string, position: number, earliest: number): number {
  let start = position;
  while (start > earliest && isInRun(text, start - 1)) start -= 1;
  return start;
}

export function runEnd(text: string, position: number): number {
  RUN_REST.lastIndex = position;
  return RUN_REST.test(text) ? RUN_REST.lastIndex : position;
}

/**
 * Returns the long runs of token characters in some spans of a text. It jumps to where a run would have to end and scans
 * backwards, so in ordinary text it reads only a few of every fifteen characters.
 */
export function longRuns(text: string, spans: readonly Span[], shortest: number = SHORTEST): TokenRun[] {
  const runs: TokenRun[] = [];
  for (const span of spans)
    for (let start = span.start; start + shortest <= span.end; ) {
      let at = start + shortest - 1;
      while (at >= start && isInRun(text, at)) at -= 1;
      if (at < start) {
        at = runEnd(text, start + shortest);
        runs.push({ start, text: text.slice(start, at) });
      }
      start = at + 1;
    }
  return runs;
}
