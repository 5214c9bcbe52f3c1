import { isUtf8 } from 'node:buffer';
import type { JsonObject } from '@harken/analyzer/recorder';

/** For all the bodies that are on their way through this process. */
const MAX_HELD_BYTES = 64 * 2 ** 20;
/** Escaping can make text six times as long, and base64 only a third longer. */
const MAX_TEXT_BYTES = 2 ** 20;
const UTF8_TEXT =
  /^(?:text\/[\w-]+|application\/(?:[\w.-]+\+)?(?:json|xml|javascript|x-www-form-urlencoded))(?:; ?charset="?utf-8"?)?$/i;

let held = 0;

/** Keeps a copy of a body as it passes, up to a limit. */
export class BodyTap {
  bytes = 0;
  isEnded = false;
  /** It went for lack of room, and not by the recording's own settings. */
  wasDropped = false;
  #chunks: Buffer[] | undefined;
  #counted = 0;

  /** With a limit of undefined it only counts. */
  constructor(private readonly limit: number | undefined) {
    this.#chunks = limit === undefined ? undefined : [];
  }

  get isKept(): boolean {
    return this.#chunks !== undefined;
  }

  get keptBytes(): number {
    return this.#chunks ? this.bytes : 0;
  }

  /** Why the entry lacks it, as an export of ours says that. */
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

  /** From here on, whoever queues the entry counts its bytes. */
  release(): void {
    held -= this.#counted;
    this.#counted = 0;
  }

  /** The bytes stay as they crossed the wire. The reader of a HAR inflates and decodes them. */
  content(mimeType: string): JsonObject {
    if (!this.#chunks || !this.isEnded || this.bytes === 0) return { mimeType };
    const bytes = Buffer.concat(this.#chunks);
    const isText = bytes.length <= MAX_TEXT_BYTES && UTF8_TEXT.test(mimeType) && isUtf8(bytes);
    return isText
      ? { mimeType, text: bytes.toString() }
      : { mimeType, text: bytes.toString('base64'), encoding: 'base64' };
  }
}
