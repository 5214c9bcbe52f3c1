// All output goes through here, because captured text can hold escape sequences that a terminal would obey.

export const EXIT = { success: 0, checkFailed: 1, error: 2 } as const;

/** Control characters, and the marks that reverse the direction of text. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** For captured text within a line: it can neither move the cursor nor start a line of its own. */
export function printable(text: string): string {
  return text.replaceAll(/[\t\r\n]+/g, ' ').replaceAll(UNSAFE, '');
}

const printableLines = (text: string): string => `${text.split('\n').map(printable).join('\n')}\n`;

/** A result, on standard output. Keeps line breaks, so pass captured parts through `printable` first. */
export function print(text: string): void {
  process.stdout.write(printableLines(text));
}

/** A remark, on standard error, so that a pipe gets only the result. */
export function printNote(text: string): void {
  process.stderr.write(printableLines(text));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function printError(error: unknown): void {
  printNote(`error: ${messageOf(error)}`);
}

/** Loses nothing: what `JSON.stringify` would leave for a terminal to obey is escaped too. */
export function inertJson(json: string): string {
  return json.replaceAll(UNSAFE, (mark) =>
    mark === '\n' ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function printJson(value: object): void {
  process.stdout.write(`${inertJson(JSON.stringify(value, null, 2))}\n`);
}

/** One line on a terminal that each call overwrites, and an empty text clears. Elsewhere it does nothing. */
export function showStatus(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\u001B[K${printable(text).slice(0, (process.stderr.columns || 80) - 1)}`);
}
