// Builds the tree for MessagePack and CBOR. Both are a series of items, in which a list or a map gives the number of its
// items and not their size. So a string can be replaced without changing anything around it.
import { isPlainText } from './protobuf.ts';
import {
  type Decoded,
  editedBytes,
  fixed,
  type Leaf,
  leafOf,
  MAX_DEPTH,
  type Member,
  type Reading,
  type Span,
  splicing,
  type Value,
  whole,
} from './tree.ts';

export type Item = { readonly end: number } & (
  | { readonly type: 'list' | 'map'; readonly count: number }
  /** A tag describes the next item. A break ends a list or map whose count is infinite. */
  | { readonly type: 'tag' | 'break' }
  | { readonly type: 'scalar'; readonly value: string | number | bigint | boolean | null }
  | { readonly type: 'string'; readonly content: Buffer; readonly encode: (content: Buffer) => Uint8Array }
);

export interface DamagedText {
  readonly start: number;
  readonly end: number;
  readonly encode: (content: Buffer) => Buffer;
}

export interface ItemFormat {
  /** Reads the item at a position. Throws if it is cut off or not valid. */
  read(bytes: Buffer, at: number): Item;
  encodeText(text: string): Uint8Array;
  /** Returns where the content is, if a string starts at this position of a damaged body. */
  findDamagedText(bytes: Buffer, at: number): DamagedText | undefined;
}

/** Matches the end of a name that usually has a secret. The rules for names decide whether it does. */
const SECRET_NAME_END = /pass(?:word|wd|phrase)|secret|token|(?:api|access|private|secret)[_-]?key|authorization/gi;
const NAME = /^[\w.-]+$/;
/** These limits bound the search of a body that has too many values. */
const [MAX_NAMES_TRIED, LONGEST_PREFIX, LONGEST_SKIMMED] = [20_000, 24, 8192];

class ItemReader {
  readonly spans: Span[] = [];
  at = 0;
  isPartial = false;

  constructor(
    private readonly bytes: Buffer,
    private readonly format: ItemFormat,
    private readonly reading: Reading,
  ) {}

  /** Reads the next value. Returns undefined at a break and at the end of the bytes. */
  next(depth: number): Value | undefined {
    for (;;) {
      const start = this.at;
      if (start >= this.bytes.length) {
        this.isPartial = true;
        return undefined;
      }
      const item = this.#item(depth);
      if (!item) return this.reading.values < 0 ? this.#skimmed() : this.rest();
      this.at = item.end;
      if (item.type === 'break') return undefined;
      if (item.type === 'list' || item.type === 'map') return this.#container(item.type, item.count, depth + 1);
      if (item.type === 'string') {
        const leaf = leafOf(isPlainText(item.content) ? 'text' : 'bytes', item.content);
        return this.#placed(leaf, start, item.encode);
      }
      if (item.type !== 'scalar') continue;
      const value = fixed(item.value);
      const isInteger = typeof item.value === 'bigint' || Number.isSafeInteger(item.value);
      // As in JSON, an integer can be a secret such as a PIN, and its handle is then a string.
      if (!isInteger) return value;
      const encode = (content: Buffer): Uint8Array => this.format.encodeText(content.toString());
      return this.#placed({ kind: 'number', text: String(item.value) }, start, encode);
    }
  }

  #item(depth: number): Item | undefined {
    if (depth > MAX_DEPTH || --this.reading.values < 0) return undefined;
    try {
      const item = this.format.read(this.bytes, this.at);
      return item.end > this.bytes.length || (item.type === 'break' && depth === 0) ? undefined : item;
    } catch {
      return undefined;
    }
  }

  #placed(leaf: Leaf, start: number, encode: (content: Buffer) => Uint8Array): Leaf {
    const write: Span['write'] = (edits) => {
      const content = editedBytes(leaf, edits);
      return content && Buffer.from(encode(content));
    };
    this.spans.push({ start, end: this.at, write });
    return leaf;
  }

  /** Reads no further than `latest`, because a byte that only looks like a header can claim any length. */
  #stringAt(start: number, latest: number): (Item & { type: 'string' }) | undefined {
    try {
      const item = this.format.read(this.bytes.subarray(0, latest), start);
      return item.type === 'string' && item.end <= Math.min(latest, this.bytes.length) ? item : undefined;
    } catch {
      return undefined;
    }
  }

  #text(item: Item & { type: 'string' }): Leaf {
    const start = this.at;
    this.at = item.end;
    return this.#placed(leafOf('text', item.content), start, item.encode);
  }

  /** Takes the bytes that are left once the allowance of values is spent. Only names of secrets are still decoded. */
  #skimmed(): Value {
    const items: Value[] = [];
    const from = this.at;
    let tried = 0;
    for (const { 0: word, index } of this.bytes.toString('latin1', from).matchAll(SECRET_NAME_END)) {
      if (++tried > MAX_NAMES_TRIED) break;
      const end = from + index + word.length;
      const value = this.#stringAt(end, end + LONGEST_SKIMMED);
      if (!value || !isPlainText(value.content)) continue;
      // The name is a string of its own if a header shortly before it gives a length that ends here.
      for (let start = from + index - 1; start >= Math.max(this.at, from + index - LONGEST_PREFIX); start -= 1) {
        const name = this.#stringAt(start, end);
        if (name?.end !== end || !NAME.test(name.content.toString('latin1'))) continue;
        items.push(this.rest(start), { kind: 'map', members: [[this.#text(name), this.#text(value)]] });
        break;
      }
    }
    return items.length === 0 ? this.rest() : { kind: 'list', items: [...items, this.rest()] };
  }

  /** Takes the bytes up to `end` as one value. */
  rest(end = this.bytes.length): Value {
    const { value, write } = whole('bytes', this.bytes.subarray(this.at, end));
    this.spans.push({ start: this.at, end, write });
    [this.at, this.isPartial] = [end, true];
    return value;
  }

  #container(kind: 'list' | 'map', count: number, depth: number): Value {
    const items: Value[] = [];
    while (items.length < (kind === 'map' ? 2 * count : count)) {
      const item = this.next(depth);
      if (!item) break;
      items.push(item);
    }
    if (kind === 'list') return { kind, items };
    const members = items.flatMap((name, at): Member[] => (at % 2 === 0 ? [[name, items[at + 1] ?? fixed(null)]] : []));
    return { kind, members };
  }
}

/** Decodes one value, or a list if several follow each other. `isSeries` tells which. */
export function decodeItems(bytes: Buffer, format: ItemFormat, reading: Reading): Decoded & { isSeries: boolean } {
  const reader = new ItemReader(bytes, format, reading);
  const items: Value[] = [];
  // Any ASCII character is also a small integer. So only lists and maps form a series, or text would be read as numbers.
  for (let isOpen = true; reader.at < bytes.length; ) {
    const continues: boolean = isOpen && (items.length === 0 || (bytes[reader.at] ?? 0) >= 0x80);
    const value: Value = (continues ? reader.next(0) : reader.rest()) ?? fixed(null);
    isOpen = value.kind === 'list' || value.kind === 'map';
    items.push(value);
  }
  return {
    value: (items.length === 1 && items[0]) || { kind: 'list', items },
    write: splicing(bytes, reader.spans),
    isPartial: reader.isPartial,
    isSeries: items.length !== 1,
  };
}
