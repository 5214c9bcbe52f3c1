// Keeps JavaScript valid after redaction, by placing handles only inside strings, template text and comments.
import { type Options, parse, tokenizer, tokTypes } from 'acorn';
import { looksGenerated } from '../generated.ts';
import type { TextContext } from '../search.ts';
import { UNGUESSABLE_LENGTH } from '../values.ts';
import { codeRegionsOf, firstEndingAfter, type Region } from './regions.ts';

const OPTIONS: Options = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
};
/** A longer script is only tokenized and not parsed, because its syntax tree would be large. */
const LONGEST_PARSED = 100_000;
/**
 * Matches names and numbers joined by dots, pluses or minuses. A handle can safely replace these, because it is a valid
 * identifier.
 */
const OPERAND = /^\w[\w+.-]*\w$/;
const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|\r\n|[\s\S])/gi;

/**
 * Returns the regions inside a script's strings, templates and comments. Returns undefined if the text is not valid
 * JavaScript.
 */
function textsOf(source: string, offset: number): Region[] | undefined {
  const texts: Region[] = [];
  const add = (start: number, end: number): void => void texts.push({ start: offset + start, end: offset + end });
  const onComment = (isBlock: boolean, text: string, _start: number, end: number): void =>
    add(end - text.length - (isBlock ? 2 : 0), end - (isBlock ? 2 : 0));
  const onToken = ({ type, start, end }: { type: unknown } & Region): void => {
    if (type === tokTypes.string) add(start + 1, end - 1);
    else if (type === tokTypes.template || type === tokTypes.invalidTemplate) add(start, end);
  };
  try {
    if (source.length <= LONGEST_PARSED) parse(source, { ...OPTIONS, onComment, onToken });
    else for (const token of tokenizer(source, { ...OPTIONS, onComment })) onToken(token);
  } catch {
    return undefined;
  }
  return texts.sort((a, b) => a.start - b.start);
}

/** Holds the scripts of one text. Each script is parsed the first time that a position in it is needed. */
export class Scripts {
  readonly #text: string;
  readonly #regionAt: ReturnType<typeof codeRegionsOf>;
  readonly #texts = new Map<number, Region[] | undefined>();
  readonly #escapes = new Map<number, Region[]>();

  constructor(text: string, format: TextContext['format']) {
    this.#text = text;
    // A script that is embedded in other text, such as a JSON string, is escaped and cannot be parsed directly.
    this.#regionAt = format === 'script' || format === 'markup' ? codeRegionsOf(text, format) : () => undefined;
  }

  /**
   * Widens a place so that it does not split an escape sequence. Returns undefined if the place is program code, which
   * must not be replaced. A long generated value never occurs by chance, so it is replaced even there.
   */
  fit<Place extends Region>(place: Place): Place | undefined {
    const script = this.#regionAt(place.start);
    if (!script?.isJavaScript) return place;
    if (!this.#texts.has(script.start))
      this.#texts.set(script.start, textsOf(this.#text.slice(script.start, script.end), script.start));
    const texts = this.#texts.get(script.start);
    if (!texts) return place;
    const around = texts[firstEndingAfter(texts, place.start)];
    if (around && around.start <= place.start && place.end <= around.end) return this.#aroundEscapes(place, around);
    const written = this.#text.slice(place.start, place.end);
    return written.length >= UNGUESSABLE_LENGTH && OPERAND.test(written) && looksGenerated(written) ? place : undefined;
  }

  #aroundEscapes<Place extends Region>(place: Place, { start, end }: Region): Place {
    const escapes =
      this.#escapes.get(start) ??
      Array.from(this.#text.slice(start, end).matchAll(ESCAPE), ({ 0: written, index }) => ({
        start: start + index,
        end: start + index + written.length,
      }));
    this.#escapes.set(start, escapes);
    const first = escapes[firstEndingAfter(escapes, place.start)];
    const last = escapes[firstEndingAfter(escapes, place.end)];
    return {
      ...place,
      start: Math.min(place.start, first?.start ?? end),
      end: last && last.start < place.end ? last.end : place.end,
    };
  }
}
