// Follows a page's tables, to tell under which heading a cell stands.
import { attributeOf, type Tag } from './tags.ts';

interface Table {
  readonly headings: string[];
  rows: number;
  /** That of the open cell, and that of the one after it. */
  column: number;
  nextColumn: number;
}

const MAX_COLUMNS = 500;
const MAX_HEADING = 200;

export class Columns {
  readonly #tables: Table[] = [];

  /** The heading above the open cell. The first row of a table is its headings. */
  get heading(): string | undefined {
    const table = this.#tables.at(-1);
    return table && table.rows > 1 ? table.headings[table.column] : undefined;
  }

  open(tag: Tag): void {
    if (tag.name === 'table') this.#tables.push({ headings: [], rows: 0, column: -1, nextColumn: 0 });
    const table = this.#tables.at(-1);
    if (table && tag.name === 'tr') Object.assign(table, { rows: table.rows + 1, column: -1, nextColumn: 0 });
    if (!table || (tag.name !== 'td' && tag.name !== 'th')) return;
    table.column = table.nextColumn;
    table.nextColumn += Math.max(Number.parseInt(attributeOf(tag, 'colspan'), 10) || 1, 1);
    // A first row that has a label and its value is no row of headings.
    if (table.rows === 1 && tag.name === 'td' && table.headings.length > 0) table.column = -1;
    else if (table.rows === 1 && tag.name === 'th' && table.column < MAX_COLUMNS) table.headings[table.column] = '';
  }

  close(name: string): void {
    if (name === 'table') this.#tables.pop();
  }

  /** A heading is its cell's first text, since a sort link or a note often follows. */
  text(text: string): void {
    const table = this.#tables.at(-1);
    if (table?.rows === 1 && table.headings[table.column] === '' && /\p{L}/u.test(text))
      table.headings[table.column] = text.slice(0, MAX_HEADING);
  }
}
