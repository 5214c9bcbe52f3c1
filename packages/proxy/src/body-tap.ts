import { isUtf8 } from 'node:buffer';
import type { JsonObject } from '@harken/analyzer/recorder';

/** The memory limit for all the bodies that this process is copying at one time. */
const MAX_HELD_BYTES = 64 * 2 ** 20;
/** A larger body is sent as base64. JSON escaping can make text six times as long, but base64 adds only a third. */
const MAX_TEXT_BYTES = 2 ** 20;
const UTF8_TEXT =
  /^(?:text\/[\w-]+|application\/(?:[\w.-]+\+)?(?:json|xml|javascript|x-www-form-urlencoded))(?:; ?charset="?utf-8"?)?$/i;

let held = 0;

/** Keeps a copy of a body while it streams through, up to a limit. */
export class BodyTap {
  bytes = 0;
  isEnded = false;
  /** Whether the copy was dropped for lack of memory, as opposed to the recording's own settings. */
  wasDropped = false;
  #chunks: Buffer[] | undefined;
  #counted = 0;

  /** If `limit` is undefined, the tap only counts bytes and keeps no copy. */
  constructor(private readonly limit: number | undefined) {
    this.#chunks = limit === undefined ? undefined : [];
  }

  get isKept(): boolean {
    return this.#chunks !== undefined;
  }

  get keptBytes(): number {
    return this.#chunks ? this.bytes : 0;
  }

  /** The reason why the entry has no body, in the words that Harken's HAR exports use. */
  get absence(): string | undefined {
    if (this.isEnded && (this.#chunks || this.bytes === 0)) return undefined;
    return this.bytes > (this.limit ?? Number.POSITIVE_INFINITY) ? 'too large' : 'not captured';
  }

  add(chunk: Buffer): void {
    this.bytes += chunk.length;
    if (!this.#chunks) return;
    const fits = this.bytes <= (this.limit ?? 0);
    this.wasDropped = fits && held + chunk.length > MAX_HELD_BYTES;
    if (fits && !this.wasDropped) {
      this.#chunks.push(chunk);
      this.#counted += chunk.length;
      held += chunk.length;
    } else {
      this.#chunks = undefined;
      this.release();
    }
  }

  /** Stops counting this body toward the memory limit. From now on the outbox counts it. */
  release(): void {
    held -= this.#counted;
    this.#counted = 0;
  }

  /**
   * Returns the HAR content. The bytes are as they were sent, and the HAR reader decompresses and decodes them later.
   */
  content(mimeType: string): JsonObject {
    if (!this.#chunks || !this.isEnded || this.bytes === 0) return { mimeType };
    const bytes = Buffer.concat(this.#chunks);
    const isText = bytes.length <= MAX_TEXT_BYTES && UTF8_TEXT.test(mimeType) && isUtf8(bytes);
    return isText
      ? { mimeType, text: bytes.toString() }
      : { mimeType, text: bytes.toString('base64'), encoding: 'base64' };
  }
}
