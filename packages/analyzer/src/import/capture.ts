// Every uploaded file is imported through this module, which reads, normalises and redacts it.

import { withFileName } from '../base/capture-error.ts';
import { fieldsOtherThan, type JsonObject, objectOf } from '../base/json.ts';
import { LIMITS, type Limits } from '../base/limits.ts';
import type { Entry } from '../http/entry.ts';
import type { CaptureEvent, TestAttempt } from '../http/event.ts';
import { FirstParties } from '../http/first-parties.ts';
import { type EntryWithTraits, traitsOf } from '../http/traits.ts';
import type { ProjectNames } from '../secrets/names.ts';
import { Redactor } from '../secrets/redactor.ts';
import type { Secret } from '../secrets/text-redactor.ts';
import type { LearnedSecret } from '../secrets/vault.ts';
import { type Contents, type ContentsOptions, type NamedSource, openContents } from './contents.ts';
import { DigestedEntries, hasDigestedBody } from './digested-entries.ts';
import { CaptureEvents } from './events/capture-events.ts';
import type { CaptureFile } from './file/container.ts';
import { eventsIn } from './har/normalise/messages.ts';
import { normalise } from './har/normalise/normalise.ts';
import { KeptEntries } from './har/read/kept-entries.ts';
import { joinedLog, ReadPass } from './har/read/pass.ts';
import type { LargeEntryLock } from './har/read/reader.ts';
import { Journal, type JournalPages, merged } from './threads/journal.ts';
import { ownEntries, type ThreadResult, type ThreadShare } from './threads/share.ts';
import { Warnings } from './warnings.ts';

export interface CaptureOptions extends Partial<ProjectNames>, ContentsOptions {
  /** The project's key, from which handles are derived. */
  readonly key: Buffer;
  /**
   * The key for the handles of guessable values. It is random by default. Threads that share a capture must use the
   * same one.
   */
  readonly guessableKey?: Buffer;
  readonly lock?: LargeEntryLock;
  readonly share?: ThreadShare;
  /** How many characters of the file may stay in memory between the passes, to be parsed only once. The default is none. */
  readonly keptCharacters?: number;
  /** Called for each entry in each pass. It may throw to cancel the import. */
  onProgress?(): void;
}

/** The `keptCharacters` for a person's own computer, which reads one file at a time. */
export const KEPT_LOCALLY: number = 2 ** 27;

const OUR_FIELDS = new Set(['_harken']);

/**
 * A capture that is being imported from one or more files. The files are read twice: `open` learns all of their
 * secrets, and `entries` then yields the entries with those secrets redacted.
 */
export class Capture {
  /**
   * The redacted fields of the HAR's `log`, except `entries`. This and the next four fields are complete only after
   * `entries()` has finished.
   */
  log: JsonObject = {};
  events: CaptureEvent[] = [];
  test: TestAttempt | undefined;
  partial = false;
  warningLog: Warnings = new Warnings();

  readonly #files: readonly CaptureFile[];
  readonly #options: CaptureOptions;
  readonly #limits: Limits;
  readonly #redactor: Redactor;
  readonly #firstParties = new FirstParties();
  readonly #showsSecret: Uint8Array;
  readonly #digested: DigestedEntries;
  readonly #entryLengths: Int32Array;
  readonly #kept: KeptEntries;
  readonly #isOwn: ((index: number) => boolean) | undefined;
  #events: CaptureEvents | undefined;
  #isTimed = false;
  #learningAt = 0;
  #onSecret: ((secret: Secret) => void) | undefined;
  #onLearn: ((secret: LearnedSecret) => void) | undefined;

  private constructor(files: readonly CaptureFile[], options: CaptureOptions) {
    const { share } = options;
    this.#files = files;
    this.#options = options;
    this.#limits = { ...LIMITS, ...options.limits };
    this.#showsSecret = new Uint8Array(this.#limits.entries);
    this.#digested = new DigestedEntries(this.#limits, options.keptCharacters ?? 0);
    this.#entryLengths = share?.entryLengths ?? new Int32Array(this.#limits.entries);
    this.#kept = new KeptEntries(options.keptCharacters ?? 0, this.#limits.largeEntryBytes);
    this.#isOwn = share && ownEntries(share);
    this.#redactor = new Redactor({
      key: options.key,
      guessableKey: options.guessableKey,
      secretNames: options.secretNames ?? [],
      exemptNames: options.exemptNames ?? [],
      redactEmails: options.redactEmails,
      redactPersonalData: options.redactPersonalData,
      maxSecrets: this.#limits.secrets,
      keptCharacters: options.keptCharacters,
      onSecret: (secret) => this.#onSecret?.(secret),
      onLearn: (secret) => this.#onLearn?.(secret),
    });
  }

  /** Makes one capture of everything in some files. */
  static async open(sources: NamedSource | readonly NamedSource[], options: CaptureOptions): Promise<Capture> {
    return Capture.of(await openContents([sources].flat(), options), options);
  }

  /**
   * Converts the parts, and runs the first pass. Throws a `CaptureError` if a file is not a capture or exceeds a limit.
   */
  static async of({ parts, budget }: Pick<Contents, 'parts' | 'budget'>, options: CaptureOptions): Promise<Capture> {
    const files: CaptureFile[] = [];
    for (const part of parts) {
      const name = parts.length > 1 ? part.name : undefined;
      const container = await part.open().catch((error: unknown) => Promise.reject(withFileName(name, error)));
      files.push({ name, container, log: {} });
    }
    const capture = new Capture(files, options);
    if (options.share) await capture.#learnWithOtherThreads(options.share);
    else budget.spend(await capture.#learnAlone());
    return capture;
  }

  get warnings(): string[] {
    return this.warningLog.list();
  }

  /**
   * Runs the second pass, and yields the redacted entries in file order. `onSecret` is called once for each handle, at
   * the first place where the secret is found by its name or shape.
   */
  async *entries(onSecret?: (secret: Secret) => void): AsyncGenerator<EntryWithTraits> {
    this.#onSecret = onSecret;
    const redactor = this.#redactor;
    const pass = this.#newPass();
    for await (const { raw, reader, creator } of pass.entries(this.#options.lock, this.#isOwn)) {
      this.#options.onProgress?.();
      const entry = await normalise(raw, reader, creator);
      const thirdParty = this.#firstParties.isThirdParty(entry);
      if (!this.#isTimed && entry.duration === 0) {
        entry.duration = null;
        reader.warnings.add('Every duration in the file is 0, so they are all treated as unknown');
      }
      redactor.adopt(raw.raw._harken);
      redactor.redact(entry, this.#showsSecret[entry.index] === 1);
      if (entry.messages.length === 0) entry.messages = eventsIn(entry);
      yield { entry, traits: traitsOf(entry, thirdParty) };
    }
    for (const { log } of this.#files) redactor.adopt(log._harken);
    this.log = redactor.redactFields(this.#ownLog());
    ({ events: this.events = [], test: this.test } = this.#events?.redacted(pass.warnings) ?? {});
    this.#onSecret = undefined;
    this.partial = pass.partial;
    this.warningLog = pass.warnings;
  }

  /** Redacts a text that comes with the file, such as the file's name. */
  redactText(text: string): string {
    return this.#redactor.redactText(text);
  }

  #newPass(): ReadPass {
    return new ReadPass(this.#files, this.#limits, this.#entryLengths, this.#kept);
  }

  /**
   * Returns the `log` fields to store. Harken's exports name Harken as creator and keep the original creator in
   * `_harken`, so that one is restored.
   */
  #ownLog(): JsonObject {
    const log = joinedLog(this.#files);
    const { creator } = objectOf(log._harken);
    return { ...fieldsOtherThan(log, OUR_FIELDS), ...(creator !== undefined && { creator }) };
  }

  async #firstPass(): Promise<ReadPass> {
    const pass = this.#newPass();
    for await (const { raw, reader } of pass.entries(this.#options.lock, this.#isOwn)) {
      this.#options.onProgress?.();
      // The creator is not known yet, because it may come after the entries. It only affects how numbers are read, so
      // no secret is missed.
      const entry = await normalise(raw, reader, '');
      this.#learningAt = entry.index;
      this.#showsSecret[entry.index] = Number(this.#redactor.learn(entry));
      if (hasDigestedBody(entry)) this.#digested.add(entry);
      this.#firstParties.see(entry);
      this.#isTimed ||= Boolean(entry.duration);
    }
    return pass;
  }

  /**
   * Reads some entries again between the two main passes, to learn secrets that could not be recognised the first time.
   */
  async #learnAgain(isWanted: ((index: number) => boolean) | undefined, learn: (entry: Entry) => void): Promise<void> {
    for await (const { raw, reader } of this.#newPass().entries(this.#options.lock, isWanted)) {
      this.#options.onProgress?.();
      const entry = await normalise(raw, reader, '');
      this.#learningAt = entry.index;
      learn(entry);
    }
  }

  /**
   * Runs an extra pass if there are clues. A page's form or a socket's URL can reveal a secret in any other entry. Few
   * captures need this.
   */
  async #cluePass(): Promise<void> {
    if (!this.#redactor.hasClues) return;
    await this.#learnAgain(this.#isOwn, (entry) => {
      if (this.#redactor.learnFromClues(entry)) this.#showsSecret[entry.index] = 1;
    });
  }

  /**
   * Learns the digest headers of bodies that redaction will change. This needs its own pass, because those bodies are
   * only known once all secrets are, and a digest can be repeated in any entry.
   */
  async #digestPass(): Promise<void> {
    const [kept, toRead] = [this.#digested.takeKept(), this.#digested.toRead];
    if (this.#redactor.secretCount === 0) return;
    const learn = (entry: Entry): void => this.#redactor.learnDigestsOfSwept(entry);
    kept.forEach(learn);
    if (toRead.includes(1)) await this.#learnAgain((index) => toRead[index] === 1, learn);
  }

  #learnBesideEntries(): void {
    this.#redactor.learnFields(this.#ownLog());
    this.#events = new CaptureEvents(this.#files, this.#redactor);
  }

  /** Returns the size of the bodies that had to be unpacked. */
  async #learnAlone(): Promise<number> {
    for (const { container } of this.#files)
      for (const password of container.conversion?.passwords ?? []) this.#redactor.learnTypedPassword(password);
    const { sizeBudget } = await this.#firstPass();
    this.#learnBesideEntries();
    await this.#cluePass();
    await this.#digestPass();
    return sizeBudget.inflated;
  }

  /**
   * Learns the secrets together with other threads. At the end, each thread knows the same secrets as a single thread
   * that had read all entries.
   */
  async #learnWithOtherThreads(share: ThreadShare): Promise<void> {
    const [{ sizeBudget }, secrets] = await this.#recordingSecrets(() => this.#firstPass());
    const own = { parties: this.#firstParties.candidates, isTimed: this.#isTimed, inflated: sizeBudget.inflated };
    const all = await share.exchange({ ...own, secrets });
    for (const { parties, isTimed, inflated } of all.toSpliced(share.position, 1)) {
      sizeBudget.spend(inflated);
      this.#firstParties.merge(parties);
      this.#isTimed ||= isTimed;
    }
    this.#redactor.forgetSecrets();
    this.#remember(all);
    this.#learnBesideEntries();

    if (this.#redactor.hasClues) {
      const [, shown] = await this.#recordingSecrets(() => this.#cluePass());
      this.#remember((await share.exchange({ ...own, secrets: shown })).toSpliced(share.position, 1));
    }
    const [, digests] = await this.#recordingSecrets(() => this.#digestPass());
    this.#remember((await share.exchange({ ...own, secrets: digests })).toSpliced(share.position, 1));
  }

  /** Runs `work`, and returns its result with the secrets that were learned while it ran. */
  async #recordingSecrets<Result>(work: () => Promise<Result>): Promise<[Result, JournalPages]> {
    const journal = new Journal<LearnedSecret>();
    this.#onLearn = (secret) => journal.add(this.#learningAt, secret);
    const result = await work();
    this.#onLearn = undefined;
    return [result, journal.close()];
  }

  #remember(results: readonly ThreadResult[]): void {
    for (const [, secret] of merged<LearnedSecret>(results.map(({ secrets }) => secrets)))
      this.#redactor.remember(secret);
  }
}
