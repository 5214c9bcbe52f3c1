import { RE2JS, RE2JSException } from 're2js';
import { FilterError } from './filter-error.ts';
import { toPosix } from './posix.ts';
import { containing, type Pattern } from './spellings.ts';

export { containing, glob, type Pattern, quoted, spellingsOf } from './spellings.ts';

export function compile({ source }: Pattern): RE2JS {
  try {
    return RE2JS.compile(source, RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    const cause = error.message.replace(/^error parsing regexp: /, '').replace('(?i)', '');
    throw new FilterError(
      `the regex is not valid (${cause}). The syntax is RE2, which has no lookarounds or backreferences.`,
    );
  }
}

/**
 * Validates a user's regex for both RE2 and Postgres, so that it is accepted or rejected in the same way everywhere.
 */
export function regex(source: string): Pattern {
  compile({ source });
  toPosix(source);
  return { source };
}

/** Parses `/regex/` as a regex, and anything else as plain text. */
export function textOrRegex(written: string): Pattern {
  return /^\/.+\/$/s.test(written) ? regex(written.slice(1, -1)) : containing(written);
}

/**
 * Returns a pattern's literal in lower case, if it is ASCII. Such a search needs no regex, and ignores only the case of
 * ASCII letters.
 */
export function asciiLiteral({ literal }: Pattern): string | undefined {
  return literal !== undefined && /^[ -~]*$/.test(literal) ? literal.toLowerCase() : undefined;
}

/** Escapes bytes as Postgres's `encode(..., 'escape')` does. Binary bodies are searched in this form. */
export function escapedBytes(bytes: Uint8Array): string {
  const escape = (byte: number): string => (byte === 0x5c ? '\\\\' : `\\${byte.toString(8).padStart(3, '0')}`);
  return Array.from(bytes, (byte) =>
    byte === 0 || byte === 0x5c || byte > 0x7f ? escape(byte) : String.fromCharCode(byte),
  ).join('');
}

/** Converts a pattern so that it can be matched against the result of `escapedBytes`. */
export function forBytes(pattern: Pattern): Pattern {
  return pattern.literal === undefined ? pattern : containing(escapedBytes(new TextEncoder().encode(pattern.literal)));
}

export function tester(pattern: Pattern): (text: string) => boolean {
  // Without the `u` flag, JavaScript never treats a non-ASCII character as a case variant of an ASCII one.
  const compiled = asciiLiteral(pattern) === undefined ? compile(pattern) : new RegExp(pattern.source, 'i');
  return (text) => compiled.test(text);
}
