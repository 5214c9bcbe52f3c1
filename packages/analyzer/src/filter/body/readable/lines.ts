/** What a line begins with. A line can have one marker of each kind, in this order. */
const MARKER_KINDS = ['item', 'alert', 'heading'] as const;
export type MarkerKind = (typeof MARKER_KINDS)[number];

/**
 * Collects a page's text into lines. Breaks, markers and separators wait for the next word, so that empty elements
 * leave nothing behind.
 */
export class Lines {
  readonly #parts: string[] = [];
  #markers: Partial<Record<MarkerKind, string>> = {};
  #gap: '' | ' ' | '\n' = '';
  #cellsToStart = 0;
  #isFirstCell = true;
  #hasTextInRow = false;

  space(): void {
    this.#gap ||= ' ';
  }

  /** Starts a new line, unless a cell has just begun. A block inside a cell would otherwise tear its row apart. */
  break(): void {
    if (this.#cellsToStart === 0) this.#gap = '\n';
  }

  mark(kind: MarkerKind, marker: string | undefined): void {
    this.#markers[kind] = marker;
  }

  row(): void {
    this.#cellsToStart = 0;
    this.#isFirstCell = true;
    this.#hasTextInRow = false;
    this.break();
  }

  cell(): void {
    if (!this.#isFirstCell) this.#cellsToStart += 1;
    this.#isFirstCell = false;
  }

  /** Adds text as a browser shows it, with each run of white space as one space. */
  words(text: string): void {
    // Single spaces are not matched, because replacing millions of them would take seconds.
    const spaced = text.replace(/\s{2,}|[^\S ]/g, ' ');
    if (spaced.startsWith(' ')) this.space();
    this.verbatim(spaced.trim());
    if (spaced.endsWith(' ')) this.space();
  }

  verbatim(text: string): void {
    if (text === '') return;
    const isRowStart = this.#parts.length === 0 || (this.#gap === '\n' && !this.#hasTextInRow);
    const gap = this.#cellsToStart > 0 && !isRowStart ? ' ' : this.#parts.length > 0 ? this.#gap : '';
    const markers = MARKER_KINDS.map((kind) => this.#markers[kind] ?? '').join('');
    this.#parts.push(gap + '| '.repeat(this.#cellsToStart) + markers + text);
    this.#markers = {};
    this.#gap = '';
    this.#cellsToStart = 0;
    this.#hasTextInRow = true;
  }

  toString(): string {
    return this.#parts.join('');
  }
}
