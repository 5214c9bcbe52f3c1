// Redacts entries in two passes. The first pass learns all secrets of the capture. The second replaces them with
// handles, both where they were found and wherever else they occur, which is called the sweep.

import { DigestTable } from '../base/digest-table.ts';
import { HANDLE } from '../base/handles.ts';
import { isObject, type Json, type JsonObject, objectOf, parseJson } from '../base/json.ts';
import {
  type Body,
  contentOf,
  type Entry,
  type Header,
  hasContent,
  type Message,
  SIDES,
  type Side,
  type SideName,
} from '../http/entry.ts';
import type { BinaryBody } from './binary-body.ts';
import {
  type BinaryParts,
  binaryBodyOf,
  binaryPartsOf,
  isProtobufCall,
  NO_BINARY_PARTS,
  withTextBodies,
} from './binary-entry.ts';
import { growLength, learnBody, redactBody, withoutSecretMessage } from './bodies.ts';
import { Clues, type ContextSecrets, NO_CONTEXT_SECRETS } from './context/clues.ts';
import { findDigests, findInHeader, isDigest } from './find/in-headers.ts';
import { HeaderCache } from './header-cache.ts';
import { cookieFinder, listedCookies, withCookiesOf, withoutCookies } from './listed-cookies.ts';
import { LongTexts } from './long-texts.ts';
import { Names, type ProjectNames } from './names.ts';
import type { TextContext } from './search.ts';
import { noteSpellings, unredacted } from './spellings.ts';
import { contextOfBody, contextOfHeader, TEXT, URL_TEXT } from './text-context.ts';
import { type Secret, TextRedactor } from './text-redactor.ts';
import { type LearnedSecret, Vault, type VaultOptions } from './vault.ts';

export interface RedactorOptions extends ProjectNames, VaultOptions {
  readonly key: Buffer;
  readonly maxSecrets: number;
  /** How many characters of long texts may stay in memory. The default is none. */
  readonly keptCharacters?: number;
  /** Called once for each handle, during the second pass. */
  onSecret(secret: Secret): void;
}

/** A shorter text is skipped. It cannot contain a swept secret, or a name together with its value. */
const SHORTEST = 6;

function placeOf(side: SideName, position: number): number {
  return position * 2 + (side === 'request' ? 0 : 1);
}

function withContextSecrets(context: TextContext, known: readonly LearnedSecret[], signsIn = false): TextContext {
  return known.length > 0 || signsIn ? { ...context, knownFromContext: known, signsIn } : context;
}

function messageContext({ direction }: Message): TextContext {
  return { format: 'text', received: direction === 'receive' };
}

export class Redactor {
  readonly #options: RedactorOptions;
  #vault: Vault;
  #texts: TextRedactor;
  readonly #names: Names;
  readonly #clues: Clues;
  readonly #learnedHeaders = new HeaderCache<boolean>((name, value) => this.#learnHeader(name, value));
  readonly #redactedHeaders = new HeaderCache<Header>((name, value) => this.#redactHeader(name, value));
  readonly #learnedCookies = new HeaderCache<boolean>((name, value) =>
    this.#texts.learn(value, TEXT, cookieFinder(name)),
  );
  readonly #redactedCookies = new HeaderCache<string>(
    (name, value) => this.#texts.redact(value, TEXT, cookieFinder(name)).text,
  );
  /** The names of the headers in which the first pass found a secret. All other headers need only the sweep. */
  readonly #headersWithSecrets = new Set<string>();
  readonly #longTexts: LongTexts;
  readonly #importedHandles = new DigestTable();

  constructor(options: RedactorOptions) {
    this.#options = options;
    this.#names = new Names(options);
    this.#longTexts = new LongTexts(options.keptCharacters);
    this.#clues = new Clues(this.#names, (clue) => options.onLearn?.(clue, ''));
    [this.#vault, this.#texts] = this.#newVault();
  }

  /**
   * Forgets the secrets, but remembers which headers contained them. A handle's kind depends on where the secret was
   * first seen, so all threads relearn the secrets in the same order.
   */
  forgetSecrets(): void {
    [this.#vault, this.#texts] = this.#newVault();
  }

  get secretCount(): number {
    return this.#vault.size;
  }

  /** True if some entry has provided a clue that may reveal a secret in another entry. */
  get hasClues(): boolean {
    return this.#clues.size > 0;
  }

  /** Adds a secret or clue that was learned elsewhere. Returns the secret's handle, or an empty string for a clue. */
  remember(secret: LearnedSecret): string {
    if (!secret.clue) return this.#vault.handleOf(this.#vault.learn(secret));
    this.#clues.remember(secret);
    return '';
  }

  /** Clears the caches of redacted headers and cookies. Call this if secrets were learned after redaction began. */
  forgetRedacted(): void {
    this.#redactedHeaders.clear();
    this.#redactedCookies.clear();
  }

  /**
   * Learns an entry's secrets, as the first pass. Returns whether any secret was found in its URL, bodies, messages or
   * extras.
   */
  learn(entry: Entry): boolean {
    const texts = this.#texts;
    this.#clues.collect(entry);
    const binary = binaryPartsOf(entry, this.#names);
    const known = this.#secretsIn(entry, binary);
    let shows = texts.learn(entry.url, withContextSecrets(URL_TEXT, known.url));
    if (binary.query?.message.learn(texts, withContextSecrets(TEXT, known.request))) shows = true;
    for (const name of SIDES) {
      const side = entry[name];
      side.headers.forEach((header, at) => this.#learnedHeaders.getAt(placeOf(name, at), header));
      if (!hasContent(side.body)) continue;
      const context = withContextSecrets(contextOfBody(entry, name), known[name], known.signsIn);
      if (!learnBody(texts, side.body, binary[name], context)) continue;
      shows = true;
      this.#learnDigests(side);
    }
    for (const text of [entry.error, entry.statusText])
      if (text && text.length >= SHORTEST) this.#learnedHeaders.get('', text);
    for (const message of entry.messages) {
      const decoded = binaryBodyOf(message, this.#names);
      shows = learnBody(texts, message.body, decoded, this.#contextOf(message, decoded)) || shows;
    }
    for (const { name, value } of listedCookies(entry.extras)) this.#learnedCookies.get(name, value);
    return (entry.extras !== null && this.learnFields(withoutCookies(entry.extras))) || shows;
  }

  /**
   * Applies the clues to an entry that was read before they were known. Returns whether they revealed a secret in it.
   */
  learnFromClues(entry: Entry): boolean {
    const { url, request, response } = this.#secretsIn(entry, binaryPartsOf(entry, this.#names));
    const secrets = [...url, ...request, ...response];
    for (const secret of secrets) this.#vault.learn(secret);
    return secrets.length > 0;
  }

  /** Learns the secrets in a header of a request that is not stored in the capture. */
  learnHeader(name: string, value: string): void {
    this.#learnedHeaders.get(name, value);
  }

  learnText(text: string, context: TextContext = TEXT): void {
    this.#texts.learn(text, context);
  }

  /** Learns the secrets that a page shows, and returns them. The page itself is not stored. */
  learnFromPage(markup: string): LearnedSecret[] {
    const found = this.#texts.learnAndList(markup, { format: 'markup', received: true });
    return found.map(({ value, kind }) => ({ value, kind }));
  }

  /** Learns a value that was typed into a password field. A request's field with that value is a password too. */
  learnTypedPassword(value: string): void {
    this.#vault.learn({ value, kind: 'password' });
    this.#clues.remember({ value, kind: 'password', clue: 'typed password' });
  }

  /** Reports the facts of a secret that no search will find, because it is only swept. */
  describe(secret: LearnedSecret): void {
    this.#texts.describe(secret);
  }

  /** Redacts only the secrets that are already known, in a text that was redacted before. */
  sweepText(text: string): string {
    return this.#texts.redact(text, TEXT, undefined, true).text;
  }

  learnFields(fields: JsonObject): boolean {
    return this.#texts.learn(JSON.stringify(fields), TEXT);
  }

  /**
   * Learns the digest headers of bodies that the sweep will change. This runs between the two passes, because a digest
   * could be used to test guesses at the secret.
   */
  learnDigestsOfSwept(entry: Entry): void {
    for (const name of SIDES)
      if (
        binaryBodyOf(entry[name], this.#names)?.holdsKnown(this.#texts) ||
        this.#texts.willChange(contentOf(entry[name].body), contextOfBody(entry, name))
      )
        this.#learnDigests(entry[name]);
  }

  /** Redacts an entry in place, as the second pass. `shows` is the value that `learn` returned for it. */
  redact(entry: Entry, shows: boolean): void {
    const before = unredacted(entry);
    const binary = binaryPartsOf(entry, this.#names);
    const known = shows ? this.#secretsIn(entry, binary) : NO_CONTEXT_SECRETS;
    const url = withoutSecretMessage(this.#texts, entry.url, binary, withContextSecrets(TEXT, known.request));
    entry.url = this.#texts.redact(url, withContextSecrets(URL_TEXT, known.url), undefined, !shows).text;
    entry.method = this.#redactShortText(entry.method);
    entry.statusText = this.#redactShortText(entry.statusText);
    entry.error &&= this.#redactShortText(entry.error);
    entry.pageRef &&= this.#redactShortText(entry.pageRef);
    for (const name of SIDES) {
      const side = entry[name];
      const context = withContextSecrets(contextOfBody(entry, name), known[name], known.signsIn);
      const { body, guessableGrowth } = redactBody(this.#texts, side.body, binary[name], context, !shows);
      const changed = body !== side.body;
      side.body = body;
      // A binary body escapes nothing, so there are no spellings to note.
      if (binary[name]) before[name].body = body;
      side.headers = side.headers.map((header, at) =>
        changed && isDigest(header.name, header.value)
          ? { name: header.name, value: this.#texts.redact(header.value, TEXT, findDigests).text }
          : this.#redactedHeaders.getAt(placeOf(name, at), header),
      );
      if (name === 'request' && guessableGrowth !== 0) growLength(side, guessableGrowth);
      side.httpVersion = this.#redactShortText(side.httpVersion);
      side.mimeType &&= this.#redactShortText(side.mimeType);
    }
    noteSpellings(before, entry);
    entry.messages = entry.messages.map((message) => ({
      ...message,
      eventName: message.eventName && this.#redactShortText(message.eventName),
      eventId: message.eventId && this.#redactShortText(message.eventId),
      body: this.#redactMessage(message, shows),
    }));
    entry.extras &&= withCookiesOf(
      entry.extras,
      this.redactFields(withoutCookies(entry.extras), shows),
      (name, value) => this.#redactedCookies.get(name, value),
      (text) => this.#redactShortText(text),
    );
  }

  redactFields(fields: JsonObject, shows = true): JsonObject {
    const written = JSON.stringify(fields);
    const { text } = this.#texts.redact(written, TEXT, undefined, !shows);
    return text === written ? fields : objectOf(parseJson(text));
  }

  redactText(text: string, context: TextContext = TEXT): string {
    return this.#texts.redact(text, context).text;
  }

  /**
   * Imports the facts that a Harken export carries for its handles. The original values of those handles are unknown.
   */
  adopt(notes: Json | undefined): void {
    if (!isObject(notes)) return;
    for (const [handle, written] of Object.entries(objectOf(notes.handles))) {
      const known = this.#importedHandles.size;
      if (
        known >= this.#options.maxSecrets ||
        handle.match(HANDLE)?.[0] !== handle ||
        this.#importedHandles.add(handle) < known
      )
        continue;
      const facts = this.#texts.checkedFacts(written);
      if (facts) this.#options.onSecret({ handle, facts });
    }
  }

  #newVault(): [Vault, TextRedactor] {
    const options = this.#options;
    const vault = new Vault(options.key, options.maxSecrets, options);
    return [vault, new TextRedactor(vault, this.#names, (secret) => options.onSecret(secret), this.#longTexts)];
  }

  #secretsIn(entry: Entry, binary: BinaryParts): ContextSecrets {
    if (binary === NO_BINARY_PARTS) return this.#clues.secretsIn(entry);
    const readable = withTextBodies(entry, binary);
    if (!isProtobufCall(binary)) return this.#clues.secretsIn(readable);
    return this.#clues.secretsInProtobuf(readable, (binary.request ?? binary.query) !== undefined);
  }

  #contextOf(message: Message, decoded: BinaryBody | undefined): TextContext {
    const readable = decoded ? { ...message, body: decoded.asText } : message;
    return withContextSecrets(messageContext(message), this.#clues.secretsInMessage(readable));
  }

  #learnHeader(name: string, value: string): boolean {
    const shows = this.#texts.learn(value, contextOfHeader(name), (search) => findInHeader(search, name));
    if (shows) this.#headersWithSecrets.add(name);
    return shows;
  }

  #redactHeader(name: string, value: string): Header {
    // Always search texts without a header name in full, because the first pass does not read all of them.
    const sweepOnly = name !== '' && !this.#headersWithSecrets.has(name);
    const { text } = this.#texts.redact(
      value,
      contextOfHeader(name),
      (search) => findInHeader(search, name),
      sweepOnly,
    );
    return { name: this.#redactShortText(name), value: text };
  }

  #learnDigests({ headers }: Side): void {
    for (const { name, value } of headers) if (isDigest(name, value)) this.#texts.learn(value, TEXT, findDigests);
  }

  /** Redacts a short text that repeats from entry to entry, using the header cache. */
  #redactShortText(text: string): string {
    return text.length < SHORTEST ? text : this.#redactedHeaders.get('', text).value;
  }

  #redactMessage(message: Message, shows: boolean): Body {
    const decoded = binaryBodyOf(message, this.#names);
    return redactBody(this.#texts, message.body, decoded, shows ? this.#contextOf(message, decoded) : TEXT, !shows)
      .body;
  }
}
