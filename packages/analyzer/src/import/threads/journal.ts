// A journal stores notes about entries in shared memory. A million notes would not fit in a thread's heap, and this way
// no thread needs its own copy.

const PAGE_CHARACTERS = 2 ** 18;

/** The contents of a journal. Each page is a JSON array of `[entry index, note]` pairs. */
export type JournalPages = readonly Uint8Array[];

export class Journal<Note> {
  readonly #pages: Uint8Array[] = [];
  #open: string[] = [];
  #characters = 0;

  /** Adds a note. Notes must be added in index order. */
  add(index: number, note: Note): void {
    const pair = JSON.stringify([index, note]);
    this.#open.push(pair);
    this.#characters += pair.length;
    if (this.#characters >= PAGE_CHARACTERS) this.#turnPage();
  }

  close(): JournalPages {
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

function* notesIn<Note>(pages: JournalPages): Generator<[number, Note], undefined> {
  for (const { buffer } of pages) yield* JSON.parse(Buffer.from(buffer).toString()) as [number, Note][];
}

/** Yields the notes of several journals, merged in index order. */
export function* merged<Note>(journals: readonly JournalPages[]): Generator<[index: number, note: Note]> {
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
