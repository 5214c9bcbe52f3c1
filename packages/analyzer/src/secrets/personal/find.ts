import type { Layer } from '../escapes.ts';
import { findByName } from '../find/by-name.ts';
import { findEmails } from '../find/emails.ts';
import { findInRows } from '../find/in-rows.ts';
import { findInPairs } from '../find/parameters.ts';
import type { NameRules } from '../names.ts';
import type { Search, TextContext } from '../search.ts';
import { findAnnounced, findNumbers, findPhones } from './shapes.ts';

/** A file of code has only examples and labels. A binary request may be a form with a file in it, but a binary response is a picture or a font. */
export function mayHavePersonal({ format, received }: TextContext): boolean {
  return format !== 'script' && format !== 'code' && !(format === 'binary' && received);
}

/** Finds personal data with the same readers that find secrets. */
export function findPersonal(outer: Search, layer: Layer, names: NameRules, withContacts: boolean): void {
  // Most texts have no such name, and one search shows that.
  if (names.stems.isIn(outer.text, outer.candidates)) {
    const search = { ...outer, names };
    findInPairs(search);
    findByName(search, layer);
    if (search.format === 'text') findInRows(search);
    findAnnounced(search);
  }
  if (withContacts) findEmails(outer, false);
  if (outer.format === 'binary') return;
  findNumbers(outer);
  if (withContacts) findPhones(outer);
}
