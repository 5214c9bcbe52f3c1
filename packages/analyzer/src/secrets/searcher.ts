// Runs every finder on every layer of a text. The result depends only on the text, its context and the project's names.
import { Screen, type Span } from '../base/fast-pattern.ts';
import { PERSONAL_KINDS } from '../base/handles.ts';
import { codeRegionsOf } from './code/regions.ts';
import { decodedLayersOf, type Layer } from './escapes.ts';
import { isSamlXml } from './facts.ts';
import { findByName } from './find/by-name.ts';
import { findShapesInRuns, findSpacedShapes, SHAPE_STARTS } from './find/by-shape.ts';
import { findEmails } from './find/emails.ts';
import { findFromContext } from './find/from-context.ts';
import { type Base64Span, encodedIn, MAX_BASE64_DEPTH, SHORTEST_BASE64 } from './find/in-base64.ts';
import { findInRows } from './find/in-rows.ts';
import { findInSentences, SECRET_WORDS } from './find/in-sentences.ts';
import { findInPairs } from './find/parameters.ts';
import { isMostlyGenerated } from './generated.ts';
import type { NameRules, Names } from './names.ts';
import { findInPage } from './page/shown-secrets.ts';
import { personalNames } from './personal/fields.ts';
import { findPersonal, mayHavePersonal } from './personal/find.ts';
import { NUMBER_PARTS } from './personal/shapes.ts';
import type { FoundSecret, Search, TextContext } from './search.ts';

/**
 * Searches the original text using outside knowledge, such as the name of its header. Returns true if it has handled
 * all of the text's syntax, so that only the search by shape remains.
 */
export type Finder = (search: Search) => boolean;

/**
 * Keeps only the longest secret at each start position. In the wrong layer, a value appears to end early at an escape
 * or at the character that it encodes.
 */
function withoutFragments(found: FoundSecret[]): FoundSecret[] {
  if (found.length < 2) return found;
  const ends = new Map<number, number>();
  for (const { start, end } of found) ends.set(start, Math.max(end, ends.get(start) ?? 0));
  return found.filter(({ start, end, kind }) => end === ends.get(start) || kind === 'jwt');
}

/** Returns a function that checks whether a range both begins and ends inside the given ranges. */
export function coverOf(
  text: string,
  stretches: { start: number; end: number }[],
): (start: number, end: number) => boolean {
  const covered = new Uint8Array(stretches.length > 0 ? text.length : 0);
  for (const { start, end } of stretches) covered.fill(1, start, end);
  return (start, end) => covered[start] === 1 && covered[end - 1] === 1;
}

export class Searcher {
  readonly #names: Names;
  readonly #personalNames: NameRules;
  readonly #secretsScreen: Screen;
  readonly #fullScreen: Screen;

  constructor(names: Names) {
    this.#names = names;
    this.#personalNames = personalNames(names);
    this.#secretsScreen = new Screen(names.stems, ...SHAPE_STARTS);
    this.#fullScreen = new Screen(names.stems, ...SHAPE_STARTS, SECRET_WORDS, this.#personalNames.stems, NUMBER_PARTS);
  }

  find(layers: Layer[], context: TextContext, finder?: Finder, depth = 0): FoundSecret[] {
    const all: FoundSecret[] = [];
    const withPersonal = mayHavePersonal(context);
    const screen = withPersonal ? this.#fullScreen : this.#secretsScreen;
    let readAt: Span[] = [];
    for (const layer of layers) {
      const isWritten = layer === layers[0];
      // After decoding, a URL's own separators cannot be distinguished from separators inside its values.
      const format =
        !isWritten && (context.format === 'url' || context.format === 'form') ? 'decoded pairs' : context.format;
      const regionAt = codeRegionsOf(layer.text, format);
      const inCode = (position: number): boolean => regionAt(position) !== undefined;
      const { received, signsIn } = context;
      // Files of code and pictures are most of a capture's bytes. Their deeper layers are read only where that can find more.
      const spans = withPersonal ? [{ start: 0, end: layer.text.length }] : layer.changedAnd(readAt);
      readAt = [];
      const search: Search = {
        text: layer.text,
        format,
        received,
        signsIn,
        names: this.#names,
        candidates: screen.scan(layer.text, spans),
        readAt,
        found: [],
        inCode,
      };
      if (context.knownFromContext) findFromContext(search, context.knownFromContext);
      if (!(isWritten && finder?.(search))) {
        findInPairs(search);
        findByName(search, layer);
        findSpacedShapes(search);
        if (format === 'markup' || format === 'text') findInSentences(search, layer);
        if (format === 'text' && isWritten) findInRows(search);
        // A page inside a JSON string can be parsed once one layer of escapes is decoded.
        if (format === 'markup' ? isWritten : format === 'text' && layer === (layers[1] ?? layers[0]))
          findInPage(search);
      }
      findShapesInRuns(search, layer);
      if (withPersonal) findPersonal(search, layer, this.#personalNames, this.#names.redactsPersonalData);
      if (this.#names.redactsEmails) findEmails(search, true);
      if (depth < MAX_BASE64_DEPTH) this.#findEncoded(search, encodedIn(layer.runsFrom(SHORTEST_BASE64)), depth);
      for (const found of search.found) {
        // A password in library code may be an example or a constant. Do not sweep it, because real traffic can contain
        // the same text.
        found.local ||= inCode(found.start) && !PERSONAL_KINDS.has(found.kind) && !isMostlyGenerated(found.value);
        found.start = layer.written(found.start);
        found.end = layer.written(found.end);
        found.quote &&= [layer.written(found.quote[0]), layer.written(found.quote[1])];
        all.push(found);
      }
    }
    return withoutFragments(all);
  }

  #findEncoded(search: Search, runs: Base64Span[], depth: number): void {
    if (runs.length === 0) return;
    const inJwt = coverOf(
      search.text,
      search.found.filter(({ kind }) => kind === 'jwt'),
    );
    for (const { start, end, decoded } of runs) {
      if (inJwt(start, end)) continue;
      const isSaml = isSamlXml(decoded);
      const context: TextContext = { format: search.inCode(start) ? 'code' : 'text', received: search.received };
      const inside = isSaml ? [] : this.find(decodedLayersOf(decoded), context, undefined, depth + 1);
      if (isSaml || inside.length > 0)
        search.found.push({ start, end, kind: isSaml ? 'saml' : 'encoded', value: search.text.slice(start, end) });
      for (const { kind, value, local } of inside) search.found.push({ start, end, kind, value, local, inner: true });
    }
  }
}
