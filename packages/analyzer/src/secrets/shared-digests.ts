import { DigestTable } from '../digest-table.ts';
import { type Entry, type Header, hasContent, SIDES, type SideName } from '../entry.ts';
import { isDigest } from './find/in-headers.ts';

const CONDITION = /^if-(?:none-match|match|range)$/i;

export interface Mention {
  readonly digest: string;
  /** Whether the entry has the body that it is a digest of. */
  readonly hasBody: boolean;
}

/** `previous` is the entry before, if that mentioned none: most of its headers are the very same objects. */
export function digestsIn(entry: Entry, previous?: Record<SideName, readonly Header[]>): Mention[] {
  const mentions: Mention[] = [];
  for (const side of SIDES) {
    const { headers, body } = entry[side];
    const passed = previous?.[side] ?? [];
    headers.forEach((header, at) => {
      if (passed[at] === header) return;
      const isOwn = isDigest(header.name, header.value);
      if (isOwn || CONDITION.test(header.name))
        mentions.push({ digest: header.value.replace(/^W\//, ''), hasBody: isOwn && hasContent(body) });
    });
  }
  return mentions;
}

/** Finds the bodies whose digest also stands in another entry, as an ETag does in If-None-Match. */
export class SharedDigests {
  readonly #digests = new DigestTable();
  readonly #counts: number[] = [];
  /** Pairs of a digest's number and the index of an entry that has its body. */
  readonly #holders: number[] = [];

  add(index: number, { digest, hasBody }: Mention): void {
    const number = this.#digests.add(digest);
    this.#counts[number] = (this.#counts[number] ?? 0) + 1;
    if (hasBody) this.#holders.push(number, index);
  }

  entries(): Set<number> {
    return new Set(
      this.#holders.filter((_, at) => at % 2 === 1 && (this.#counts[this.#holders[at - 1] ?? 0] ?? 0) > 1),
    );
  }
}
