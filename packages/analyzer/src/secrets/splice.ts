// Replaces secrets with handles without breaking the syntax around them.
import { ENCODED_TWICE, HANDLE } from '../base/handles.ts';
import { matchAt, stringEnd } from '../base/scan.ts';

/** A range of a text that will be replaced by a handle. */
export interface Cut {
  start: number;
  end: number;
  readonly handle: string;
  readonly guessable: boolean;
  /** The quote to put around the handle when it replaces an unquoted number. */
  quote?: string;
}

export interface Spliced {
  readonly text: string;
  /**
   * The number of bytes by which replacing guessable values made the text longer. It must stay hidden, because it
   * reveals their length.
   */
  readonly guessableGrowth: number;
}

const JSON_START = /^\s*(?:\{\s*["}]|\[\s*(?:["{[\]\d-]|true|false|null)|")/;
const JSON_TOKEN = /"|-?\d[\d.eE+-]*/g;

/**
 * Resolves overlapping cuts. The earliest and longest cut wins, and any part of another cut that extends past it is
 * replaced too.
 */
function withoutOverlaps(cuts: Cut[]): Cut[] {
  const apart: Cut[] = [];
  for (const cut of cuts.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const covered = apart.at(-1)?.end ?? 0;
    if (cut.end > Math.max(cut.start, covered)) apart.push(cut.start >= covered ? cut : { ...cut, start: covered });
  }
  return apart;
}

/** Drops the cuts that are inside existing handles, so that redacting a second time changes nothing. */
function outsideHandles(text: string, cuts: Cut[]): Cut[] {
  if (!text.includes('REDACTED_')) return cuts;
  const inHandle = new Uint8Array(text.length);
  for (const { 0: handle, index } of text.matchAll(HANDLE)) inHandle.fill(1, index, index + handle.length);
  return cuts.filter(({ start, end }) => !inHandle[start] && !inHandle[end - 1]);
}

/**
 * Widens a cut in a JSON string so that it does not split an escape sequence. `from` is an earlier position that is not
 * inside an escape.
 */
function aroundEscapes(text: string, from: number, cut: Cut): Cut {
  let { start, end } = cut;
  for (let at = from; at < end; at += 1) {
    if (text.charCodeAt(at) !== 0x5c) continue;
    const after = at + (text[at + 1] === 'u' ? 6 : 2);
    if (at < start && after > start) start = at;
    end = Math.min(Math.max(end, after), text.length);
    at = after - 1;
  }
  return { ...cut, start, end };
}

/**
 * Adjusts cuts so that the JSON stays valid. A cut either stays inside one string, or replaces a whole number and adds
 * quotes.
 */
function fittedToJson(text: string, cuts: Cut[]): Cut[] {
  const fitted: Cut[] = [];
  let next = 0;
  for (let token = matchAt(JSON_TOKEN, text, 0); token && next < cuts.length; ) {
    const isString = token[0] === '"';
    const start = token.index + (isString ? 1 : 0);
    const end = isString ? stringEnd(text, token.index) : start + token[0].length;
    let from = start;
    for (let cut = cuts[next]; cut && cut.start < end; cut = cuts[next]) {
      const inside = { ...cut, start: Math.max(cut.start, from), end: Math.min(cut.end, end) };
      if (inside.start < inside.end) {
        fitted.push(isString ? aroundEscapes(text, from, inside) : { ...cut, start, end, quote: '"' });
        from = fitted.at(-1)?.end ?? end;
      }
      if (cut.end > end) break;
      next += 1;
    }
    token = matchAt(JSON_TOKEN, text, end + (isString ? 1 : 0));
  }
  return fitted;
}

/**
 * Returns whether a text is JSON, possibly truncated. Outside its strings, it may have only punctuation, numbers and
 * literals.
 */
function isJsonLike(text: string): boolean {
  if (!JSON_START.test(text.slice(0, 4096))) return false;
  for (let at = 0; at < text.length; ) {
    const quote = text.indexOf('"', at);
    if (/[^\s\d{}[\],:.+Eaeflnrstu-]/.test(text.slice(at, quote < 0 ? undefined : quote))) return false;
    at = quote < 0 ? text.length : stringEnd(text, quote) + 1;
  }
  return true;
}

/**
 * Returns whether a value was percent-encoded twice by mistake. `%252B` is correct in a URL inside a URL, where the `=`
 * before the value is escaped too.
 */
function isEncodedTwice(text: string, { start, end }: Cut): boolean {
  return (
    /%25[\da-f]{2}/i.test(text.slice(start, end)) && !/%[\da-f]{2}$/i.test(text.slice(Math.max(start - 3, 0), start))
  );
}

export function splice(text: string, found: Cut[]): Spliced {
  const cuts = withoutOverlaps(outsideHandles(text, found));
  let spliced = '';
  let at = 0;
  let guessableGrowth = 0;
  for (const cut of isJsonLike(text) ? fittedToJson(text, cuts) : cuts) {
    const mark = !cut.guessable && isEncodedTwice(text, cut) ? ENCODED_TWICE : '';
    const replacement = `${cut.quote ?? ''}${cut.handle}${mark}${cut.quote ?? ''}`;
    if (cut.guessable) guessableGrowth += replacement.length - Buffer.byteLength(text.slice(cut.start, cut.end));
    spliced += text.slice(at, cut.start) + replacement;
    at = cut.end;
  }
  return { text: spliced + text.slice(at), guessableGrowth };
}
