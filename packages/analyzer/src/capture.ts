// The one way in for a file: read, normalise, redact.

import { type Entry, hasContent, SIDES } from './entry.ts';
import { FirstParties } from './first-parties.ts';
import { fieldsOtherThan, type JsonObject, objectOf } from './json.ts';
import { LIMITS, type Limits } from './limits.ts';
import { eventsIn } from './normalise/messages.ts';
import { normalise } from './normalise/normalise.ts';
import { type CaptureFile, joinedLog, type NamedSource, openFiles, Pass } from './read/pass.ts';
import type { Turn } from './read/reader.ts';
import { isDigest } from './secrets/find/in-headers.ts';
import type { ProjectNames } from './secrets/names.ts';
import { Redactor } from './secrets/redactor.ts';
import type { Secret } from './secrets/text-redactor.ts';
import type { Learned } from './secrets/vault.ts';
import { Journal, merged, type Written } from './sharing/journal.ts';
import { type Findings, isInShare, type Share } from './sharing/share.ts';
import { type Row, traitsOf } from './traits.ts';
import { Warnings } from './warnings.ts';

export interface CaptureOptions extends Partial<ProjectNames> {
  /** Keys the handles. */
  readonly key: Buffer;
  /** Keys those of guessable values, in the place of a random one. Threads that share a capture need the same. */
  readonly passingKey?: Buffer;
  readonly limits?: Partial<Limits>;
  readonly turn?: Turn;
  readonly share?: Share;
  /** Called for each entry of each pass; it may throw to stop the work. */
  onProgress?(): void;
}

const OUR_FIELDS = new Set(['_harken']);

function hasDigestedBody(entry: Entry): boolean {
  return SIDES.some(
    (side) => hasContent(entry[side].body) && entry[side].headers.some(({ name, value }) => isDigest(name, value)),
  );
}

/** One or more files whose secrets have all been seen, so that their entries can be handed out redacted. */
export class Capture {
  /** The redacted members of `log` other than `entries`. Like the two below, whole once `rows` has run out. */
  log: JsonObject = {};
  partial = false;
  oddities: Warnings = new Warnings();

  readonly #files: readonly CaptureFile[];
  readonly #options: CaptureOptions;
  readonly #limits: Limits;
  readonly #redactor: Redactor;
  readonly #firstParties = new FirstParties();
  readonly #showsSecret: Uint8Array;
  readonly #hasDigest: Uint8Array;
  readonly #entryLengths: Int32Array;
  readonly #isOwn: ((index: number) => boolean) | undefined;
  #isTimed = false;
  #learningAt = 0;
  #onSecret: ((secret: Secret) => void) | undefined;
  #onLearn: ((secret: Learned) => void) | undefined;

  private constructor(files: readonly CaptureFile[], options: CaptureOptions) {
    const { share } = options;
    this.#files = files;
    this.#options = options;
    this.#limits = { ...LIMITS, ...options.limits };
    this.#showsSecret = new Uint8Array(this.#limits.entries);
    this.#hasDigest = new Uint8Array(this.#limits.entries);
    this.#entryLengths = share?.entryLengths ?? new Int32Array(this.#limits.entries);
    this.#isOwn = share && ((index) => isInShare(share, index));
    this.#redactor = new Redactor({
      key: options.key,
      passingKey: options.passingKey,
      secretNames: options.secretNames ?? [],
      exemptNames: options.exemptNames ?? [],
      redactEmails: options.redactEmails,
      maxSecrets: this.#limits.secrets,
      onSecret: (secret) => this.#onSecret?.(secret),
      onLearn: (secret) => this.#onLearn?.(secret),
    });
  }

  /** Makes the first pass. Throws a `CaptureError` for a file that is no capture or is over a limit. */
  static async open(sources: NamedSource | readonly NamedSource[], options: CaptureOptions): Promise<Capture> {
    const capture = new Capture(await openFiles([sources].flat()), options);
    await (options.share ? capture.#learnTogether(options.share) : capture.#learnAlone());
    return capture;
  }

  get warnings(): string[] {
    return this.oddities.list();
  }

  /** The second pass, in the file's order. `onSecret` hears of each handle once, where its structure first shows it. */
  async *rows(onSecret?: (secret: Secret) => void): AsyncGenerator<Row> {
    this.#onSecret = onSecret;
    const redactor = this.#redactor;
    const pass = this.#newPass();
    for await (const { raw, reader, creator } of pass.entries(this.#options.turn, this.#isOwn)) {
      this.#options.onProgress?.();
      const entry = await normalise(raw, reader, creator);
      const thirdParty = this.#firstParties.isThirdParty(entry);
      if (!this.#isTimed && entry.duration === 0) {
        entry.duration = null;
        reader.warnings.add('Every time in the file is 0, so durations count as unknown');
      }
      redactor.adopt(raw.raw._harken);
      redactor.redact(entry, this.#showsSecret[entry.index] === 1);
      if (entry.messages.length === 0) entry.messages = eventsIn(entry);
      yield { entry, traits: traitsOf(entry, thirdParty) };
    }
    for (const { log } of this.#files) redactor.adopt(log._harken);
    this.log = redactor.redactFields(this.#ownLog());
    this.#onSecret = undefined;
    this.partial = pass.partial;
    this.oddities = pass.warnings;
  }

  /** Cleans a text that comes with the file, such as its name. */
  redactText(text: string): string {
    return this.#redactor.redactText(text);
  }

  #newPass(): Pass {
    return new Pass(this.#files, this.#limits, this.#entryLengths);
  }

  /** An export of ours names Harken as its creator, and carries the first one along. */
  #ownLog(): JsonObject {
    const log = joinedLog(this.#files);
    const { creator } = objectOf(log._harken);
    return { ...fieldsOtherThan(log, OUR_FIELDS), ...(creator !== undefined && { creator }) };
  }

  async #firstPass(): Promise<Pass> {
    const pass = this.#newPass();
    for await (const { raw, reader } of pass.entries(this.#options.turn, this.#isOwn)) {
      this.#options.onProgress?.();
      // The creator may stand after the entries. It decides only how numbers are read, and no secret is one of them.
      const entry = await normalise(raw, reader, '');
      this.#learningAt = entry.index;
      this.#showsSecret[entry.index] = Number(this.#redactor.learn(entry));
      this.#hasDigest[entry.index] = Number(hasDigestedBody(entry));
      this.#firstParties.see(entry);
      this.#isTimed ||= Boolean(entry.duration);
    }
    return pass;
  }

  /** Reads some entries again between the two passes, for what could not be known when they were first read. */
  async #learnAgain(isWanted: ((index: number) => boolean) | undefined, learn: (entry: Entry) => void): Promise<void> {
    for await (const { raw, reader } of this.#newPass().entries(this.#options.turn, isWanted)) {
      this.#options.onProgress?.();
      const entry = await normalise(raw, reader, '');
      this.#learningAt = entry.index;
      learn(entry);
    }
  }

  /** A page's form, or a socket's URL, can show a secret in any other entry. Few captures have such a clue. */
  async #cluePass(): Promise<void> {
    if (!this.#redactor.hasClues) return;
    await this.#learnAgain(this.#isOwn, (entry) => {
      if (this.#redactor.learnFromClues(entry)) this.#showsSecret[entry.index] = 1;
    });
  }

  /** Only now is it known which bodies will change, and a digest of one may stand in any entry. */
  async #digestPass(): Promise<void> {
    if (this.#redactor.secretCount === 0 || !this.#hasDigest.includes(1)) return;
    const isWanted = (index: number): boolean => this.#hasDigest[index] === 1;
    await this.#learnAgain(isWanted, (entry) => this.#redactor.learnDigestsOfSwept(entry));
  }

  async #learnAlone(): Promise<void> {
    await this.#firstPass();
    this.#redactor.learnFields(this.#ownLog());
    await this.#cluePass();
    await this.#digestPass();
  }

  /** Every thread ends up knowing what one that had read all the entries would. */
  async #learnTogether(share: Share): Promise<void> {
    const [{ allowance }, lessons] = await this.#noting(() => this.#firstPass());
    const own = { parties: this.#firstParties.candidates, isTimed: this.#isTimed, inflated: allowance.inflated };
    const all = await share.exchange({ ...own, lessons });
    for (const { parties, isTimed, inflated } of all.toSpliced(share.position, 1)) {
      allowance.spend(inflated);
      this.#firstParties.absorb(parties);
      this.#isTimed ||= isTimed;
    }
    this.#redactor.forgetSecrets();
    this.#remember(all);
    this.#redactor.learnFields(this.#ownLog());

    if (this.#redactor.hasClues) {
      const [, shown] = await this.#noting(() => this.#cluePass());
      this.#remember((await share.exchange({ ...own, lessons: shown })).toSpliced(share.position, 1));
    }
    const [, digests] = await this.#noting(() => this.#digestPass());
    this.#remember((await share.exchange({ ...own, lessons: digests })).toSpliced(share.position, 1));
  }

  /** What `work` gives, and the secrets that were learned meanwhile. */
  async #noting<Result>(work: () => Promise<Result>): Promise<[Result, Written]> {
    const journal = new Journal<Learned>();
    this.#onLearn = (secret) => journal.add(this.#learningAt, secret);
    const result = await work();
    this.#onLearn = undefined;
    return [result, journal.close()];
  }

  #remember(findings: readonly Findings[]): void {
    for (const [, secret] of merged<Learned>(findings.map(({ lessons }) => lessons))) this.#redactor.remember(secret);
  }
}
