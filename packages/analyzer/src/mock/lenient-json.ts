// Parses the two lenient JSON dialects that MockServer accepts. It uses Jackson for a JSON matcher, and json-smart for
// a JSONPath matcher. Both allow single quotes, unquoted keys and trailing text. None of our libraries parses either
// dialect.
import { LosslessNumber } from 'lossless-json';

export type Dialect = 'jackson' | 'json-smart';

const SPACE = { jackson: /(?:[ \t\r\n]|\/\*.*?\*\/|(?:\/\/|#)[^\r\n]*)*/sy, 'json-smart': /[ \t\r\n]*/y };
const BARE_KEY = { jackson: /[\p{L}\p{N}_$@#*+-]+/uy, 'json-smart': /[^:,[\]{}][^:]*/y };
const BARE_VALUE = { jackson: /[\w.+-]+/y, 'json-smart': /[^:,\]}][^,\]}]*/y };
const NUMBER = { jackson: /^-?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i, 'json-smart': /^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i };
const KEYWORDS = new Map<string, unknown>([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES = new Map([
  ['b', '\b'],
  ['f', '\f'],
  ['n', '\n'],
  ['r', '\r'],
  ['t', '\t'],
]);

class Reader {
  #at = 0;

  constructor(
    private readonly text: string,
    private readonly dialect: Dialect,
  ) {}

  value(): unknown {
    if (this.#takes('{')) return this.#object();
    if (this.#takes('[')) return this.#array();
    return this.#quoted() ?? this.#scalar(this.#need(BARE_VALUE[this.dialect]).trim());
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #need(pattern: RegExp): string {
    const found = this.#match(pattern);
    if (found === undefined) throw new SyntaxError(`Unexpected text at ${this.#at}`);
    return found;
  }

  #next(): string {
    this.#match(SPACE[this.dialect]);
    return this.text.charAt(this.#at);
  }

  #takes(sign: string): boolean {
    const isThere = this.#next() === sign;
    if (isThere) this.#at += 1;
    return isThere;
  }

  #quoted(): string | undefined {
    const quote = this.#next();
    if (quote !== '"' && quote !== "'") return undefined;
    const start = this.#at + 1;
    for (this.#at = start; this.text.charAt(this.#at) !== quote; this.#at += this.text[this.#at] === '\\' ? 2 : 1)
      if (this.#at >= this.text.length) throw new SyntaxError('A string does not end');
    this.#at += 1;
    return this.text
      .slice(start, this.#at - 1)
      .replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/gs, (_all, code: string) => this.#unescaped(code));
  }

  #unescaped(code: string): string {
    if (code === 'u') throw new SyntaxError('A Unicode escape is incomplete');
    if (this.dialect === 'jackson' && code.startsWith('x')) return code;
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return ESCAPES.get(code) ?? (this.dialect === 'jackson' || /["'\\/]/.test(code) ? code : '');
  }

  #scalar(word: string): unknown {
    if (KEYWORDS.has(word)) return KEYWORDS.get(word);
    if (NUMBER[this.dialect].test(word))
      return new LosslessNumber(word.replace(/^(-?)0+(?=\d)/, '$1').replace(/\.(?!\d)/, '.0'));
    if (this.dialect === 'json-smart') return word;
    if (/^(?:NaN|[+-]?(?:Infinity|INF))$/.test(word)) return Number(word.replace('INF', 'Infinity'));
    throw new SyntaxError('A word is no value');
  }

  #array(): unknown[] {
    const items: unknown[] = [];
    while (!this.#takes(']')) {
      if (this.#takes(',')) {
        if (this.dialect === 'jackson') items.push(null);
        continue;
      }
      items.push(this.value());
      if (this.dialect === 'jackson' && this.#next() !== ']') this.#need(/,/y);
    }
    return items;
  }

  #object(): Record<string, unknown> {
    const members = new Map<string, unknown>();
    while (!this.#takes('}')) {
      if (this.dialect === 'json-smart' && this.#takes(',')) continue;
      const key = this.#quoted() ?? this.#need(BARE_KEY[this.dialect]).trim();
      this.#next();
      this.#need(/:/y);
      members.set(key, this.value());
      if (this.#next() !== '}') this.#need(/,/y);
    }
    return Object.fromEntries(members);
  }
}

/**
 * Parses lenient JSON and keeps each number's original text. Returns undefined if MockServer cannot parse the text
 * either.
 */
export function parseLeniently(text: string, dialect: Dialect): unknown {
  try {
    // Jackson requires white space after a top-level number.
    if (dialect === 'jackson' && /^\s*[\d.-]+[,\]}]/.test(text)) return undefined;
    return new Reader(text, dialect).value();
  } catch {
    return undefined;
  }
}
