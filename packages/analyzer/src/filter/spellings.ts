// Turns plain text into patterns. This is separate from the regex engine, so that the dashboard can use it without
// loading the engine.

/** A pattern that matches anywhere in a text, ignoring case. */
export interface Pattern {
  /** The pattern in RE2 syntax. */
  readonly source: string;
  /** The plain text to find. It is set only if the pattern has no special syntax. */
  readonly literal?: string;
}

export function quoted(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export function containing(text: string): Pattern {
  return { source: quoted(text), literal: text };
}

/** Returns a pattern that must match the whole text. `*` matches any characters. */
export function glob(text: string): Pattern {
  return { source: `(?s)^${text.split(/\*+/).map(quoted).join('.*')}$` };
}

function inUrls(text: string): string[] {
  const whole = encodeURIComponent(text);
  return [text.replace(/[^!-~]+/g, encodeURIComponent), whole, whole.replaceAll('%20', '+')];
}

/** Returns the ways in which JavaScript, Python, PHP, Go and .NET escape a text in JSON. */
function inJson(text: string): string[] {
  const escaped = (written: string, units: RegExp): string =>
    written.replace(units, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  const plain = JSON.stringify(text).slice(1, -1);
  const ascii = escaped(plain, /[\u0080-\uffff]/g);
  return [
    plain,
    ascii,
    ascii.replaceAll('/', '\\/'),
    escaped(plain, /[<>&]/g),
    escaped(ascii.replaceAll('\\"', '"'), /[<>&'"+]/g),
  ];
}

/** Returns patterns for a text as it was typed, and as it would be escaped in a URL or in JSON. */
export function spellingsOf(text: string, where: 'url' | 'body'): Pattern[] {
  return [...new Set([text, ...(where === 'url' ? inUrls(text.toWellFormed()) : inJson(text))])].map(containing);
}

/**
 * Returns the regex source for a text in which `*` matches any characters. With `where`, each piece between the stars
 * may also be escaped.
 */
export function wildcardSource(text: string, where?: 'url' | 'body'): string {
  const spellings = (piece: string): Pattern[] => (where ? spellingsOf(piece, where) : [containing(piece)]);
  return text
    .split(/\*+/)
    .map(
      (piece) =>
        piece &&
        `(?:${spellings(piece)
          .map(({ source }) => source)
          .join('|')})`,
    )
    .join('.*');
}

/** Returns patterns that match part of a text. `*` matches any characters. */
export function containingWildcards(text: string, where?: 'body'): Pattern[] {
  const inner = text.replace(/^\*+|\*+$/g, '');
  if (inner.includes('*')) return [{ source: `(?s)${wildcardSource(inner, where)}` }];
  return where ? spellingsOf(inner, where) : [containing(inner)];
}

/** Shorter base64 strings are not searched for, because they occur by chance. */
const SHORTEST_BASE64 = 8;

/**
 * Returns the forms of a text inside longer base64, one for each of the three byte alignments. The characters at the
 * edges are dropped, because they depend on the neighbouring bytes.
 */
function inBase64(text: string): string[] {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
  return [0, 1, 2]
    .map((lead) =>
      btoa(' '.repeat(lead) + bytes).slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
    )
    .filter(({ length }) => length >= SHORTEST_BASE64);
}

/**
 * Returns patterns for a text that is embedded in another format: either base64 alphabet, HTML, or a URL inside a URL.
 */
export function wrappedSpellingsOf(text: string): Pattern[] {
  const inHtml = text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('"', '&quot;');
  const base64 = inBase64(text).map((run) => ({
    source: run.replace(/[+/]/g, (sign) => (sign === '+' ? '(?:[+-]|%2B)' : '(?:[/_]|%2F)')),
  }));
  return [containing(inHtml), containing(encodeURIComponent(encodeURIComponent(text.toWellFormed()))), ...base64];
}
