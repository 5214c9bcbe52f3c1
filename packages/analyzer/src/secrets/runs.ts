/** The minimum length of a run, which is the length of the shortest card number. */
const SHORTEST = 15;
const IN_RUN = Uint8Array.from({ length: 128 }, (_, code) => Number(/[\w+/.=-]/.test(String.fromCharCode(code))));

/** An unbroken stretch of the characters that tokens and base64 are made of. */
export interface TokenRun {
  readonly start: number;
  readonly text: string;
}

function isInRun(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code < 128 && IN_RUN[code] === 1;
}

/**
 * Returns the long runs of token characters in a text. It jumps to where a run would have to end and scans backwards,
 * so in ordinary text it reads only a few of every fifteen characters.
 */
export function longRuns(text: string, shortest: number = SHORTEST): TokenRun[] {
  const runs: TokenRun[] = [];
  for (let start = 0; start + shortest <= text.length; ) {
    let at = start + shortest - 1;
    while (at >= start && isInRun(text, at)) at -= 1;
    if (at < start) {
      at = start + shortest;
      while (at < text.length && isInRun(text, at)) at += 1;
      runs.push({ start, text: text.slice(start, at) });
    }
    start = at + 1;
  }
  return runs;
}
