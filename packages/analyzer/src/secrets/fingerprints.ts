import { randomInt } from '#platform';

/** A fingerprint is a hash of a window of this many characters. A shorter value is found only as a whole word. */
const WINDOW = 8;
/** `mayBeIn` reads only this many of a value's first characters. */
export const HEAD: number = 2 * WINDOW - 1;
// The hash factors are random, so that nobody can craft a file that causes collisions.
const [LOW_FACTOR, HIGH_FACTOR] = [randomInt(2 ** 30) * 2 + 1, randomInt(2 ** 30) * 2 + 1];

/**
 * Holds the low byte of each character of the text being scanned, so that a window can be loaded with two 32-bit reads.
 */
const BLOCK = Buffer.alloc(2 ** 16);
const WORDS = new DataView(BLOCK.buffer, BLOCK.byteOffset, BLOCK.length);

function mix(low: number, high: number): number {
  const first = Math.imul(low, LOW_FACTOR);
  const second = Math.imul(first ^ (first >>> 15) ^ high, HIGH_FACTOR);
  return Math.imul(second ^ (second >>> 15), 0x85ebca6b);
}

function fingerprintAt(text: string, start: number): number {
  let [low, high] = [0, 0];
  for (let at = start + 3; at >= start; at -= 1) {
    low = (low << 8) | (text.charCodeAt(at) & 0xff);
    high = (high << 8) | (text.charCodeAt(at + 4) & 0xff);
  }
  return mix(low, high);
}

function endsPrint(head: number, text: string, start: number, length: number): number {
  return mix(
    head + length,
    mix(fingerprintAt(text, start + ((length - WINDOW) >> 1)), fingerprintAt(text, start + length - WINDOW)),
  );
}

const SMALL_WORD_BITS = 12;
const MIDDLE_WORD_BITS = 18;
const LARGE_FROM = 50_000;

/** Returns a mask with three bits in one word, so that a Bloom filter lookup needs only one read. */
function maskOf(print: number): number {
  const bits = Math.imul(print, 0x9e3779b1);
  return (1 << (bits >>> 27)) | (1 << (bits >>> 22)) | (1 << (bits >>> 17));
}

function setBits(words: Int32Array, at: number, mask: number): void {
  words[at] = (words[at] ?? 0) | mask;
}

/**
 * Combines three Bloom filters. The small one stays in the CPU cache, and is enough for the hundreds of secrets that
 * most captures have. The large one stays accurate with millions.
 */
class Filter {
  readonly #small = new Int32Array(2 ** SMALL_WORD_BITS);
  readonly #middle = new Int32Array(2 ** MIDDLE_WORD_BITS);
  /** The large filter takes 16 MB, so it is created only when the others begin to fill up. */
  #large: Int32Array | undefined;
  #waiting: number[] = [];

  add(print: number): void {
    const mask = maskOf(print);
    setBits(this.#small, print >>> (32 - SMALL_WORD_BITS), mask);
    setBits(this.#middle, print >>> (32 - MIDDLE_WORD_BITS), mask);
    if (this.#waiting.push(print) < LARGE_FROM && !this.#large) return;
    const large = (this.#large ??= new Int32Array(2 ** 22));
    for (const each of this.#waiting) setBits(large, each & (large.length - 1), maskOf(each));
    this.#waiting.length = 0;
  }

  has(print: number): boolean {
    const mask = maskOf(print);
    if (((this.#small[print >>> (32 - SMALL_WORD_BITS)] ?? 0) & mask) !== mask) return false;
    if (((this.#middle[print >>> (32 - MIDDLE_WORD_BITS)] ?? 0) & mask) !== mask) return false;
    return !this.#large || ((this.#large[print & (this.#large.length - 1)] ?? 0) & mask) === mask;
  }
}

/**
 * Returns the position of the first window that may be in the filter, or -1. It starts at `from` and moves in steps of
 * `stride`.
 */
function nextKnown(filter: Filter, from: number, length: number, stride: number): number {
  for (let at = from; at + WINDOW <= length; at += stride) {
    if (filter.has(mix(WORDS.getInt32(at, true), WORDS.getInt32(at + 4, true)))) return at;
  }
  return -1;
}

/**
 * Finds the positions where known values may occur in a text, at a speed that does not depend on the number of values.
 * It stores the first `stride` windows of each value, so a scan only has to test every `stride`th window. A second
 * fingerprint of the value's middle and end rules out values that begin alike, such as JWTs.
 */
class Sieve {
  readonly #stride: number;
  readonly #filter = new Filter();
  /**
   * A hash table of pairs: the fingerprint of a value's first window, and the value's length. A length of 0 marks a
   * free slot.
   */
  #lengths = new Int32Array(2048);
  #pairs = 0;

  constructor(stride: number) {
    this.#stride = stride;
  }

  add(value: string): void {
    const head = fingerprintAt(value, 0);
    for (let at = 0; at < this.#stride; at += 1) this.#filter.add(fingerprintAt(value, at));
    this.#filter.add(endsPrint(head, value, 0, value.length));
    if (this.#insert(head, value.length)) this.#pairs += 1;
    if (this.#pairs * 4 <= this.#lengths.length) return;
    const old = this.#lengths;
    this.#lengths = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) if (old[at + 1]) this.#insert(old[at] ?? 0, old[at + 1] ?? 0);
  }

  scan(text: string, confirm: Confirm): void {
    this.#scan(text, (start) => this.#confirmedLength(text, start, confirm));
  }

  /** Returns whether a value's first windows are in the text. */
  hasHeadIn(text: string): boolean {
    let isFound = false;
    this.#scan(text, (start) => {
      for (let at = 0; at < this.#stride; at += 1) if (!this.#filter.has(fingerprintAt(text, start + at))) return 0;
      isFound = true;
      return text.length;
    });
    return isFound;
  }

  /** Calls `lengthAt` wherever a value may begin, and skips the length that it returns. */
  #scan(text: string, lengthAt: (start: number) => number): void {
    if (this.#pairs === 0) return;
    const stride = this.#stride;
    let free = 0;
    for (let from = 0; from + WINDOW <= text.length; from += BLOCK.length - WINDOW + stride) {
      const length = BLOCK.write(from === 0 ? text : text.slice(from, from + BLOCK.length), 'latin1');
      for (
        let at = nextKnown(this.#filter, 0, length, stride);
        at >= 0;
        at = nextKnown(this.#filter, at + stride, length, stride)
      ) {
        for (let start = Math.max(from + at - stride + 1, free); start <= from + at; start += 1) {
          if (start >= free) free = start + lengthAt(start);
        }
      }
    }
  }

  #firstSlot(head: number): number {
    return (head >>> 4) & (this.#lengths.length - 2);
  }

  #insert(head: number, length: number): boolean {
    const slots = this.#lengths;
    let at = this.#firstSlot(head);
    for (; slots[at + 1] !== 0; at = (at + 2) & (slots.length - 1)) {
      if (slots[at] === head && slots[at + 1] === length) return false;
    }
    slots[at] = head;
    slots[at + 1] = length;
    return true;
  }

  /** Returns the length of the longest known value that begins at `start`, or 0 if there is none. */
  #confirmedLength(text: string, start: number, confirm: Confirm): number {
    const slots = this.#lengths;
    const head = fingerprintAt(text, start);
    const likely: number[] = [];
    for (let at = this.#firstSlot(head); slots[at + 1] !== 0; at = (at + 2) & (slots.length - 1)) {
      const length = slots[at + 1] ?? 0;
      if (slots[at] !== head || start + length > text.length) continue;
      if (this.#filter.has(endsPrint(head, text, start, length))) likely.push(length);
    }
    if (likely.length > 1) likely.sort((a, b) => b - a);
    for (const length of likely) if (confirm(start, start + length)) return length;
    return 0;
  }
}

/** Checks whether a candidate range really is a known value. */
type Confirm = (start: number, end: number) => boolean;

const TINY_WORD = /(?<![a-z\d])(?=[a-z]{0,6}\d)[a-z\d]{6,7}(?![a-z\d])/gi;

export class Fingerprints {
  readonly #long = new Sieve(WINDOW);
  /**
   * Holds the values that are too short for a scan in steps of a full window. There are few of them, and often none.
   */
  readonly #short = new Sieve(1);
  readonly #tiny = new Set<number>();

  add(value: string): void {
    if (value.length < WINDOW) this.#tiny.add(fingerprintAt(value, 0));
    else (value.length >= HEAD ? this.#long : this.#short).add(value);
  }

  /** Returns false only if no value begins in the text. */
  mayBeIn(text: string): boolean {
    let hasTiny = false;
    this.#scanTiny(text, () => (hasTiny = true));
    return hasTiny || this.#long.hasHeadIn(text) || this.#short.hasHeadIn(text);
  }

  scan(text: string, confirm: Confirm): void {
    this.#long.scan(text, confirm);
    this.#short.scan(text, confirm);
    this.#scanTiny(text, confirm);
  }

  #scanTiny(text: string, confirm: Confirm): void {
    if (this.#tiny.size === 0) return;
    for (const { 0: word, index } of text.matchAll(TINY_WORD))
      if (this.#tiny.has(fingerprintAt(word, 0))) confirm(index, index + word.length);
  }
}
