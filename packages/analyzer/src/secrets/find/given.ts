// Finds where a text has the values that the rest of its exchange showed to be secrets.
import { layersOf } from '../escapes.ts';
import type { Learned } from '../vault.ts';
import type { Search } from './search.ts';

const VALUE_OPENS = /(?:^|["'=>\n[])$/;
/** A string that is followed by a colon is a name. */
const VALUE_CLOSES = /^(?:$|["'](?!\s*:)|[&#<\r\n\]])/;

/** A password may be a short word, so it counts only as a whole value. */
export function findGiven(search: Search, given: readonly Learned[]): void {
  const { text } = search;
  for (const secret of new Map(given.map((each) => [each.value, each])).values()) {
    const spellings = layersOf(secret.value).flatMap((layer) => [layer.text, layer.text.replaceAll(' ', '+')]);
    for (const spelling of new Set(spellings)) {
      for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + spelling.length)) {
        const end = start + spelling.length;
        const isWhole = VALUE_OPENS.test(text.charAt(start - 1)) && VALUE_CLOSES.test(text.slice(end, end + 4));
        if (isWhole || secret.kind === 'token') search.found.push({ ...secret, start, end });
      }
    }
  }
}
