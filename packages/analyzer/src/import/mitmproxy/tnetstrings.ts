// Reads tnetstrings, such as `5:hello,` and `8:1:1#1:2#]`. Each is a length, a colon, the data, and a character for the
// type. The type comes last, so a value that is too large to hold can only be read with random access to the file.
import type { Limits } from '../../base/limits.ts';
import { type Source, streamOf } from '../file/source.ts';
import { stringOf, type Value } from './values.ts';

/** A value up to this size is parsed from one buffer. A larger list or dictionary is read item by item. */
const WINDOW_BYTES = 2 ** 18;
const MAX_DIGITS = 12;
/** These are estimates of the memory that a value needs beside its data. */
const OVERHEAD = { object: 100, scalar: 16 };
const [ZERO, COLON] = [0x30, 0x3a];

/** The position of a value's data. Its type is at `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export class UnreadableValue extends Error {}

function unreadable(): never {
  throw new UnreadableValue('The value is damaged or too large.');
}

/** Reads the length at `at`. Returns undefined if there is none, or if the value does not end before `limit`. */
function spanIn(bytes: Buffer, at: number, limit: number): Span | undefined {
  let length = 0;
  for (let next = at; next <= at + MAX_DIGITS; next += 1) {
    const byte = bytes[next] ?? 0;
    if (byte === COLON && next > at)
      return next + 1 + length < limit ? { start: next + 1, end: next + 1 + length } : undefined;
    if (byte < ZERO || byte > ZERO + 9) break;
    length = length * 10 + byte - ZERO;
  }
  return undefined;
}

function containerOf(type: string, items: Value[]): Value {
  if (type === ']') return items;
  if (items.length % 2 === 1) unreadable();
  const fields = new Map<string, Value>();
  for (let at = 0; at < items.length; at += 2) fields.set(stringOf(items[at]), items[at + 1] ?? null);
  return fields;
}

export class Tnetstrings {
  #window: Buffer = Buffer.alloc(0);
  #windowStart = 0;
  /** The memory that the value being read has needed so far. */
  #held = 0;

  constructor(
    private readonly source: Source,
    private readonly limits: Limits,
  ) {}

  /** Finds the value that begins at a position. Returns undefined if it is damaged or cut short. */
  async spanAt(position: number, limit: number = this.source.size): Promise<Span | undefined> {
    const span = spanIn(await this.#bytes(position, Math.min(limit, position + MAX_DIGITS + 1)), 0, limit - position);
    return span && { start: position + span.start, end: position + span.end };
  }

  /**
   * Reads a value. A string over the limit of a body becomes 'too large', and so does the rest of a very long list.
   * Throws an `UnreadableValue` if the value is damaged, or is still over the limit of an entry.
   */
  read(span: Span): Promise<Value> {
    this.#held = 0;
    return this.#read(span, 0);
  }

  async #bytes(start: number, end: number): Promise<Buffer> {
    if (start < this.#windowStart || end > this.#windowStart + this.#window.length) {
      const last = Math.min(this.source.size, Math.max(end, start + WINDOW_BYTES));
      this.#window = Buffer.concat(await streamOf(this.source, start, last).toArray());
      this.#windowStart = start;
    }
    return this.#window.subarray(start - this.#windowStart, end - this.#windowStart);
  }

  #hold(bytes: number): void {
    this.#held += bytes;
    if (this.#held > this.limits.entryBytes) unreadable();
  }

  async #read({ start, end }: Span, depth: number): Promise<Value> {
    const length = end - start;
    const type = length > WINDOW_BYTES ? (await this.source.read(end, 1)).toString() : '';
    if (type !== ']' && type !== '}') {
      if (type && length > this.limits.bodyBytes) return 'too large';
      return this.#parse(await this.#bytes(start, end + 1), { start: 0, end: length }, depth);
    }
    if (depth > this.limits.nesting) unreadable();
    const items: Value[] = [];
    const most = this.#held + this.limits.entryBytes / 2;
    for (let at = start; at < end; ) {
      if (type === ']' && this.#held > most) return [...items, 'too large'];
      const item = (await this.spanAt(at, end)) ?? unreadable();
      // A flow that was edited has a second copy of itself, from before the edit.
      const isBackup = depth === 0 && items.length % 2 === 1 && stringOf(items.at(-1)) === 'backup';
      this.#hold(OVERHEAD.scalar);
      items.push(isBackup ? null : await this.#read(item, depth + 1));
      at = item.end + 1;
    }
    return containerOf(type, items);
  }

  #parse(bytes: Buffer, { start, end }: Span, depth: number): Value {
    const type = String.fromCharCode(bytes[end] ?? 0);
    if (type === ',' || type === ';') {
      if (end - start > this.limits.bodyBytes) return 'too large';
      this.#hold(OVERHEAD.object + end - start);
      return bytes.subarray(start, end);
    }
    if (type === ']' || type === '}') {
      if (depth > this.limits.nesting) unreadable();
      this.#hold(OVERHEAD.object);
      const items: Value[] = [];
      for (let at = start; at < end; ) {
        const item = spanIn(bytes, at, end) ?? unreadable();
        items.push(this.#parse(bytes, item, depth + 1));
        at = item.end + 1;
      }
      return containerOf(type, items);
    }
    this.#hold(OVERHEAD.scalar);
    if (type === '#' || type === '^') return Number(bytes.toString('utf8', start, end));
    if (type === '!') return bytes.toString('utf8', start, end) === 'true';
    return type === '~' ? null : unreadable();
  }
}
