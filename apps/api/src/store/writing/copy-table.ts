// Writes Postgres's binary COPY format, which needs no escaping and is the fastest for Postgres to parse.
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Disk } from '../../platform/database/connect.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { guardDisk } from '../space/disk.ts';

const HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const TRAILER = Buffer.from([0xff, 0xff]);
const BLOCK_BYTES = 256 * 1024;
const NO_BLOCK = Buffer.alloc(0);
const INT4_OID = 23;

/** A batch of rows for one table. It is plain data, so that it can pass between threads. */
export interface CopyBatch {
  readonly statement: string;
  readonly blocks: readonly Uint8Array[];
}

/** Stores batches, and resolves when they are stored. */
export type Destination = (batches: readonly CopyBatch[]) => Promise<void>;

/**
 * Returns a destination that copies batches in a transaction. It can be called while earlier batches are still being
 * sent. After a failure it sends nothing more. With `disk`, it fails before that disk is full.
 */
export function copyInto(transaction: Transaction, disk?: Disk): Destination {
  const guard = guardDisk(transaction, disk);
  const copy = async (batches: readonly CopyBatch[]): Promise<void> => {
    for (const { statement, blocks } of batches)
      await pipeline(Readable.from([HEADER, ...blocks, TRAILER]), await transaction.unsafe(statement).writable());
  };
  let last = Promise.resolve();
  return (batches) => {
    const bytes = batches.flatMap(({ blocks }) => blocks).reduce((sum, { length }) => sum + length, 0);
    return (last = last.then(() => guard(bytes, () => copy(batches))));
  };
}

/** The kind of memory for the blocks. Another thread can read blocks in shared memory without copying them. */
export type Memory = ArrayBufferConstructor | SharedArrayBufferConstructor;

/** Collects rows for one table. After calling `row()`, write one value for each column, in order. */
export class CopyTable {
  readonly #name: string;
  readonly #columns: readonly string[];
  readonly #memory: Memory;
  /** Blocks are reused. Allocating new ones for each batch caused a full garbage collection several times a second. */
  readonly #spare: ArrayBufferLike[] = [];
  #taken: Buffer[] = [];
  #full: Buffer[] = [];
  #fullBytes = 0;
  #block: Buffer = NO_BLOCK;
  #view: DataView = new DataView(new ArrayBuffer(0));
  #at = 0;

  constructor(name: string, columns: string, memory: Memory) {
    this.#memory = memory;
    this.#name = name;
    this.#columns = columns.trim().split(/\s+/);
  }

  get bytes(): number {
    return this.#fullBytes + this.#at;
  }

  row(): this {
    const at = this.#reserve(2);
    this.#view.setInt16(at, this.#columns.length);
    return this;
  }

  smallint(value: number | null): this {
    if (value === null) return this.#null();
    const at = this.#field(2);
    this.#view.setInt16(at, value);
    return this;
  }

  integer(value: number | null): this {
    if (value === null) return this.#null();
    const at = this.#field(4);
    this.#view.setInt32(at, value);
    return this;
  }

  double(value: number | null): this {
    if (value === null) return this.#null();
    const at = this.#field(8);
    this.#view.setFloat64(at, value);
    return this;
  }

  boolean(value: boolean): this {
    const at = this.#field(1);
    this.#view.setUint8(at, Number(value));
    return this;
  }

  text(value: string | null): this {
    if (value === null) return this.#null();
    // Measuring a string's bytes costs as much as writing it. So reserve the worst case for a short string, and give
    // back what was not used.
    const at = this.#field(value.length < 10_000 ? value.length * 3 : Buffer.byteLength(value));
    const length = value === '' ? 0 : this.#block.write(value, at);
    this.#view.setInt32(at - 4, length);
    this.#at = at + length;
    return this;
  }

  bytea(value: Buffer | null): this {
    if (value === null) return this.#null();
    const at = this.#field(value.length);
    this.#block.set(value, at);
    return this;
  }

  integers(values: readonly number[]): this {
    // An array starts with its number of dimensions, a flag for nulls and its element type. Then come the length and
    // lower bound of its one dimension.
    const head = values.length === 0 ? [0, 0, INT4_OID] : [1, 0, INT4_OID, values.length, 1];
    let at = this.#field(head.length * 4 + values.length * 8);
    const view = this.#view;
    for (const word of head) {
      view.setInt32(at, word);
      at += 4;
    }
    for (const value of values) {
      view.setInt32(at, 4);
      view.setInt32(at + 4, value);
      at += 8;
    }
    return this;
  }

  /**
   * Returns the rows collected since the last call. The previous batch must have been stored, because its blocks are
   * reused.
   */
  take(): CopyBatch {
    this.#nextBlock(NO_BLOCK);
    for (const { buffer } of this.#taken) if (buffer.byteLength === BLOCK_BYTES) this.#spare.push(buffer);
    const blocks = this.#full;
    [this.#taken, this.#full, this.#fullBytes] = [blocks, [], 0];
    const columns = this.#columns.map((column) => `"${column}"`).join(', ');
    return { statement: `copy ${this.#name} (${columns}) from stdin (format binary)`, blocks };
  }

  #null(): this {
    const at = this.#reserve(4);
    this.#view.setInt32(at, -1);
    return this;
  }

  /** Writes the length of a value, and returns the offset for its bytes. */
  #field(length: number): number {
    const at = this.#reserve(4 + length);
    this.#view.setInt32(at, length);
    return at + 4;
  }

  /** Reserves room. This may start a new block, so call it before reading `#block` or `#view`. */
  #reserve(bytes: number): number {
    if (this.#at + bytes > this.#block.length)
      this.#nextBlock(
        bytes > BLOCK_BYTES
          ? Buffer.allocUnsafe(bytes)
          : Buffer.from(this.#spare.pop() ?? new this.#memory(BLOCK_BYTES)),
      );
    this.#at += bytes;
    return this.#at - bytes;
  }

  #nextBlock(block: Buffer): void {
    if (this.#at > 0) this.#full.push(this.#block.subarray(0, this.#at));
    this.#fullBytes += this.#at;
    this.#block = block;
    this.#view = new DataView(block.buffer, block.byteOffset, block.length);
    this.#at = 0;
  }
}
