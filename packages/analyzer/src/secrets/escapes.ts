// Decodes percent, backslash and HTML escapes. They can be nested in any order, so all three kinds are decoded
// together, one layer at a time.
import { decodeHTMLStrict } from 'entities/decode';
import type { Span } from '../base/fast-pattern.ts';
import { matchAt } from '../base/scan.ts';
import { longRuns, runEnd, runStart, type TokenRun } from './runs.ts';

const MAX_LAYERS = 4;
const LONGEST_ESCAPE = 16;
/** Only the text within this distance decides whether a name can have a value, or a shape can begin. */
const REACH = 320;
const READ_IN_FULL = 4096;
const ESCAPE =
  /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}|\\(?:u[\da-f]{4}|x[\da-f]{2}|["'\\/nrt])|&[#a-z][a-z\d]{1,8};/gi;
const INLINE_TAG = String.raw`\/?(?:wbr|span|b|i|u|em|strong|mark|code)\b[^<>]{0,200}>`;
/** Matches tags in the middle of a word, where a page breaks or highlights a long value. */
const TAGS_IN_WORD = new RegExp(String.raw`<(?<=[\w-]<)${INLINE_TAG}(?:<${INLINE_TAG}){0,3}(?=[\w-])`, 'gi');
const CONTROLS = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', N: '\\N', R: '\\R', T: '\\T' }));

function decodeEscape(written: string): string {
  if (written.length === 2) return CONTROLS.get(written.charAt(1)) ?? written.charAt(1);
  if (written.startsWith('<')) return '';
  if (written.startsWith('&')) return decodeHTMLStrict(written);
  if (written.startsWith('\\')) return String.fromCharCode(Number.parseInt(written.slice(2), 16));
  try {
    return decodeURIComponent(written);
  } catch {
    return written;
  }
}

/** A text with some layers of escapes decoded. It can map its positions back to the original text. */
export class Layer {
  readonly text: string;
  readonly #outer: Layer | undefined;
  /**
   * A flat list of pairs. Each is a position in this layer just after an escape, and the same position in the outer
   * layer.
   */
  readonly #marks: readonly number[];
  #changed: Span[] | undefined;
  #runs: TokenRun[] | undefined;
  #longer: { length: number; runs: TokenRun[] } | undefined;

  constructor(text: string, outer?: Layer, marks: readonly number[] = []) {
    this.text = text;
    this.#outer = outer;
    this.#marks = marks;
  }

  /**
   * The spans near this layer's escapes. Elsewhere it is the same as the outer layer. A span never splits a run.
   */
  get changed(): Span[] {
    this.#changed ??= this.#outer ? this.#withWholeRuns(this.around(REACH)) : [{ start: 0, end: this.text.length }];
    return this.#changed;
  }

  get runs(): TokenRun[] {
    this.#runs ??= longRuns(this.text, this.changed);
    return this.#runs;
  }

  /** Returns the runs of at least this length, and possibly shorter ones. A higher minimum makes the search faster. */
  runsFrom(length: number): TokenRun[] {
    if (this.#runs) return this.#runs;
    if (this.#longer?.length !== length) this.#longer = { length, runs: longRuns(this.text, this.changed, length) };
    return this.#longer.runs;
  }

  /** Returns the spans within `reach` characters of a decoded escape. A short text or an original one is one span. */
  around(reach: number): Span[] {
    const { length } = this.text;
    if (!this.#outer || length < READ_IN_FULL) return [{ start: 0, end: length }];
    const spans: { start: number; end: number }[] = [];
    for (let at = 0; at < this.#marks.length; at += 2) {
      const [position, last] = [this.#marks[at] ?? 0, spans[spans.length - 1]];
      const end = Math.min(position + reach, length);
      if (last && position - reach <= last.end) last.end = end;
      else spans.push({ start: Math.max(position - reach, 0), end });
    }
    return spans;
  }

  /** Returns `changed`, joined with the spans of this layer that stand for some spans of the outer one. */
  changedAnd(outside: readonly Span[]): Span[] {
    const mapped = outside.map(({ start, end }) => ({ start: this.#inside(start), end: this.#inside(end) }));
    const spans: { start: number; end: number }[] = [];
    for (const { start, end } of [...this.changed, ...mapped].sort((a, b) => a.start - b.start)) {
      const last = spans[spans.length - 1];
      if (last && start <= last.end) last.end = Math.max(last.end, Math.min(end, this.text.length));
      else spans.push({ start, end: Math.min(end, this.text.length) });
    }
    return spans;
  }

  /** Maps a position in this layer to the position in the original text. */
  written(position: number): number {
    return this.#outer ? this.#outer.written(this.#outside(position)) : position;
  }

  /**
   * Returns whether this is the first layer in which a range has its current form, because an escape in it was just
   * decoded.
   */
  reveals(start: number, end: number): boolean {
    return !this.#outer || this.#outside(end) - this.#outside(start) !== end - start;
  }

  #withWholeRuns(narrow: readonly Span[]): Span[] {
    const spans: { start: number; end: number }[] = [];
    for (const span of narrow) {
      const last = spans[spans.length - 1];
      const earliest = last?.end ?? 0;
      if (span.end <= earliest) continue;
      const start = runStart(this.text, span.start, earliest);
      const end = runEnd(this.text, span.end);
      if (last && start <= earliest) last.end = end;
      else spans.push({ start, end });
    }
    return spans;
  }

  #outside(position: number): number {
    return this.#mapped(position, 0, 1);
  }

  #inside(position: number): number {
    return this.#mapped(position, 1, 0);
  }

  /** `from` and `to` choose a number of each pair of marks. */
  #mapped(position: number, from: 0 | 1, to: 0 | 1): number {
    const marks = this.#marks;
    let [low, high] = [-1, marks.length / 2 - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((marks[middle * 2 + from] ?? 0) <= position) low = middle;
      else high = middle - 1;
    }
    return low < 0 ? position : (marks[low * 2 + to] ?? 0) + position - (marks[low * 2 + from] ?? 0);
  }
}

/** Decodes the matches of `escapes` in some spans of a layer. Returns undefined if that changes nothing. */
function innerLayerOf(outer: Layer, escapes: RegExp, spans: readonly Span[]): Layer | undefined {
  const { text } = outer;
  const pieces: string[] = [];
  const marks: number[] = [];
  let copied = 0;
  let shrunk = 0;
  for (const { start, end } of spans) {
    const part = text.slice(start, end);
    for (let match = matchAt(escapes, part, 0); match; match = escapes.exec(part)) {
      const written = match[0];
      const at = start + match.index;
      const decoded = decodeEscape(written);
      if (decoded.length === written.length) continue;
      pieces.push(text.slice(copied, at), decoded);
      copied = at + written.length;
      shrunk += written.length - decoded.length;
      marks.push(copied - shrunk, copied);
    }
  }
  if (marks.length === 0) return undefined;
  pieces.push(text.slice(copied));
  return new Layer(pieces.join(''), outer, marks);
}

const mayHaveEscapes = (text: string): boolean => text.includes('%') || text.includes('\\') || text.includes('&');

/** Returns the original text, followed by each decoded layer. */
export function decodedLayersOf(text: string): Layer[] {
  let layer: Layer | undefined = new Layer(text);
  const layers = [layer];
  while (layers.length <= MAX_LAYERS && mayHaveEscapes(layer.text)) {
    // A new escape can only appear where one was just decoded.
    layer = innerLayerOf(layer, ESCAPE, layer.around(LONGEST_ESCAPE));
    if (!layer) break;
    layers.push(layer);
  }
  return layers;
}

/** Returns markup without the tags that split its words, or undefined if it has none. */
export function joinedLayerOf(markup: string): Layer | undefined {
  const outer = new Layer(markup);
  return innerLayerOf(outer, TAGS_IN_WORD, outer.changed);
}

/** Decodes all layers of escapes. Every encoding of a value gives the same result. */
export function unescapeFully(text: string): string {
  return decodedLayersOf(text).at(-1)?.text ?? text;
}

/** Decodes one layer of one kind of escape: `%` for URLs, `\` for strings or `&` for markup. */
export function unescapeAs(lead: '%' | '\\' | '&', text: string): string {
  return text.includes(lead)
    ? text.replace(ESCAPE, (written) => (written.startsWith(lead) ? decodeEscape(written) : written))
    : text;
}
