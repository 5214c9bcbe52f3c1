import { type Json, type JsonObject, parseJson } from '../../../base/json.ts';
import type { Limits } from '../../../base/limits.ts';
import { refusalOfObject, refusalOfText } from '../../file/refusals.ts';
import { ValueScanner } from './value-scanner.ts';

/**
 * The scanner's position in the document. `lines` is inside JSON Lines, `after` is past the HAR's closing brace, and
 * `broken` is past invalid JSON.
 */
type Place = 'before' | 'root' | 'log' | 'entries' | 'lines' | 'after' | 'broken';

const DEPTHS: Partial<Record<Place, number>> = { root: 1, log: 2, entries: 3 };
const NOT_FILLER = /[^\s,:]/g;
/**
 * Matches the text allowed before the JSON. HARP files wrap the JSON in a function call, which is skipped and never
 * run.
 */
const OPENING = /^\s*(?:[\w$.]+\s*(?:\(\s*)?)?$/;
const NOT_CLOSING = /[^\s);\p{Cc}]/u;
const MAX_KEYS = 1000;

export interface DocumentEnd {
  /** The fields of the HAR's `log`, except `entries`. */
  readonly log: JsonObject;
  readonly problem?: 'cut short' | 'trailing text';
  readonly lostLogFields: boolean;
}

/** Scans the outer levels of a HAR or JSON Lines file, and returns the text of each entry. */
export class DocumentScanner {
  readonly #value: ValueScanner;
  readonly #limits: Limits;
  readonly #lengths: Int32Array;
  #entryCount = 0;
  #place: Place = 'before';
  #opening = '';
  #inValue = false;
  /** The key that was read last, whose value comes next. */
  #key: string | undefined;
  readonly #keys = new Set<string>();
  /**
   * The fields of the first object. They are kept because that object may turn out to be the first line of a JSON Lines
   * file.
   */
  #firstLine: string[] = [];
  readonly #log = new Map<string, Json>();
  #held = 0;
  #foundEntries = false;
  #trailingText = false;
  #lostLogFields = false;
  #ready: (string | undefined)[] = [];

  /**
   * `lengths` holds each entry's length from an earlier pass over the file. On the first pass, the scanner fills it in.
   */
  constructor(limits: Limits, lengths: Int32Array) {
    this.#lengths = lengths;
    this.#limits = limits;
    this.#value = new ValueScanner(limits);
  }

  /** The number of characters buffered for the current, unfinished value. */
  get pendingLength(): number {
    return this.#value.length;
  }

  /** Scans a chunk, and returns the entries that it completes. An entry that is too large is returned as undefined. */
  push(chunk: string): (string | undefined)[] {
    this.#ready = [];
    for (let at = 0; at >= 0 && at < chunk.length; ) at = this.#step(chunk, at);
    return this.#ready;
  }

  end(): DocumentEnd {
    if (this.#place === 'before') throw refusalOfText(this.#opening);
    const complete = (this.#place === 'after' || this.#place === 'lines') && !this.#inValue;
    if (!this.#foundEntries) throw refusalOfObject(this.#keys, complete);
    const problem = complete ? this.#trailingText && 'trailing text' : 'cut short';
    return { log: Object.fromEntries(this.#log), lostLogFields: this.#lostLogFields, ...(problem && { problem }) };
  }

  get #isAtEntries(): boolean {
    return this.#place === 'entries' || this.#place === 'lines';
  }

  #step(chunk: string, from: number): number {
    if (this.#inValue) {
      const end = this.#value.scan(chunk, from);
      if (end >= 0 && this.#isAtEntries) this.#lengths[this.#entryCount++] = this.#value.wholeLength;
      if (end >= 0) this.#finishValue(this.#value.take());
      return end;
    }
    if (this.#place === 'before') return this.#open(chunk);
    if (this.#place === 'broken') return -1;
    if (this.#place === 'after') {
      this.#trailingText ||= NOT_CLOSING.test(chunk.slice(from));
      return -1;
    }
    NOT_FILLER.lastIndex = from;
    const at = NOT_FILLER.exec(chunk)?.index ?? -1;
    if (at < 0) return -1;
    const character = chunk.charAt(at);
    if (this.#move(character)) return at + 1;
    if (this.#place === 'lines') this.#acceptLines();
    this.#value.begin(character, DEPTHS[this.#place] ?? 0, this.#isAtEntries ? this.#lengths[this.#entryCount] : 0);
    this.#inValue = true;
    return at;
  }

  #open(chunk: string): number {
    const brace = chunk.indexOf('{');
    this.#opening = (this.#opening + (brace < 0 ? chunk : chunk.slice(0, brace))).trimStart();
    if (brace < 0 && this.#opening.length < 200) return -1;
    if (brace < 0 || !OPENING.test(this.#opening)) throw refusalOfText(this.#opening);
    this.#place = 'root';
    return brace + 1;
  }

  /** Updates the position for a bracket of the outer levels. Returns false if the character begins a value instead. */
  #move(character: string): boolean {
    const place = this.#place;
    if (place === 'root' && this.#key === 'log' && character === '{') this.#place = 'log';
    else if (place === 'log' && this.#key === 'entries' && character === '[') this.#place = 'entries';
    else if (place === 'entries' && character === ']') this.#place = 'log';
    else if (place === 'log' && character === '}') this.#place = 'root';
    else if (place === 'root' && character === '}') this.#closeRoot();
    else if (character === '}' || character === ']') this.#place = 'broken';
    else return false;
    this.#foundEntries ||= this.#place === 'entries';
    this.#key = undefined;
    return true;
  }

  #closeRoot(): void {
    this.#place = !this.#foundEntries && this.#keys.has('request') ? 'lines' : 'after';
    // A single entry is not accepted as a capture, unless it is Harken's own JSON Lines export with one line.
    if (this.#place === 'lines' && this.#keys.has('_harken')) this.#acceptLines();
  }

  #acceptLines(): void {
    if (this.#foundEntries) return;
    this.#foundEntries = true;
    this.#ready.push(this.#held > this.#limits.entryBytes ? undefined : `{${this.#firstLine.join(',')}}`);
    this.#firstLine = [];
  }

  #finishValue(text: string | undefined): void {
    this.#inValue = false;
    if (this.#isAtEntries) this.#ready.push(text);
    else if (this.#key === undefined) this.#finishKey(text);
    else this.#finishMember(this.#key, text);
  }

  #finishKey(text: string | undefined): void {
    const key = parseJson(text ?? '');
    if (typeof key !== 'string') {
      this.#place = 'broken';
      return;
    }
    this.#key = key;
    if (this.#keys.size < MAX_KEYS) this.#keys.add(this.#place === 'log' ? `log.${key}` : key);
  }

  #finishMember(key: string, text: string | undefined): void {
    this.#key = undefined;
    this.#held += key.length + (text?.length ?? this.#limits.entryBytes);
    const kept = this.#held > this.#limits.entryBytes ? undefined : text;
    if (this.#place === 'root') {
      if (kept !== undefined) this.#firstLine.push(`${JSON.stringify(key)}:${kept}`);
      return;
    }
    const value = parseJson(kept ?? '');
    if (value === undefined) this.#lostLogFields = true;
    else if (key !== 'entries') this.#log.set(key, value);
  }
}
