// Scans a text from a position, without copying it.

/** Runs a sticky or global regex from a position. */
export function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position;
  return pattern.exec(text);
}

/**
 * Returns the position of the quote that closes the string that starts at `open`. If the text is truncated, it returns
 * the text's length.
 */
export function stringEnd(text: string, open: number): number {
  const quote = text.charCodeAt(open);
  for (let at = open + 1; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code === quote) return at;
    if (code === 0x5c) at += 1;
  }
  return text.length;
}
