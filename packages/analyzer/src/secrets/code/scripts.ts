// Keeps JavaScript parseable: a handle goes inside a string, a template's text or a comment, and nowhere else.
import { type Options, parse, tokenizer, tokTypes } from 'acorn';
import type { Setting } from '../find/search.ts';
import { looksGenerated } from '../generated.ts';
import { LONG } from '../values.ts';
import { codeRegionsOf, firstEndingAfter, type Region } from './regions.ts';

const OPTIONS: Options = {
  ecmaVersion: 'latest',
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
};
/** A longer text that splits into JavaScript's tokens is taken for JavaScript, since its syntax tree would be large. */
const LONGEST_PARSED = 100_000;
/** A handle is a valid name, so it can take the place of names and numbers with dots, pluses and minuses between them. */
const OPERAND = /^\w[\w+.-]*\w$/;
const ESCAPE = /\\(?:u\{[\da-f]+\}|u[\da-f]{4}|x[\da-f]{2}|\r\n|[\s\S])/gi;

/** The insides of a script's strings, templates and comments. Undefined if the text is not JavaScript after all. */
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

/** The scripts of one text, each read when a place in it is first asked about. */
export class Scripts {
  readonly #text: string;
  readonly #regionAt: ReturnType<typeof codeRegionsOf>;
  readonly #texts = new Map<number, Region[] | undefined>();
  readonly #escapes = new Map<number, Region[]>();

  constructor(text: string, format: Setting['format']) {
    this.#text = text;
    // A script that is quoted inside other text, such as JSON, is not readable as it is written.
    this.#regionAt = format === 'script' || format === 'markup' ? codeRegionsOf(text, format) : () => undefined;
  }

  /**
   * The place, widened to whole escapes, or undefined if it is part of the program itself. A long generated value is
   * never there by chance, so it is replaced wherever it stands.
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
    return written.length >= LONG && OPERAND.test(written) && looksGenerated(written) ? place : undefined;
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
