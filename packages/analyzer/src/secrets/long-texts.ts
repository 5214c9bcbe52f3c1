// Remembers what was found in long texts. The later passes meet each body again, and a browser's file often has the same
// script many times. A text is recognised by comparing it with a kept one, or else by its SHA-256.
import { sha256 } from '#platform';
import { LIMITS } from '../base/limits.ts';
import type { FoundSecret, TextContext } from './search.ts';

const SHORTEST = 16_384;
/** These limits bound the memory. A text past them is searched again. */
const [MAX_TEXTS, NOTE_CHARACTERS] = [20_000, 2 ** 21];

/** What the first pass learned about a text. */
export interface Searched {
  readonly found: readonly FoundSecret[];
  /** The parts that show only after decoding, as `hiddenTextOf` gives them. */
  readonly hidden: string | undefined;
}

export interface TextNote {
  searched?: Searched;
  /** The vault's `sweepState` when a sweep last found nothing in the text. */
  cleanAt?: symbol;
}

export class LongTexts {
  readonly #kept = new Map<string, { text: string; note: TextNote }>();
  readonly #digested = new Map<string, TextNote>();
  #room: number;
  #noteRoom: number;

  /** Texts are kept until they add up to `keptCharacters`, because comparing is quicker than hashing. */
  constructor(keptCharacters = 0) {
    this.#room = keptCharacters;
    this.#noteRoom = NOTE_CHARACTERS + keptCharacters / 3;
  }

  /** Returns undefined for a short text, and for one whose secrets also depend on other texts. */
  noteOf(text: string, { format, received, signsIn, knownFromContext }: TextContext): TextNote | undefined {
    if (text.length < SHORTEST || signsIn || knownFromContext) return undefined;
    const kind = `${format} ${received} ${text.length} ${text.slice(text.length >> 1, (text.length >> 1) + 16)}`;
    if (!this.#kept.has(kind) && text.length <= Math.min(this.#room, LIMITS.largeEntryBytes)) {
      this.#room -= text.length;
      this.#kept.set(kind, { text, note: {} });
    }
    const kept = this.#kept.get(kind);
    if (kept?.text === text) return kept.note;
    const key = `${format} ${received} ${sha256(text)}`;
    if (!this.#digested.has(key) && this.#digested.size < MAX_TEXTS) this.#digested.set(key, {});
    return this.#digested.get(key);
  }

  /** Whether there is room for a text's hidden parts. The last of the room is left for found secrets, which save more time. */
  get hasRoom(): boolean {
    return this.#noteRoom > NOTE_CHARACTERS / 2;
  }

  keep(note: TextNote, searched: Searched): void {
    // Add 100 for the memory overhead of each item.
    const characters = searched.found.reduce(
      (sum, { value }) => sum + value.length + 100,
      searched.hidden?.length ?? 0,
    );
    if (characters > this.#noteRoom) return;
    this.#noteRoom -= characters;
    // Copy the strings, because a substring would keep the whole body in memory.
    note.searched = structuredClone(searched);
  }
}
