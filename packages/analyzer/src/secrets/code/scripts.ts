// Keeps JavaScript valid after redaction, by placing handles only inside strings, template text and comments.
import { type Options, parse, type Token, tokenizer, tokTypes } from 'acorn';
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

/** Finds the regions inside a script's strings, templates and comments. A long script is read only as far as is needed. */
class ScriptTexts {
  readonly #texts: Region[] = [];
  readonly #offset: number;
  #tokens: Iterator<Token> | undefined;
  #position: number;
  #isValid = true;

  constructor(source: string, offset: number) {
    this.#offset = offset;
    this.#position = offset;
    const onComment = (isBlock: boolean, text: string, _start: number, end: number): void =>
      this.#add(end - text.length - (isBlock ? 2 : 0), end - (isBlock ? 2 : 0));
    try {
      if (source.length > LONGEST_PARSED)
        this.#tokens = tokenizer(source, { ...OPTIONS, onComment })[Symbol.iterator]();
      else parse(source, { ...OPTIONS, onComment, onToken: (token) => this.#see(token) });
    } catch {
      this.#isValid = false;
    }
    this.#texts.sort((a, b) => a.start - b.start);
  }

  get isValid(): boolean {
    this.#readPast(Number.POSITIVE_INFINITY);
    return this.#isValid;
  }

  /** Returns the string, template text or comment that contains a place. */
  around({ start, end }: Region): Region | undefined {
    this.#readPast(end);
    const text = this.#isValid ? this.#texts[firstEndingAfter(this.#texts, start)] : undefined;
    return text && text.start <= start && end <= text.end ? text : undefined;
  }

  #readPast(position: number): void {
    try {
      while (this.#tokens && this.#position <= position) {
        const next = this.#tokens.next();
        if (next.done) this.#tokens = undefined;
        else this.#see(next.value);
      }
    } catch {
      this.#tokens = undefined;
      this.#isValid = false;
    }
  }

  #see({ type, start, end }: Token): void {
    this.#position = this.#offset + end;
    if (type === tokTypes.string) this.#add(start + 1, end - 1);
    else if (type === tokTypes.template || type === tokTypes.invalidTemplate) this.#add(start, end);
  }

  #add(start: number, end: number): void {
    this.#texts.push({ start: this.#offset + start, end: this.#offset + end });
  }
}

/** Holds the scripts of one text. Each script is parsed the first time that a position in it is needed. */
export class Scripts {
  readonly #text: string;
  readonly #regionAt: ReturnType<typeof codeRegionsOf>;
  readonly #texts = new Map<number, ScriptTexts>();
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
    const texts =
      this.#texts.get(script.start) ?? new ScriptTexts(this.#text.slice(script.start, script.end), script.start);
    this.#texts.set(script.start, texts);
    const around = texts.around(place);
    if (around) return this.#aroundEscapes(place, around);
    if (!texts.isValid) return place;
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
