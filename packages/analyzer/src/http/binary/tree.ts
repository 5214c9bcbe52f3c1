// Defines the tree that every binary format is decoded to, and how a changed tree is written back. A decoder records
// where each value is, so writing changes only the edited values and the lengths around them.

/** A value that redaction can replace. The `text` of `bytes` has one character per byte, and `json` is a document. */
export interface Leaf {
  readonly kind: 'text' | 'bytes' | 'json' | 'number';
  readonly text: string;
}

export type Member = readonly [name: Value, value: Value];

export type Value =
  | Leaf
  /** A value that is never replaced. `json` is its JSON. */
  | { readonly kind: 'fixed'; readonly json: string }
  /** A list that was recovered from a damaged body also has `pairs`: each item with the text that may be its name. */
  | { readonly kind: 'list'; readonly items: readonly Value[]; readonly pairs?: readonly Member[] }
  /** A `message` is protobuf, whose names are field numbers. */
  | { readonly kind: 'map' | 'message'; readonly members: readonly Member[] };

/** The new text of each leaf that changes. */
export type Edits = ReadonlyMap<Leaf, string>;
/** Returns the new bytes, or undefined if the edits change nothing here. */
export type Writer = (edits: Edits) => Buffer | undefined;

export interface Decoded {
  readonly value: Value;
  readonly write: Writer;
  /** True if some bytes at the end are cut off or do not follow the format. */
  readonly isPartial?: boolean;
}

export interface Span {
  readonly start: number;
  readonly end: number;
  readonly write: Writer;
}

/** The state of decoding one body. The allowances bound the work that a crafted body can cause. */
export interface Reading {
  values: number;
  inflatedBytes: number;
  /** True if the exporter lost the bytes that were not text. Each of them is then `LOST_BYTE`. */
  readonly isDamaged: boolean;
}

/** This byte never occurs in UTF-8. */
export const LOST_BYTE = 0xff;
export const MAX_DEPTH = 40;

/** `size` is the body's size. It may grow as much as gzip can make it, and no more, although Brotli and zstd could. */
export function newReading(size: number, isDamaged = false): Reading {
  return { values: 250_000, inflatedBytes: Math.min(2 ** 16 + 1100 * size, 32 * 2 ** 20), isDamaged };
}

export function fixed(value: string | number | bigint | boolean | null): Value {
  const isExact = typeof value === 'bigint' ? Number.isSafeInteger(Number(value)) : Number.isFinite(value);
  const isNumeric = typeof value === 'bigint' || typeof value === 'number';
  return { kind: 'fixed', json: isNumeric ? (isExact ? String(value) : `"${value}"`) : JSON.stringify(value) };
}

export function leafOf(kind: Leaf['kind'], bytes: Buffer): Leaf {
  return { kind, text: bytes.toString(kind === 'bytes' ? 'latin1' : 'utf8') };
}

export function editedBytes(leaf: Leaf, edits: Edits): Buffer | undefined {
  const text = edits.get(leaf);
  return text === undefined ? undefined : Buffer.from(text, leaf.kind === 'bytes' ? 'latin1' : 'utf8');
}

/** Decodes all of the bytes as one leaf. */
export function whole(kind: Leaf['kind'], bytes: Buffer): Decoded & { value: Leaf } {
  const value = leafOf(kind, bytes);
  return { value, write: (edits) => editedBytes(value, edits) };
}

/** Returns a writer that copies the bytes, except for the spans that change. The spans must be in order. */
export function splicing(bytes: Buffer, spans: readonly Span[]): Writer {
  return (edits) => {
    const pieces: Buffer[] = [];
    let copied = 0;
    for (const { start, end, write } of spans) {
      const written = write(edits);
      if (!written) continue;
      pieces.push(bytes.subarray(copied, start), written);
      copied = end;
    }
    return pieces.length === 0 ? undefined : Buffer.concat([...pieces, bytes.subarray(copied)]);
  };
}

/** Returns a writer that passes what `inner` writes through `wrap`. */
export function wrapping(inner: Writer, wrap: (content: Buffer) => Buffer): Writer {
  return (edits) => {
    const content = inner(edits);
    return content && wrap(content);
  };
}

export function leavesOf(value: Value, found: Leaf[] = []): Leaf[] {
  if ('text' in value) found.push(value);
  else if ('items' in value) for (const item of value.items) leavesOf(item, found);
  else if ('members' in value) for (const member of value.members) for (const part of member) leavesOf(part, found);
  return found;
}
