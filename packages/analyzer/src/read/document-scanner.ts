import { type Json, type JsonObject, parseJson } from '../json.ts';
import type { Limits } from '../limits.ts';
import { refusalOfObject, refusalOfText } from './refusals.ts';
import { ValueScanner } from './value-scanner.ts';

/** `lines` is JSON Lines, `after` what follows a HAR's last brace, and `broken` the rest of a file that lost its shape. */
type Place = 'before' | 'root' | 'log' | 'entries' | 'lines' | 'after' | 'broken';

const DEPTHS: Partial<Record<Place, number>> = { root: 1, log: 2, entries: 3 };
const NOT_FILLER = /[^\s,:]/g;
/** HARP wraps the JSON in a call. The wrapper is dropped as text, never run. */
const OPENING = /^\s*(?:[\w$.]+\s*(?:\(\s*)?)?$/;
const NOT_CLOSING = /[^\s);\p{Cc}]/u;
const MAX_KEYS = 1000;

export interface Ending {
  /** The members of `log` other than `entries`. */
  readonly log: JsonObject;
  readonly problem?: 'cut short' | 'trailing text';
  readonly lostLogFields: boolean;
}

/** Walks the outer levels of a HAR or JSON Lines file and hands out the text of each entry. */
export class DocumentScanner {
  readonly #value: ValueScanner;
  readonly #limits: Limits;
  readonly #lengths: Int32Array;
  #entryCount = 0;
  #place: Place = 'before';
  #opening = '';
  #inValue = false;
  /** The key whose value comes next. */
  #key: string | undefined;
  readonly #keys = new Set<string>();
  /** Until the first object closes, it may turn out to be the first line of JSON Lines. */
  #firstLine: string[] = [];
  readonly #log = new Map<string, Json>();
  #held = 0;
  #foundEntries = false;
  #trailingText = false;
  #lostLogFields = false;
  #ready: (string | undefined)[] = [];

  /** `lengths` has each entry's length from an earlier pass over the file, or gets them from this one. */
  constructor(limits: Limits, lengths: Int32Array) {
    this.#lengths = lengths;
    this.#limits = limits;
    this.#value = new ValueScanner(limits);
  }

  /** How much of an unfinished value is held. */
  get pendingLength(): number {
    return this.#value.length;
  }

  /** Returns the entries that this chunk completes; undefined stands for one too large to hold. */
  push(chunk: string): (string | undefined)[] {
    this.#ready = [];
    for (let at = 0; at >= 0 && at < chunk.length; ) at = this.#step(chunk, at);
    return this.#ready;
  }

  end(): Ending {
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

  /** Follows a bracket of the outer levels; false for a character that begins a value. */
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
    // A lone entry is no capture, unless it is a one-line export of ours.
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
