// Finds the positions of values that their context has already shown to be secrets.
import { decodedLayersOf } from '../escapes.ts';
import type { Search } from '../search.ts';
import type { LearnedSecret } from '../vault.ts';

const VALUE_OPENS = /(?:^|["'=>\n[])$/;
/** Matches the end of a value. A string that is followed by a colon is a name, not a value. */
const VALUE_CLOSES = /^(?:$|["'](?!\s*:)|[&#<\r\n\]])/;

/**
 * Finds each of the given secrets in the text. A password may be a short word, so it counts only where it is a whole
 * value.
 */
export function findFromContext(search: Search, known: readonly LearnedSecret[]): void {
  const { text } = search;
  for (const secret of new Map(known.map((each) => [each.value, each])).values()) {
    const spellings = decodedLayersOf(secret.value).flatMap((layer) => [layer.text, layer.text.replaceAll(' ', '+')]);
    for (const spelling of new Set(spellings)) {
      for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + spelling.length)) {
        const end = start + spelling.length;
        const isWhole = VALUE_OPENS.test(text.charAt(start - 1)) && VALUE_CLOSES.test(text.slice(end, end + 4));
        if (isWhole || secret.kind === 'token') search.found.push({ ...secret, start, end });
      }
    }
  }
}
