// Decodes percent, backslash and HTML escapes. They can be nested in any order, so all three kinds are decoded
// together, one layer at a time.
import { decodeHTMLStrict } from 'entities/decode';
import { longRuns, type TokenRun } from './runs.ts';

const MAX_LAYERS = 4;
const ESCAPE =
  /%[0-7][\da-f]|%[cd][\da-f]%[89ab][\da-f]|%e[\da-f](?:%[89ab][\da-f]){2}|%f[0-4](?:%[89ab][\da-f]){3}|\\(?:u[\da-f]{4}|x[\da-f]{2}|["'\\/nrt])|&[#a-z][a-z\d]{1,8};/gi;
const INLINE_TAG = String.raw`\/?(?:wbr|span|b|i|u|em|strong|mark|code)\b[^<>]{0,200}>`;
/** Matches tags in the middle of a word, where a page breaks or highlights a long value. */
const TAGS_IN_WORD = new RegExp(String.raw`<(?<=[\w-]<)${INLINE_TAG}(?:<${INLINE_TAG}){0,3}(?=[\w-])`, 'gi');
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', N: '\\N', R: '\\R', T: '\\T' };

function decodeEscape(written: string): string {
  if (written.startsWith('<')) return '';
  if (written.startsWith('&')) return decodeHTMLStrict(written);
  if (written.startsWith('\\')) {
    if (written.length > 2) return String.fromCharCode(Number.parseInt(written.slice(2), 16));
    return CONTROLS[written.charAt(1)] ?? written.charAt(1);
  }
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
  #marks: number[] | undefined;
  #runs: TokenRun[] | undefined;

  readonly #escapes: RegExp;

  constructor(text: string, outer?: Layer, escapes: RegExp = ESCAPE) {
    this.#escapes = escapes;
    this.text = text;
    this.#outer = outer;
  }

  get runs(): TokenRun[] {
    this.#runs ??= longRuns(this.text);
    return this.#runs;
  }

  /** Returns the runs of at least this length, and possibly shorter ones. A higher minimum makes the search faster. */
  runsFrom(length: number): TokenRun[] {
    return this.#runs ?? longRuns(this.text, length);
  }

  /** Maps a position in this layer to the position in the original text. */
  written(position: number): number {
    return this.#outer ? this.#outer.written(this.#outside(this.#outer, position)) : position;
  }

  /**
   * Returns whether this is the first layer in which a range has its current form, because an escape in it was just
   * decoded.
   */
  reveals(start: number, end: number): boolean {
    return !this.#outer || this.#outside(this.#outer, end) - this.#outside(this.#outer, start) !== end - start;
  }

  #outside(outer: Layer, position: number): number {
    this.#marks ??= marksOf(outer.text, this.#escapes);
    const marks = this.#marks;
    let [low, high] = [0, marks.length / 2 - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((marks[middle * 2] ?? 0) <= position) low = middle;
      else high = middle - 1;
    }
    return (marks[low * 2 + 1] ?? 0) + position - (marks[low * 2] ?? 0);
  }
}

function marksOf(text: string, escapes: RegExp): number[] {
  const marks = [0, 0];
  let shrunk = 0;
  for (const { 0: written, index } of text.matchAll(escapes)) {
    shrunk += written.length - decodeEscape(written).length;
    marks.push(index + written.length - shrunk, index + written.length);
  }
  return marks;
}

function unescapeOnce(text: string): string {
  return text.includes('%') || text.includes('\\') || text.includes('&') ? text.replace(ESCAPE, decodeEscape) : text;
}

/** Returns the original text, followed by each decoded layer. */
export function decodedLayersOf(text: string): Layer[] {
  let layer = new Layer(text);
  const layers = [layer];
  while (layers.length <= MAX_LAYERS) {
    const inner = unescapeOnce(layer.text);
    if (inner.length === layer.text.length) break;
    layer = new Layer(inner, layer);
    layers.push(layer);
  }
  return layers;
}

/** Returns markup without the tags that split its words, or undefined if it has none. */
export function joinedLayerOf(markup: string): Layer | undefined {
  const joined = markup.replace(TAGS_IN_WORD, '');
  return joined.length < markup.length ? new Layer(joined, new Layer(markup), TAGS_IN_WORD) : undefined;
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
