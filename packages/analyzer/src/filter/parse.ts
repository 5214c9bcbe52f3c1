// Parses a filter with this grammar:
// filter := all ("OR" all)*
// all := one+
// one := "-" one | "(" filter ")" | [key ":"] value
import { allOf, anyOf, because, type Condition } from './condition.ts';
import type { Value } from './describe.ts';
import { FilterError } from './filter-error.ts';
import { FILTER_KEYS, type FilterKey } from './keys.ts';
import { nearest } from './suggest.ts';

const MAX_DEPTH = 20;
const MAX_TERMS = 50;
/** Matches a key, but not `https://…` or `localhost:3000`, which are parts of a URL. */
const KEY = /(?!localhost:\d)([a-z][a-z_-]*):(?!\/\/)/iy;
const QUOTED = /"((?:[^"\\]|\\.)*)"/sy;
/** Matches `/regex/`. A path such as `/api/orders` has text after its second slash, so it is read as a plain word. */
const REGEX = /\/((?:\[(?:[^\]\\]|\\.)*\]|[^/\\[]|\\.)+)\/i?(?=[\s)]|$)/sy;
const WORD = /[^\s()]+/y;
const OR = /OR(?=[\s(]|$)/y;
/**
 * Matches operators from other query languages. They are reported as errors, because as URL text they would silently
 * match nothing.
 */
const OTHER_OPERATOR = /(?:or|and|not|NOT|\|\|?|&&)(?=[\s(])|!(?=[\w(])/y;
const AND = /AND(?=[\s(])/y;

/** Checks a regex, and throws a `FilterError` if it is invalid. */
export type RegexCheck = (source: string) => unknown;

class Parser {
  readonly #checkRegex: RegexCheck;
  readonly #text: string;
  #at = 0;
  #terms = 0;

  constructor(text: string, checkRegex: RegexCheck) {
    this.#text = text;
    this.#checkRegex = checkRegex;
  }

  parse(): Condition {
    if (this.#peek() === '') return allOf();
    const condition = this.#any(0);
    if (this.#peek() !== '') throw this.#error('this ")" has no matching "(". Remove it, or put the text in quotes.');
    return condition;
  }

  #any(depth: number): Condition {
    const conditions = [this.#all(depth)];
    while (this.#take(OR)) conditions.push(this.#all(depth));
    return anyOf(...conditions);
  }

  #all(depth: number): Condition {
    const conditions = [this.#one(depth)];
    while (!['', ')'].includes(this.#peek()) && !this.#sees(OR)) {
      this.#take(AND);
      conditions.push(this.#one(depth));
    }
    return allOf(...conditions);
  }

  #one(depth: number): Condition {
    const next = this.#peek();
    const start = this.#at;
    if (depth > MAX_DEPTH) throw this.#error(`the filter is nested more than ${MAX_DEPTH} levels deep. Simplify it.`);
    if (next === '' || next === ')' || this.#sees(OR)) throw this.#error('a term is missing here, such as status:500.');
    if (next !== '-' && next !== '(') return this.#term();
    this.#at += 1;
    if (next === '-') {
      const condition = this.#one(depth + 1);
      return because(this.#text.slice(start, this.#at).trim(), { type: 'not', condition });
    }
    const condition = this.#any(depth + 1);
    if (this.#peek() !== ')') throw this.#error('this "(" is never closed. Add ")".', start);
    this.#at += 1;
    return condition;
  }

  #term(): Condition {
    const start = this.#at;
    this.#terms += 1;
    if (this.#terms > MAX_TERMS)
      throw this.#error(`the filter has over ${MAX_TERMS} terms. Use a regex for a long list.`);
    const operator = this.#sees(OTHER_OPERATOR)?.[0];
    if (operator)
      throw this.#error(`"${operator}" is not an operator. Write OR in capitals, a space for "and", and - for "not".`);
    const name = this.#take(KEY)?.[1]?.toLowerCase();
    const key = this.#key(name ?? 'url', start);
    const valueStart = this.#at;
    const value = this.#value(key);
    try {
      const reason = `${name ? '' : 'url:'}${this.#text.slice(start, this.#at)}`;
      const condition = key.compile(value);
      if (value.isRegex) this.#checkRegex(value.text);
      return { type: 'reason', reason, condition, words: key.wording(value) };
    } catch (error) {
      throw error instanceof FilterError ? this.#error(error.message, valueStart) : error;
    }
  }

  #key(name: string, start: number): FilterKey {
    const key = FILTER_KEYS.find((candidate) => candidate.name === name);
    if (key) return key;
    const names = FILTER_KEYS.map((candidate) => candidate.name);
    const near = nearest(name, names);
    const advice = near ? `Did you mean "${near}:"?` : `The keys are ${names.join(', ')}.`;
    throw this.#error(`there is no key "${name}". ${advice} To find this text in the URL, put it in quotes.`, start);
  }

  #value(key: FilterKey): Value {
    const inQuotes = this.#take(QUOTED)?.[1];
    if (inQuotes !== undefined) return { text: inQuotes.replace(/\\(["\\])/g, '$1'), isRegex: false, isQuoted: true };
    if (this.#text[this.#at] === '"') throw this.#error('this quote is never closed. Add the closing ".');
    const source = this.#sees(REGEX)?.[1];
    // In `/orders path:/`, the two slashes belong to different terms and do not form a regex.
    const isRegex = source !== undefined && !/\s(?:-?[a-z-]+:)?$/.test(source);
    const text = isRegex ? this.#take(REGEX)?.[1] : this.#take(WORD)?.[0];
    if (text === undefined)
      throw this.#error(`"${key.name}:" needs a value directly after it, as in ${key.name}:${key.example}.`);
    return { text, isRegex };
  }

  /** Skips spaces, and returns the next character. */
  #peek(): string {
    while (/\s/.test(this.#text.charAt(this.#at))) this.#at += 1;
    return this.#text.charAt(this.#at);
  }

  #sees(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text);
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    const match = this.#sees(pattern);
    this.#at += match?.[0].length ?? 0;
    return match;
  }

  #error(message: string, at = this.#at): FilterError {
    return new FilterError(message, at + 1);
  }
}

/**
 * Works like `parseFilter`, but takes the regex check as an argument. This lets the dashboard load the regex engine
 * only when a filter has a regex.
 */
export function parseFilterWith(checkRegex: RegexCheck, text: string): Condition {
  return new Parser(text, checkRegex).parse();
}
