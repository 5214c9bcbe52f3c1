import { CaptureError } from '../../../base/capture-error.ts';
import { LEFT_OUT, type Limits } from '../../../base/limits.ts';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const FLAT = String.raw`[^"{}[\]]*(?:"[^"\\]*(?:\\[\s\S][^"\\]*)*"[^"{}[\]]*)*`;
/**
 * Skips complete strings and flat objects such as headers. It stops at any other bracket, or at a string that continues
 * in the next chunk. A regex does this twice as fast as a loop.
 */
const UP_TO_BRACKET = new RegExp(String.raw`${FLAT}(?:\{${FLAT}\}${FLAT})*`, 'y');
/** The regex would read a long string to the end of the chunk and give up, so it is shown only this much at a time. */
const REGEX_REACH = 4096;
const SCALAR_END = /[\s,:\]}]/g;

function backslashesBefore(chunk: string, position: number, earliest: number): number {
  let at = position;
  while (at > earliest && chunk.charCodeAt(at - 1) === BACKSLASH) at -= 1;
  return position - at;
}

/** Returns the position of the first quote that is not escaped, or -1. `from` must not be inside an escape. */
function closingQuote(chunk: string, from: number): number {
  let quote = chunk.indexOf('"', from);
  while (quote >= 0 && backslashesBefore(chunk, quote, from) % 2 === 1) quote = chunk.indexOf('"', quote + 1);
  return quote;
}

/**
 * Finds where one JSON value ends, across chunks, without parsing it. Calling `JSON.parse` on the result is several
 * times faster than any streaming parser.
 */
export class ValueScanner {
  readonly #limits: Limits;
  #text = '';
  #overflowed = false;
  #scalar = false;
  #depth = 0;
  #maxDepth = 0;
  #inString = false;
  /** This is 1 if the last chunk ended with a backslash, so that the first character of the next chunk is escaped. */
  #skip = 0;
  #stringStart = 0;
  #droppingString = false;
  #shortened = false;
  #remaining = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get length(): number {
    return this.#text.length;
  }

  /** The length of the value in the file, or 0 if part of the value was dropped. */
  get wholeLength(): number {
    return this.#shortened ? 0 : this.#text.length;
  }

  /** Starts a new value. `knownLength` comes from an earlier pass, and avoids scanning the value again. */
  begin(firstCharacter: string, enclosingDepth: number, knownLength = 0): void {
    this.#remaining = knownLength;
    this.#shortened = false;
    this.#scalar = !'{["'.includes(firstCharacter);
    this.#maxDepth = this.#limits.nesting - enclosingDepth;
  }

  /**
   * Scans `chunk`, starting at `from`. Returns the position after the value, or -1 if the value continues in the next
   * chunk.
   */
  scan(chunk: string, from: number): number {
    if (this.#remaining > 0) return this.#scanKnown(chunk, from);
    return this.#scalar ? this.#scanScalar(chunk, from) : this.#scanNested(chunk, from);
  }

  /** Returns the text of the finished value, or undefined if it was too large to keep. */
  take(): string | undefined {
    const text = this.#overflowed ? undefined : this.#text;
    this.#text = '';
    this.#overflowed = false;
    return text;
  }

  #scanKnown(chunk: string, from: number): number {
    const end = Math.min(from + this.#remaining, chunk.length);
    this.#keep(chunk.slice(from, end));
    this.#remaining -= end - from;
    return this.#remaining === 0 ? end : -1;
  }

  #scanScalar(chunk: string, from: number): number {
    SCALAR_END.lastIndex = from;
    const end = SCALAR_END.exec(chunk)?.index ?? -1;
    this.#keep(chunk.slice(from, end < 0 ? undefined : end));
    return end;
  }

  #scanNested(chunk: string, from: number): number {
    const length = chunk.length;
    let start = from;
    let at = from + this.#skip;
    let depth = this.#depth;
    let inString = this.#inString;
    let opened = -1;
    let ended = false;
    while (at < length && !ended) {
      if (inString) {
        const quote = closingQuote(chunk, at);
        at = quote < 0 ? length + (backslashesBefore(chunk, length, at) % 2) : quote + 1;
        if (quote < 0) break;
        inString = false;
        ended = depth === 0;
        if (this.#droppingString) start = at - 1;
        this.#droppingString = false;
        continue;
      }
      if (depth > 0 && depth < this.#maxDepth) {
        UP_TO_BRACKET.lastIndex = 0;
        UP_TO_BRACKET.test(chunk.slice(at, at + REGEX_REACH));
        at += UP_TO_BRACKET.lastIndex;
        if (at === length) break;
      }
      const code = chunk.charCodeAt(at);
      at += 1;
      if (code === QUOTE) {
        inString = true;
        opened = at;
      } else if (code === 0x7b || code === 0x5b) {
        depth += 1;
        if (depth > this.#maxDepth) throw this.#tooDeep();
      } else if (code === 0x7d || code === 0x5d) {
        depth -= 1;
        ended = depth === 0;
      }
    }
    this.#depth = depth;
    this.#inString = inString;
    this.#skip = Math.max(at - length, 0);
    if (opened >= 0) this.#stringStart = this.#text.length + opened - start;
    if (!this.#droppingString) this.#keep(chunk.slice(start, at));
    if (inString && !this.#droppingString && this.#text.length - this.#stringStart > this.#limits.bodyBytes) {
      this.#text = this.#text.slice(0, this.#stringStart) + LEFT_OUT;
      this.#droppingString = true;
      this.#shortened = true;
    }
    return ended ? at : -1;
  }

  #keep(piece: string): void {
    this.#overflowed ||= this.#text.length + piece.length > this.#limits.entryBytes;
    this.#text = this.#overflowed ? '' : this.#text + piece;
  }

  #tooDeep(): CaptureError {
    return new CaptureError(
      'over_limit',
      `The file nests objects or arrays more than ${this.#limits.nesting} deep. Remove the deeply nested field and upload the file again.`,
    );
  }
}
