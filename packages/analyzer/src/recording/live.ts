// The way in for traffic that arrives a batch at a time. Its secrets are learned as they come, and not beforehand.
import { type Entry, type Message, SIDES } from '../entry.ts';
import { FirstParties } from '../first-parties.ts';
import type { JsonObject } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { normalise } from '../normalise/normalise.ts';
import type { Container } from '../read/container.ts';
import { Reader } from '../read/reader.ts';
import { Redactor, type RedactorOptions } from '../secrets/redactor.ts';
import { URL_TEXT } from '../secrets/settings.ts';
import type { Learned } from '../secrets/vault.ts';
import { type Row, traitsOf } from '../traits.ts';
import { Echoes } from './echoes.ts';

const NO_LENGTHS = new Int32Array(0);
const NO_FILE: Container = {
  compressed: false,
  openText: () => Promise.reject(new Error('A recording has no file.')),
  attachment: () => Promise.resolve(undefined),
};

/** The fields of a HAR entry that hold these frames or events. */
export function messageFields(messages: JsonObject[]): JsonObject {
  return messages.length === 0
    ? {}
    : { ['opcode' in (messages[0] ?? {}) ? '_webSocketMessages' : '_eventSourceMessages']: messages };
}

/** A recorder's entry, still with its secrets. `maxBodyBytes` holds for a body once it is inflated, too. */
export function readRecorded(raw: JsonObject, maxBodyBytes: number): Promise<Entry> {
  const reader = new Reader({
    container: NO_FILE,
    limits: { ...LIMITS, bodyBytes: maxBodyBytes },
    entryLengths: NO_LENGTHS,
  });
  return normalise({ index: 0, raw }, reader, 'harken');
}

/** All of an entry that redaction can change. Bodies and extras are replaced when they do, never altered. */
function partsOf(entry: Entry): unknown[] {
  const ofMessage = ({ body, eventName, eventId }: Message): unknown[] => [body, eventName, eventId];
  const sides = SIDES.flatMap((name) => [
    entry[name].body,
    entry[name].mimeType,
    ...entry[name].headers.flatMap(({ name, value }) => [name, value]),
  ]);
  return [
    entry.url,
    entry.method,
    entry.statusText,
    entry.error,
    entry.pageRef,
    JSON.stringify(entry.extras),
    ...sides,
    ...entry.messages.flatMap(ofMessage),
  ];
}

export class LiveRedactor {
  readonly #redactor: Redactor;
  readonly #firstParties = new FirstParties();
  readonly #echoes = new Echoes();
  readonly #showing = new WeakSet<Entry>();
  /** Whether a header that was redacted before could hold a value that was learned since. */
  #isStale = false;

  constructor(options: Omit<RedactorOptions, 'maxSecrets'>) {
    const onLearn: RedactorOptions['onLearn'] = (secret, handle) => {
      this.#isStale = true;
      options.onLearn?.(secret, handle);
    };
    this.#redactor = new Redactor({ ...options, onLearn, maxSecrets: LIMITS.secrets });
  }

  /** A value that was learned by an earlier process. */
  remember(secret: Learned): void {
    this.#redactor.remember(secret);
  }

  /** A value that was found in another capture and occurs in this one. Its facts are reported here too. */
  adopt(secret: Learned): void {
    this.#redactor.describe(secret);
  }

  /** A value that a replay put into a request. However short, it is taken out of the replies. */
  rememberSent(secret: Learned): void {
    this.#echoes.expect(secret, this.#redactor.remember(secret));
  }

  /** Call it for all of a batch before redacting any of it. */
  learn(entry: Entry): void {
    if (this.#redactor.learn(entry)) this.#showing.add(entry);
  }

  get hasClues(): boolean {
    return this.#redactor.hasClues;
  }

  /** For an entry that was learned from before the clues of later entries were known. */
  learnFromClues(entry: Entry): void {
    if (this.#redactor.learnFromClues(entry)) this.#showing.add(entry);
  }

  learnText(text: string): void {
    this.#redactor.learnText(text);
  }

  learnFields(fields: JsonObject): void {
    this.#redactor.learnFields(fields);
  }

  redactFields(fields: JsonObject): JsonObject {
    return this.#redactor.redactFields(fields);
  }

  /** Which site is the capture's own shows only as its requests come. */
  place(entry: Entry): void {
    this.#firstParties.see(entry);
  }

  redactUrl(url: string): string {
    return this.#redactor.redactText(url, URL_TEXT);
  }

  redactText(text: string): string {
    return this.#redactor.redactText(text);
  }

  /** Takes out only the values that are known. */
  sweepText(text: string): string {
    return this.#redactor.sweepText(text);
  }

  /** Changes the entry in place. It may be new, or stored and already redacted once. */
  redact(entry: Entry): Row & { isChanged: boolean } {
    if (this.hasClues) this.learnFromClues(entry);
    if (this.#isStale) this.#redactor.forgetRedacted();
    this.#isStale = false;
    const before = partsOf(entry);
    this.#redactor.redact(entry, this.#showing.has(entry));
    this.#echoes.redact(entry);
    const isChanged = partsOf(entry).some((part, at) => part !== before[at]);
    return { entry, traits: traitsOf(entry, this.#firstParties.isThirdParty(entry)), isChanged };
  }
}
