// Plain text as a pattern. Apart from the regex engine, so that the dashboard can use it without loading that.

/** Matches anywhere in a text, ignoring case. */
export interface Pattern {
  /** In RE2 syntax. */
  readonly source: string;
  /** The plain text, if that is all the pattern is. */
  readonly literal?: string;
}

export function quoted(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

export function containing(text: string): Pattern {
  return { source: quoted(text), literal: text };
}

/** The whole text, where `*` stands for anything. */
export function glob(text: string): Pattern {
  return { source: `(?s)^${text.split(/\*+/).map(quoted).join('.*')}$` };
}

function inUrls(text: string): string[] {
  const whole = encodeURIComponent(text);
  return [text.replace(/[^!-~]+/g, encodeURIComponent), whole, whole.replaceAll('%20', '+')];
}

/** As JavaScript, Python, PHP, Go and .NET write a string. */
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

/** Text as it is typed, and as a URL or JSON writer would have escaped it. */
export function spellingsOf(text: string, where: 'url' | 'body'): Pattern[] {
  return [...new Set([text, ...(where === 'url' ? inUrls(text.toWellFormed()) : inJson(text))])].map(containing);
}

/** The source of a pattern for text in which `*` stands for anything. Each piece between the stars may have any spelling. */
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

/** Part of a text, where `*` stands for anything. */
export function containingWildcards(text: string, where?: 'body'): Pattern[] {
  const inner = text.replace(/^\*+|\*+$/g, '');
  if (inner.includes('*')) return [{ source: `(?s)${wildcardSource(inner, where)}` }];
  return where ? spellingsOf(inner, where) : [containing(inner)];
}

/** Shorter stretches of base64 turn up by chance. */
const SHORTEST_BASE64 = 8;

/** Text within longer base64, where it can start at any of three bytes. The characters that its neighbours affect are left off. */
function inBase64(text: string): string[] {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
  return [0, 1, 2]
    .map((lead) =>
      btoa(' '.repeat(lead) + bytes).slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
    )
    .filter(({ length }) => length >= SHORTEST_BASE64);
}

/** Text in the encodings that carry it through another format: base64 of either alphabet, HTML, and a URL within a URL. */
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
