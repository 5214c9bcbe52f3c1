// Matches text as MockServer does: it must be equal to the matcher or match it as a Java regex, ignoring case.
import { RE2JS, RE2JSException } from 're2js';
import { isObject, type Json } from '../base/json.ts';
import { fieldsIn, MockError, unsupported } from './mock-error.ts';

/** Returns whether redacting `literal` would produce `redacted`. */
export type RedactionTest = (literal: string, redacted: string) => boolean;

export interface TextMatcher {
  readonly written: string;
  readonly isNegated: boolean;
  readonly isOptional: boolean;
  /** Tests a text. The result already includes any negation. */
  readonly test: (text: string, redactsTo?: RedactionTest) => boolean;
}

export const LOOKS_LIKE_PATTERN: RegExp = /\.[*+]|\\[dwsDWS]|\][*+{]/;
const MAX_PATTERN = 10_000;
const META = /[\\^$.|?*+()[\]{}]/;
/** Matches escapes and character classes, whose contents must not be read as regex syntax. */
const OPAQUE = /\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]/gs;

/** Rejects regex syntax that Java supports but that RE2 does not support or reads differently. */
function refuseJavaOnly(source: string, field: string): void {
  const opaque = source.match(OPAQUE) ?? [];
  const bare = source.replace(OPAQUE, 'x');
  if (/\(\?<?[=!]/.test(bare)) throw unsupported(field, 'has a lookahead or lookbehind, which is');
  if (/\(\?>|(?:[*+?]|\{\d+,?\d*\})\+|\(\?[a-z-]*[dmxuU]|\(\?[a-z]*-[a-z]*s|\{\d{4,}|,\d{4,}\}/.test(bare))
    throw unsupported(field, 'has a possessive, atomic or very long repeat, or a flag, that is');
  if (/\(\?(?:P<|<(?![a-z][a-z\d]*>))/i.test(bare))
    throw unsupported(field, 'has a group name that is invalid in Java, which is');
  if (/\{\d+,?\d*\}\??\{|\(\?[a-z-]+\)[*+?{]/.test(bare))
    throw unsupported(field, 'repeats a repeat or a flag, which is');
  // In Java, `$` also matches before a final line break.
  if (/(?<!\\)\$\)*\(*(?:\\[nrsxWD]|\[\^|[\r\n]|\.(?:[*+?{)|]|$))/.test(source))
    throw unsupported(field, 'has something after $ that can match a line break, which is');
  for (const part of opaque.filter((each) => !each.startsWith('\\Q'))) {
    const escapes = part.match(/\\./gs) ?? [];
    if (escapes.some((escape) => /[0-9cehkuGHNRvVXZ]/.test(escape)) || /\\[pP]\{(?![A-Z][a-z]?\})/.test(part))
      throw unsupported(field, 'has a backreference or a Java escape, which is');
    if (/^\[.*(?:\[|&&)/s.test(part.replace(/\\./gs, 'x')) && !/["{]/.test(part))
      throw unsupported(field, 'has a class within a class, which is');
  }
}

/**
 * The RE2 equivalents of Java's classes. Java's `\s` includes the vertical tab, and its `\w` never matches a non-ASCII
 * letter, even when ignoring case.
 */
const CLASSES: Record<string, [outside: string, inside: string]> = {
  '\\s': ['[[:space:]]', '[:space:]'],
  '\\S': ['[[:^space:]]', '[:^space:]'],
  '\\w': ['(?-i:\\w)', '\\w'],
  '\\W': ['(?-i:\\W)', '\\W'],
};

/** Rewrites the syntax that both engines accept but read slightly differently, so that RE2 behaves like Java. */
function asJavaReads(source: string, flags: number): string {
  const isDotAll = (flags & RE2JS.DOTALL) !== 0 || /\(\?[a-z]*s/.test(source);
  const escape = (written: string, place: 0 | 1): string =>
    CLASSES[written]?.[place] ?? (/\P{ASCII}/u.test(written) ? written.slice(1) : written);
  return source.replace(new RegExp(`${OPAQUE.source}|\\.`, 'gs'), (part) => {
    if (part === '.') return isDotAll ? part : '[^\\n\\r\\x{85}\\x{2028}\\x{2029}]';
    if (part.startsWith('[')) return part.replace(/\\./gs, (each) => escape(each, 1));
    return part.length === 2 ? escape(part, 0) : part;
  });
}

/**
 * Compiles a Java regex. Returns undefined if the text is not a valid regex, in which case MockServer compares it only
 * as a literal.
 */
export function javaRegex(
  source: string,
  field: string,
  flags: number = RE2JS.CASE_INSENSITIVE | RE2JS.DOTALL,
): RE2JS | undefined {
  if (!META.test(source)) return undefined;
  if (/\\b\{g\}|\\N\{/.test(source.replaceAll('\\\\', ''))) throw unsupported(field, 'has a Java escape, which is');
  // Such a brace is invalid in Java, but RE2 would accept it as a literal.
  if (/\{(?!\d+,?\d*\})/.test(source.replace(OPAQUE, 'x'))) return undefined;
  if (source.length > MAX_PATTERN) throw new MockError(field, `is over ${MAX_PATTERN} characters long`);
  refuseJavaOnly(source, field);
  try {
    return RE2JS.compile(asJavaReads(source, flags), flags);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    if (/\}\)+\{/.test(source) && error.message.includes('repeat count'))
      throw unsupported(field, 'has nested repeats that total over 1,000, which is');
    return undefined;
  }
}

export function plainMatcher(written: string, field: string, isNegated = false, isOptional = false): TextMatcher {
  const [regex, lower] = [javaRegex(written, field), written.toLowerCase()];
  const fits = (text: string, redactsTo?: RedactionTest): boolean =>
    written.trim() === '' ||
    text.toLowerCase() === lower ||
    Boolean(regex?.testExact(text)) ||
    Boolean(redactsTo?.(written, text));
  return { written, isNegated, isOptional, test: (text, redactsTo) => fits(text, redactsTo) !== isNegated };
}

export const matcherPrefixOf = (text: string): string => /^(?:\?!|!\?|[!?])?/.exec(text)?.[0] ?? '';

/** Compiles a text matcher. A leading `!` negates it, and a leading `?` makes a name optional. */
export function compileText(given: Json, field: string): TextMatcher {
  if (isObject(given)) {
    const { value, not, optional } = fieldsIn(given, field, ['value', 'not', 'optional']);
    if (typeof value !== 'string') throw new MockError(`${field}.value`, 'must be a string');
    return plainMatcher(value, field, not === true, optional === true);
  }
  if (typeof given !== 'string') throw new MockError(field, 'must be a string');
  const marks = matcherPrefixOf(given);
  return plainMatcher(given.slice(marks.length), field, marks.includes('!'), marks.includes('?'));
}
