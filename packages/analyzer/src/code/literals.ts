// String literals and expressions, in the syntax that JavaScript, Python and Go share.
import { type Hole, isHole, type Template } from './template.ts';

/** What a terminal would act on or a reader could not see, such as an escape or a change of direction. */
export const UNSEEN: RegExp = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/u;

const NAMED: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '\\': '\\\\' };
const hex = (character: string, width: number): string => character.charCodeAt(0).toString(16).padStart(width, '0');

/** With `isBytes`, each character is a byte. */
export function literal(text: string, quote: '"' | "'", isBytes = false): string {
  const unsafe = isBytes ? /[^ -~]|["'\\]/g : new RegExp(`["'\\\\]|${UNSEEN.source}`, 'gu');
  const inner = text.replace(unsafe, (character) => {
    if (character === '"' || character === "'") return character === quote ? `\\${quote}` : character;
    // The languages spell a character beyond U+FFFF differently, and none of those ends a string.
    if (character.length > 1) return character;
    return NAMED[character] ?? (isBytes ? `\\x${hex(character, 2)}` : `\\u${hex(character, 4)}`);
  });
  return quote + inner + quote;
}

/** In the quotes that need fewer escapes, so that JSON stays readable. */
export function quoted(text: string, isBytes = false): string {
  return literal(text, text.includes("'") && !text.includes('"') ? '"' : "'", isBytes);
}

/** A hole's value as nested calls, such as `url(json(read))`. */
export function encoded(hole: Hole, read: string, name: (encoding: string) => string): string {
  return hole.encodings.reduce((inner, encoding) => `${name(encoding)}(${inner})`, read);
}

export function joined(template: Template, text: (text: string) => string, hole: (hole: Hole) => string): string {
  return template.map((part) => (isHole(part) ? hole(part) : text(part))).join(' + ') || text('');
}

export function isAscii(template: Template): boolean {
  return template.every((part) => isHole(part) || !/\P{ASCII}/u.test(part));
}

/** A program from its paragraphs, without those that are empty or do not apply. */
export function program(...paragraphs: (string | false | undefined)[][]): string {
  const texts = paragraphs.map((lines) => lines.filter(Boolean).join('\n'));
  return `${texts.filter(Boolean).join('\n\n')}\n`;
}
