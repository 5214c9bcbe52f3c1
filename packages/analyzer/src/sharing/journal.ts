// Notes on entries, packed into shared memory: a million of them would not fit a heap, and no thread needs a copy.

const PAGE_CHARACTERS = 2 ** 18;

/** Each page is a JSON list of pairs of an entry's index and a note. */
export type Written = readonly Uint8Array[];

export class Journal<Note> {
  readonly #pages: Uint8Array[] = [];
  #open: string[] = [];
  #characters = 0;

  /** In order of index. */
  add(index: number, note: Note): void {
    const pair = JSON.stringify([index, note]);
    this.#open.push(pair);
    this.#characters += pair.length;
    if (this.#characters >= PAGE_CHARACTERS) this.#turnPage();
  }

  close(): Written {
    this.#turnPage();
    return this.#pages;
  }

  #turnPage(): void {
    const text = `[${this.#open.join()}]`;
    const page = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(text)));
    page.write(text);
    this.#pages.push(page);
    [this.#open, this.#characters] = [[], 0];
  }
}

function* notesIn<Note>(pages: Written): Generator<[number, Note], undefined> {
  for (const { buffer } of pages) yield* JSON.parse(Buffer.from(buffer).toString()) as [number, Note][];
}

/** The notes of several journals, in order of index. */
export function* merged<Note>(journals: readonly Written[]): Generator<[index: number, note: Note]> {
  const readers = journals.map((pages) => {
    const rest = notesIn<Note>(pages);
    return { rest, next: rest.next().value };
  });
  const indexOf = ({ next }: (typeof readers)[number]): number => next?.[0] ?? Number.POSITIVE_INFINITY;
  for (;;) {
    const first = readers.reduce((a, b) => (indexOf(b) < indexOf(a) ? b : a));
    if (!first.next) return;
    yield first.next;
    first.next = first.rest.next().value;
  }
}
