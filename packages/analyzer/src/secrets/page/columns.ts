// Tracks the tables of a page, to find the column heading of each cell.
import { attributeOf, type Tag } from './tags.ts';

interface Table {
  readonly headings: string[];
  rows: number;
  /** The column of the current cell, and the column of the next cell. */
  column: number;
  nextColumn: number;
}

const MAX_COLUMNS = 500;
const MAX_HEADING = 200;

export class Columns {
  readonly #tables: Table[] = [];

  /** The heading of the current cell's column. The first row of a table holds the headings. */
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
    // A first row with a heading cell and then a data cell is a label with its value, and not a row of headings.
    if (table.rows === 1 && tag.name === 'td' && table.headings.length > 0) table.column = -1;
    else if (table.rows === 1 && tag.name === 'th' && table.column < MAX_COLUMNS) table.headings[table.column] = '';
  }

  close(name: string): void {
    if (name === 'table') this.#tables.pop();
  }

  /** Uses only the first text of a cell as its heading, because a sort link or a note often follows. */
  text(text: string): void {
    const table = this.#tables.at(-1);
    if (table?.rows === 1 && table.headings[table.column] === '' && /\p{L}/u.test(text))
      table.headings[table.column] = text.slice(0, MAX_HEADING);
  }
}
