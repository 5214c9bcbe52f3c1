import type { Facts } from '../base/handles.ts';
import type { Json } from '../base/json.ts';
import { Scripts } from './code/scripts.ts';
import { decodedLayersOf, joinedLayerOf, type Layer } from './escapes.ts';
import { checkedFacts } from './facts.ts';
import { encodedIn, MAX_BASE64_DEPTH, SHORTEST_BASE64 } from './find/in-base64.ts';
import { hiddenTextOf } from './hidden-text.ts';
import { LongTexts, type TextNote } from './long-texts.ts';
import type { Names } from './names.ts';
import type { FoundSecret, TextContext } from './search.ts';
import { coverOf, type Finder, Searcher } from './searcher.ts';
import { type Cut, type Spliced, splice } from './splice.ts';
import { isCode as isCodeText } from './text-context.ts';
import type { LearnedSecret, Vault } from './vault.ts';

export interface Secret {
  readonly handle: string;
  readonly facts: Facts;
  /** The secret's value. It is absent for a handle that was already in the imported file. */
  readonly original?: string;
}

const PLAIN: TextContext = { format: 'text', received: false };

function fitted<Place extends { start: number; end: number }>(places: Place[], scripts: Scripts): Place[] {
  return places.length === 0 ? places : places.flatMap((place) => scripts.fit(place) ?? []);
}

/** Returns the sweep's cuts, without those at a place that was already found. Fitting a cut may mean parsing a script. */
function newCuts(cuts: Cut[], foundCount: number): Cut[] {
  const ends = new Map(cuts.slice(0, foundCount).map(({ start, end }) => [start, end]));
  return cuts.slice(foundCount).filter(({ start, end }) => ends.get(start) !== end);
}

function withJoined(layers: Layer[], { format }: TextContext): Layer[] {
  const joined = format === 'markup' ? joinedLayerOf(layers[0]?.text ?? '') : undefined;
  return joined ? [...layers, joined] : layers;
}

/** Finds, learns and replaces the secrets in individual texts. */
export class TextRedactor {
  readonly #vault: Vault;
  readonly #searcher: Searcher;
  readonly #report: (secret: Secret) => void;
  readonly #longTexts: LongTexts;

  constructor(vault: Vault, names: Names, report: (secret: Secret) => void, longTexts: LongTexts = new LongTexts()) {
    this.#longTexts = longTexts;
    this.#vault = vault;
    this.#searcher = new Searcher(names);
    this.#report = report;
  }

  /** Learns the secrets in a text. Returns whether it found any. */
  learn(text: string, context: TextContext, finder?: Finder): boolean {
    return this.learnAndList(text, context, finder).length > 0;
  }

  learnAndList(text: string, context: TextContext, finder?: Finder): readonly LearnedSecret[] {
    const note = finder ? undefined : this.#longTexts.noteOf(text, context);
    const found = note?.searched?.found ?? this.#search(text, context, finder, note);
    for (const secret of found) this.#vault.learn(secret);
    return found;
  }

  /** Redacts a text. `sweepOnly` skips the search for new secrets, which is safe if `learn` found none in this text. */
  redact(text: string, context: TextContext, finder?: Finder, sweepOnly = false): Spliced {
    const note = finder ? undefined : this.#longTexts.noteOf(text, context);
    const known = sweepOnly ? [] : note?.searched?.found;
    if (text === '' || (known?.length === 0 && this.#isClean(text, note))) return { text, guessableGrowth: 0 };
    const layers = decodedLayersOf(text);
    const scripts = new Scripts(text, context.format);
    const found = known ?? fitted(this.#searcher.find(layers, context, finder), scripts);
    const cuts = found.flatMap((secret) => this.#cutOf(secret, text));
    const foundCount = cuts.length;
    for (const layer of withJoined(layers, context)) this.#sweep(layer, text, cuts, isCodeText(context));
    if (cuts.length > 0)
      return splice(text, [...cuts.slice(0, foundCount), ...fitted(newCuts(cuts, foundCount), scripts)]);
    if (note) note.cleanAt = this.#vault.sweepState;
    return { text, guessableGrowth: 0 };
  }

  /** Returns whether redacting the text would replace something, once all secrets have been learned. */
  willChange(text: string, context: TextContext): boolean {
    const note = this.#longTexts.noteOf(text, context);
    if (note?.searched?.found.length) return true;
    if (this.#isClean(text, note)) return false;
    const holds = this.#isKnownIn(withJoined(decodedLayersOf(text), context), 0, isCodeText(context));
    if (note && !holds) note.cleanAt = this.#vault.sweepState;
    return holds;
  }

  /** Returns whether the text contains a secret that is already known. */
  holdsKnown(text: string, depth = 0, isCode = false): boolean {
    return this.#isKnownIn(decodedLayersOf(text), depth, isCode);
  }

  #search(text: string, context: TextContext, finder: Finder | undefined, note: TextNote | undefined): FoundSecret[] {
    const layers = decodedLayersOf(text);
    const found = fitted(this.#searcher.find(layers, context, finder), new Scripts(text, context.format));
    const isScreened = found.length === 0 && isCodeText(context) && this.#longTexts.hasRoom;
    if (note) this.#longTexts.keep(note, { found, hidden: isScreened ? hiddenTextOf(layers) : undefined });
    return found;
  }

  /** Returns true if the sweep is sure to find nothing in a long text. */
  #isClean(text: string, note: TextNote | undefined): boolean {
    const [vault, hidden] = [this.#vault, note?.searched?.hidden];
    if (note?.cleanAt === vault.sweepState) return true;
    if (!note || hidden === undefined || vault.mayBeInCode(text) || vault.mayBeInCode(hidden)) return false;
    note.cleanAt = vault.sweepState;
    return true;
  }

  #isKnownIn(layers: Layer[], depth: number, isCode: boolean): boolean {
    return layers.some((layer) => {
      let holds = false;
      this.#vault.sweep(layer, () => void (holds = true), isCode);
      return (
        holds ||
        (depth < MAX_BASE64_DEPTH &&
          encodedIn(layer.runsFrom(SHORTEST_BASE64)).some(({ decoded }) => this.holdsKnown(decoded, depth + 1, isCode)))
      );
    });
  }

  checkedFacts(written: Json | undefined): Facts | undefined {
    return checkedFacts(written, (text) => this.redact(text, PLAIN).text);
  }

  /** Reports a secret's facts, unless they were already reported. Returns the secret's number in the vault. */
  describe(found: LearnedSecret): number {
    const secret = this.#vault.learn(found);
    const facts = this.checkedFacts(this.#vault.describeOnce(secret, found));
    if (facts) this.#report({ handle: this.#vault.handleOf(secret), facts, original: found.value });
    return secret;
  }

  #cutOf(found: FoundSecret, text: string): Cut[] {
    const secret = this.describe(found);
    const handle = this.#vault.handleOf(secret);
    const { start, end, quote } = found;
    return found.inner
      ? []
      : [{ start, end, handle, guessable: this.#vault.isGuessable(secret), quote: quote && text.slice(...quote) }];
  }

  #sweep(layer: Layer, text: string, cuts: Cut[], isCode: boolean): void {
    const vault = this.#vault;
    vault.sweep(
      layer,
      (start, end, secret) => {
        cuts.push({
          start: layer.written(start),
          end: layer.written(end),
          handle: vault.handleOf(secret),
          guessable: vault.isGuessable(secret),
        });
      },
      isCode,
    );
    const runs = encodedIn(layer.runsFrom(SHORTEST_BASE64));
    const isCut = runs.length > 0 ? coverOf(text, cuts) : undefined;
    for (const { start, end, decoded } of runs) {
      if (isCut?.(layer.written(start), layer.written(end)) || !this.holdsKnown(decoded, 1, isCode)) continue;
      const found: FoundSecret = {
        start: layer.written(start),
        end: layer.written(end),
        kind: 'encoded',
        value: layer.text.slice(start, end),
        local: true,
      };
      cuts.push(...this.#cutOf(found, text));
    }
  }
}
