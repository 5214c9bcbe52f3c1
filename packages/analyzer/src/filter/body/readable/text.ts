// Turns an HTML page into the text that a person would see. It works on the flat sequence of tags, because the time
// that htmlparser2's parser takes, and so that of every library built on it, grows with the square of the nesting.
import { decodeHTML, decodeHTMLAttribute } from 'entities';
import { attributeOf, readPage, type Tag } from '../../../secrets/page/tags.ts';
import { BLOCKS, captionOf, endsElement, isHidden, SPACED, VOID } from './elements.ts';
import { Lines, type MarkerKind } from './lines.ts';

const MAX_INDENT = 6;

class PageReader {
  readonly lines = new Lines();
  readonly #open: string[] = [];
  /** How many elements of each name are open, so that a stray end tag needs no search. */
  readonly #counts = new Map<string, number>();
  /** The last number of each open list, or undefined for a list with bullets. */
  readonly #lists: (number | undefined)[] = [];
  /** The open elements that have set a marker, with their positions in `#open`. */
  readonly #marking: { depth: number; kind: MarkerKind }[] = [];
  /** The position in `#open` of the outermost hidden element. */
  #hiddenAt: number | undefined;

  open(tag: Tag): void {
    const { name } = tag;
    while (endsElement(name, this.#open.at(-1) ?? '')) this.#closeInnermost();
    // The title of an SVG is a tooltip, and is not the title of the page.
    const isShown = this.#hiddenAt === undefined && !isHidden(tag) && !(name === 'title' && this.#isIn('svg'));
    if (isShown) this.#begin(tag);
    if (VOID.has(name)) return;
    if (!isShown) this.#hiddenAt ??= this.#open.length;
    this.#open.push(name);
    this.#counts.set(name, (this.#counts.get(name) ?? 0) + 1);
  }

  close(name: string): void {
    if (!this.#isIn(name)) return;
    while (this.#open.at(-1) !== name) this.#closeInnermost();
    this.#closeInnermost();
  }

  text(written: string): void {
    if (this.#hiddenAt !== undefined) return;
    if (this.#isIn('pre')) this.lines.verbatim(decodeHTML(written));
    else this.lines.words(decodeHTML(written));
  }

  #isIn(name: string): boolean {
    return Boolean(this.#counts.get(name));
  }

  #mark(kind: MarkerKind, marker: string): void {
    this.lines.break();
    this.lines.mark(kind, marker);
    this.#marking.push({ depth: this.#open.length, kind });
  }

  #bullet(): string {
    const depth = Math.max(this.#lists.length - 1, 0);
    const last = this.#lists[depth];
    if (last !== undefined) this.#lists[depth] = last + 1;
    return '  '.repeat(Math.min(depth, MAX_INDENT)) + (last === undefined ? '- ' : `${last + 1}. `);
  }

  #separate(name: string): void {
    if (name === 'tr' || name === 'table') this.lines.row();
    else if (BLOCKS.has(name)) this.lines.break();
    else if (SPACED.has(name)) this.lines.space();
  }

  #begin(tag: Tag): void {
    const { name } = tag;
    this.#separate(name);
    if (name === 'td' || name === 'th') this.lines.cell();
    else if (name === 'ul' || name === 'ol') this.#lists.push(name === 'ol' ? 0 : undefined);
    else if (name === 'li') this.#mark('item', this.#bullet());
    else if (name === 'title') this.#mark('heading', 'Title: ');
    else if (/^h[1-6]$/.test(name)) this.#mark('heading', `${'#'.repeat(Number(name[1]))} `);
    // Links in a menu often have nothing between them but a margin.
    else if (name === 'a' && this.#isIn('nav')) this.lines.space();
    if (attributeOf(tag, 'role').startsWith('alert') && !VOID.has(name)) this.#mark('alert', 'Alert: ');
    const caption = captionOf(tag).trim();
    if (caption) this.lines.words(`[${decodeHTMLAttribute(caption)}] `);
  }

  #closeInnermost(): void {
    const name = this.#open.pop() ?? '';
    this.#counts.set(name, (this.#counts.get(name) ?? 1) - 1);
    if (this.#hiddenAt !== undefined) {
      if (this.#hiddenAt === this.#open.length) this.#hiddenAt = undefined;
      return;
    }
    // An empty element must not pass its marker on to the text after it.
    for (let last = this.#marking.at(-1); last?.depth === this.#open.length; last = this.#marking.at(-1)) {
      this.#marking.pop();
      this.lines.mark(last.kind, undefined);
      this.lines.break();
    }
    if (name === 'ul' || name === 'ol') this.#lists.pop();
    this.#separate(name);
  }
}

/** Returns a page's visible text, in time that is linear in the page's length. */
export function readableText(page: string): string {
  const reader = new PageReader();
  readPage(page, {
    open: (tag) => reader.open(tag),
    close: (name) => reader.close(name),
    text: (start, end) => reader.text(page.slice(start, end)),
  });
  return reader.lines.toString();
}
