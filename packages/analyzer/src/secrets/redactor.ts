// Walks every text of an entry, once to learn the capture's secrets and once more to replace them.
import { DigestTable } from '../digest-table.ts';
import { type Body, type Entry, type Header, type Message, SIDES, type Side, type SideName } from '../entry.ts';
import { isObject, type Json, type JsonObject, objectOf, parseJson } from '../json.ts';
import { contentOf, withContent } from './body-text.ts';
import { Clues, NOTHING_GIVEN } from './context/clues.ts';
import { findDigests, findInHeader, isDigest } from './find/in-headers.ts';
import type { Setting } from './find/search.ts';
import { HANDLE } from './handles.ts';
import { HeaderMemo } from './header-memo.ts';
import { cookieFinder, listedCookies, withCookiesOf, withoutCookies } from './listed-cookies.ts';
import { Names, type ProjectNames } from './names.ts';
import { headerSetting, settingOfBody, TEXT, URL_TEXT } from './settings.ts';
import { noteSpellings, unredacted } from './spellings.ts';
import { type Secret, TextRedactor } from './text-redactor.ts';
import { type Lasting, type Learned, Vault } from './vault.ts';

export interface RedactorOptions extends ProjectNames, Lasting {
  readonly key: Buffer;
  readonly maxSecrets: number;
  /** Called once for each handle, while redacting. */
  onSecret(secret: Secret): void;
}

/** Nothing shorter is swept, or can hold a name and its value. */
const SHORTEST = 6;

function placeOf(side: SideName, position: number): number {
  return position * 2 + (side === 'request' ? 0 : 1);
}

function withGiven(setting: Setting, given: readonly Learned[], signsIn = false): Setting {
  return given.length > 0 || signsIn ? { ...setting, given, signsIn } : setting;
}

function messageSetting({ direction }: Message): Setting {
  return { format: 'text', received: direction === 'receive' };
}

/** With the true length of a form, the length of the password in it would be a subtraction away. */
function growLength(side: Side, growth: number): void {
  const grown = ({ name, value }: Header): Header => ({ name, value: String(Math.max(Number(value) + growth, 0)) });
  side.headers = side.headers.map((header) =>
    /^content-length$/i.test(header.name) && /^\d+$/.test(header.value) ? grown(header) : header,
  );
  side.bodySize &&= Math.max(side.bodySize + growth, 0);
}

export class Redactor {
  readonly #options: RedactorOptions;
  #vault: Vault;
  #texts: TextRedactor;
  readonly #names: Names;
  readonly #clues: Clues;
  readonly #learnedHeaders = new HeaderMemo<boolean>((name, value) => this.#learnHeader(name, value));
  readonly #redactedHeaders = new HeaderMemo<Header>((name, value) => this.#redactHeader(name, value));
  readonly #learnedCookies = new HeaderMemo<boolean>((name, value) =>
    this.#texts.learn(value, TEXT, cookieFinder(name)),
  );
  readonly #redactedCookies = new HeaderMemo<string>(
    (name, value) => this.#texts.redact(value, TEXT, cookieFinder(name)).text,
  );
  /** The headers in which the first pass found a secret. The others need only the sweep. */
  readonly #showingNames = new Set<string>();
  readonly #arrivedHandles = new DigestTable();

  constructor(options: RedactorOptions) {
    this.#options = options;
    this.#names = new Names(options);
    this.#clues = new Clues(this.#names, (clue) => options.onLearn?.(clue, ''));
    [this.#vault, this.#texts] = this.#blank();
  }

  /** Forgets the secrets, and not where they showed. A label goes by the first place, so threads learn again in one order. */
  forgetSecrets(): void {
    [this.#vault, this.#texts] = this.#blank();
  }

  get secretCount(): number {
    return this.#vault.size;
  }

  /** Whether some entry has told something that may show a secret in another one. */
  get hasClues(): boolean {
    return this.#clues.size > 0;
  }

  /** Returns its handle, which is empty for a clue. */
  remember(secret: Learned): string {
    if (!secret.clue) return this.#vault.handleOf(this.#vault.learn(secret));
    this.#clues.remember(secret);
    return '';
  }

  /** For when secrets were learned after redacting had begun. */
  forgetRedacted(): void {
    this.#redactedHeaders.clear();
    this.#redactedCookies.clear();
  }

  /** The first pass. Returns whether the URL, bodies, messages or extras show a secret by their structure. */
  learn(entry: Entry): boolean {
    const texts = this.#texts;
    this.#clues.collect(entry);
    const given = this.#clues.givenBy(entry);
    let shows = texts.learn(entry.url, withGiven(URL_TEXT, given.url));
    for (const name of SIDES) {
      const side = entry[name];
      side.headers.forEach((header, at) => this.#learnedHeaders.getAt(placeOf(name, at), header));
      const content = contentOf(side.body);
      if (content === '') continue;
      if (!texts.learn(content, withGiven(settingOfBody(entry, name), given[name], given.signsIn))) continue;
      shows = true;
      this.#learnDigests(side);
    }
    for (const text of [entry.error, entry.statusText])
      if (text && text.length >= SHORTEST) this.#learnedHeaders.get('', text);
    for (const message of entry.messages)
      shows = texts.learn(contentOf(message.body), this.#settingOf(message)) || shows;
    for (const { name, value } of listedCookies(entry.extras)) this.#learnedCookies.get(name, value);
    return (entry.extras !== null && this.learnFields(withoutCookies(entry.extras))) || shows;
  }

  /** For when the clues may have come after the entry was read. Returns whether they show a secret in it. */
  learnFromClues(entry: Entry): boolean {
    const { url, request, response } = this.#clues.givenBy(entry);
    const secrets = [...url, ...request, ...response];
    for (const secret of secrets) this.#vault.learn(secret);
    return secrets.length > 0;
  }

  /** Of a request that is not itself stored. */
  learnHeader(name: string, value: string): void {
    this.#learnedHeaders.get(name, value);
  }

  learnText(text: string, setting: Setting = TEXT): void {
    this.#texts.learn(text, setting);
  }

  /** Reports the facts of a secret that is only swept, and found in no text. */
  describe(secret: Learned): void {
    this.#texts.describe(secret);
  }

  /** Takes out only the values that are known, from a text that was redacted before. */
  sweepText(text: string): string {
    return this.#texts.redact(text, TEXT, undefined, true).text;
  }

  learnFields(fields: JsonObject): boolean {
    return this.#texts.learn(JSON.stringify(fields), TEXT);
  }

  /** Between the passes: a body that only the sweep will change gives away its digests too. */
  learnDigestsOfSwept(entry: Entry): void {
    for (const name of SIDES) if (this.#texts.holdsKnown(contentOf(entry[name].body))) this.#learnDigests(entry[name]);
  }

  /** The second pass, which changes the entry in place. `shows` is what `learn` returned for it. */
  redact(entry: Entry, shows: boolean): void {
    const before = unredacted(entry);
    const given = shows ? this.#clues.givenBy(entry) : NOTHING_GIVEN;
    entry.url = this.#texts.redact(entry.url, withGiven(URL_TEXT, given.url), undefined, !shows).text;
    entry.method = this.#label(entry.method);
    entry.statusText = this.#label(entry.statusText);
    entry.error &&= this.#label(entry.error);
    entry.pageRef &&= this.#label(entry.pageRef);
    for (const name of SIDES) {
      const side = entry[name];
      const content = contentOf(side.body);
      const setting = withGiven(settingOfBody(entry, name), given[name], given.signsIn);
      const { text, guessableGrowth } = this.#texts.redact(content, setting, undefined, !shows);
      const changed = text !== content;
      if (changed) side.body = withContent(side.body, text);
      side.headers = side.headers.map((header, at) =>
        changed && isDigest(header.name, header.value)
          ? { name: header.name, value: this.#texts.redact(header.value, TEXT, findDigests).text }
          : this.#redactedHeaders.getAt(placeOf(name, at), header),
      );
      if (name === 'request' && guessableGrowth !== 0) growLength(side, guessableGrowth);
      side.httpVersion = this.#label(side.httpVersion);
      side.mimeType &&= this.#label(side.mimeType);
    }
    noteSpellings(before, entry);
    entry.messages = entry.messages.map((message) => ({
      ...message,
      eventName: message.eventName && this.#label(message.eventName),
      eventId: message.eventId && this.#label(message.eventId),
      body: this.#body(message.body, shows ? this.#settingOf(message) : TEXT, !shows),
    }));
    entry.extras &&= withCookiesOf(
      entry.extras,
      this.redactFields(withoutCookies(entry.extras), shows),
      (name, value) => this.#redactedCookies.get(name, value),
      (text) => this.#label(text),
    );
  }

  redactFields(fields: JsonObject, shows = true): JsonObject {
    const written = JSON.stringify(fields);
    const { text } = this.#texts.redact(written, TEXT, undefined, !shows);
    return text === written ? fields : objectOf(parseJson(text));
  }

  redactText(text: string, setting: Setting = TEXT): string {
    return this.#texts.redact(text, setting).text;
  }

  /** Takes over the facts that an export carries for its handles. Such a handle has no original. */
  adopt(notes: Json | undefined): void {
    if (!isObject(notes)) return;
    for (const [handle, written] of Object.entries(objectOf(notes.handles))) {
      const known = this.#arrivedHandles.size;
      if (
        known >= this.#options.maxSecrets ||
        handle.match(HANDLE)?.[0] !== handle ||
        this.#arrivedHandles.add(handle) < known
      )
        continue;
      const facts = this.#texts.checkedFacts(written);
      if (facts) this.#options.onSecret({ handle, facts });
    }
  }

  #blank(): [Vault, TextRedactor] {
    const options = this.#options;
    const vault = new Vault(options.key, options.maxSecrets, options);
    return [vault, new TextRedactor(vault, this.#names, (secret) => options.onSecret(secret))];
  }

  #settingOf(message: Message): Setting {
    return withGiven(messageSetting(message), this.#clues.givenByMessage(message));
  }

  #learnHeader(name: string, value: string): boolean {
    const shows = this.#texts.learn(value, headerSetting(name), (search) => findInHeader(search, name));
    if (shows) this.#showingNames.add(name);
    return shows;
  }

  #redactHeader(name: string, value: string): Header {
    // Texts with no name include some that the first pass does not read.
    const sweepOnly = name !== '' && !this.#showingNames.has(name);
    const { text } = this.#texts.redact(value, headerSetting(name), (search) => findInHeader(search, name), sweepOnly);
    return { name: this.#label(name), value: text };
  }

  #learnDigests({ headers }: Side): void {
    for (const { name, value } of headers) if (isDigest(name, value)) this.#texts.learn(value, TEXT, findDigests);
  }

  /** A short text that repeats from entry to entry. */
  #label(text: string): string {
    return text.length < SHORTEST ? text : this.#redactedHeaders.get('', text).value;
  }

  #body(body: Body, setting: Setting, sweepOnly: boolean): Body {
    const content = contentOf(body);
    const { text } = this.#texts.redact(content, setting, undefined, sweepOnly);
    return text === content ? body : withContent(body, text);
  }
}
