// Collects bodies from the pieces in a log with raw bytes, within a limit for all open requests together.
import type { JsonObject } from '../../base/json.ts';
import { LEFT_OUT, type Limits } from '../../base/limits.ts';

/** Counts the bytes that open requests hold. */
export class HeldBytes {
  total = 0;

  constructor(readonly limits: Limits) {}
}

export class CollectedBody {
  /** The number of bytes that passed, whether or not the log has them. */
  size = 0;
  #pieces: Buffer[] | 'too large' = [];
  #length = 0;

  constructor(private readonly held: HeldBytes) {}

  add(count: number, bytes: Buffer | undefined): void {
    this.size += count;
    if (!bytes || this.#pieces === 'too large') return;
    const { held } = this;
    this.#pieces.push(bytes);
    this.#length += bytes.length;
    held.total += bytes.length;
    if (this.#length <= held.limits.bodyBytes && held.total <= held.limits.entryBytes / 2) return;
    this.take();
    this.#pieces = 'too large';
  }

  /** Releases the body. Returns undefined if it is empty, or if the log lacks some of it. */
  take(): Buffer | 'too large' | undefined {
    const [pieces, length] = [this.#pieces, this.#length];
    this.held.total -= length;
    [this.#pieces, this.#length] = [[], 0];
    if (pieces === 'too large') return pieces;
    return length > 0 && length === this.size ? Buffer.concat(pieces) : undefined;
  }
}

/** Returns the fields that hold a body in a HAR's `content` or `postData`. */
export function harFieldsOf(body: Buffer | 'too large' | undefined): JsonObject {
  if (body === undefined) return {};
  return body === 'too large' ? { text: LEFT_OUT } : { text: body.toString('base64'), encoding: 'base64' };
}
