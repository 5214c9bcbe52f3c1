import { Readable } from 'node:stream';
import { fileTooLarge } from '../capture-error.ts';

/** The bytes of a file. They are read more than once, and a zip is read out of order. */
export interface Source {
  readonly size: number;
  /** May give fewer bytes than asked for. */
  read(position: number, length: number): Promise<Buffer>;
}

// Decoded chunks of this size still count as small objects, which V8 frees soonest.
const CHUNK_BYTES = 60 * 1024;

export function bufferSource(bytes: Buffer): Source {
  return {
    size: bytes.length,
    read: (position, length) => Promise.resolve(bytes.subarray(position, position + length)),
  };
}

export function streamOf(source: Source, start = 0, end = source.size): Readable {
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let position = start; position < end; ) {
      const chunk = await source.read(position, Math.min(CHUNK_BYTES, end - position));
      if (chunk.length === 0) return;
      position += chunk.length;
      yield chunk;
    }
  }
  return Readable.from(chunks(), { highWaterMark: 4 });
}

/** Counts all that a file inflates to, its bodies and attachments included, against one limit. */
export class Allowance {
  readonly #limit: number;
  #spent = 0;
  /** The part of it that bodies took. */
  inflated = 0;

  constructor(limit: number) {
    this.#limit = limit;
  }

  spendOnBodies(bytes: number): void {
    this.inflated += bytes;
    this.spend(bytes);
  }

  spend(bytes: number): void {
    this.#spent += bytes;
    if (this.#spent > this.#limit) throw fileTooLarge(this.#limit);
  }
}
