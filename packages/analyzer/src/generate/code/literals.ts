// Builds string literals and expressions in the syntax that JavaScript, Python and Go share.
import { isPlaceholder, type Placeholder, type Template } from './template.ts';

/** Matches characters that are invisible or that control a terminal, such as ESC or a change of text direction. */
export const INVISIBLE: RegExp = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;

const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };
const hex = (character: string, width: number): string => character.charCodeAt(0).toString(16).padStart(width, '0');

/** Returns the text as a quoted string literal. With `isBytes`, each character represents one byte. */
export function literal(text: string, quote: '"' | "'", isBytes = false): string {
  const unsafe = isBytes ? /[^ -~]|["'\\]/g : new RegExp(`["'\\\\]|${INVISIBLE.source}`, 'gu');
  const inner = text.replace(unsafe, (character) => {
    if (character === '"' || character === "'") return character === quote ? `\\${quote}` : character;
    // Leave a character above U+FFFF unescaped. Each language escapes these differently, and none of them can end a
    // string.
    if (character.length > 1) return character;
    return NAMED[character] ?? (isBytes ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`);
  });
  return quote + inner + quote;
}

/** Returns a string literal in whichever quotes need fewer escapes, so that JSON stays readable. */
export function quoted(text: string, isBytes = false): string {
  return literal(text, text.includes("'") && !text.includes('"') ? '"' : "'", isBytes);
}

/** Returns the expression for a placeholder's value as nested calls, such as `url(json(read))`. */
export function encoded(placeholder: Placeholder, read: string, name: (encoding: string) => string): string {
  return placeholder.encodings.reduce((inner, encoding) => `${name(encoding)}(${inner})`, read);
}

export function joined(
  template: Template,
  text: (text: string) => string,
  placeholder: (placeholder: Placeholder) => string,
): string {
  return template.map((part) => (isPlaceholder(part) ? placeholder(part) : text(part))).join(' + ') || text('');
}

export function isAscii(template: Template): boolean {
  return template.every((part) => isPlaceholder(part) || !/\P{ASCII}/u.test(part));
}

/** Joins paragraphs of lines into a program. Empty and false lines are dropped, and so are empty paragraphs. */
export function program(...paragraphs: (string | false | undefined)[][]): string {
  const texts = paragraphs.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}
