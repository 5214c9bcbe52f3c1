import { hmacUnder, randomBytes } from '#platform';
import { CaptureError } from '../base/capture-error.ts';
import { DigestTable } from '../base/digest-table.ts';
import { KINDS, type Kind, PERSONAL_KINDS } from '../base/handles.ts';
import type { JsonObject } from '../base/json.ts';
import { type Layer, unescapeFully } from './escapes.ts';
import { isJwt, jwtFacts, samlFacts } from './facts.ts';
import { Fingerprints } from './fingerprints.ts';
import { Phrases } from './personal/phrases.ts';
import type { FoundSecret } from './search.ts';
import { isDistinctPassword, isDistinctToken, isPlainWords, UNGUESSABLE_LENGTH } from './values.ts';

/** The size of a secret's record: 6 bytes of identity, 1 byte for its kind and 1 byte of flags. */
const RECORD = 8;
const [KIND, FLAGS] = [6, 7];
const [GUESSABLE, SWEPT, DESCRIBED] = [1, 2, 4];
/**
 * These kinds can be guessed by brute force. A body's hash or a base64 text is as guessable as a password inside it.
 */
const GUESSABLE_KINDS: ReadonlySet<Kind> = new Set(['password', 'basic', 'card', 'digest', 'encoded']);
/** A shorter number would be in the capture by chance. */
const SHORTEST_PERSONAL = 8;
const isWords = (kind: Kind): boolean => kind === 'name' || kind === 'address';

/** Whether a short value counts depends on this many characters around it, so it is not judged near a span's edge. */
const CONTEXT = 128;

type Report = (start: number, end: number, secret: number) => void;

/** Gives a text's HMAC under one key. */
export type Hmac = (text: string) => string;

function digest(key: Hmac, text: string): string {
  return key(text).slice(0, 12);
}

/**
 * Returns the other forms of a value that are not escapes: a form's plus for a space, and UTF-8 bytes inside binary
 * data.
 */
function spellingsOf(value: string): string[] {
  if (!/[^!-*,-~]/.test(value)) return [];
  return [value.replaceAll(' ', '+'), value.replaceAll('+', ' '), Buffer.from(value).toString('latin1')];
}

/**
 * Returns the canonical form of a value. A plus becomes a space only in ordinary words. In a token the two stay
 * different, because mixing them up is a common bug.
 */
function plainForm(value: string): string {
  const plain = unescapeFully(value);
  const spaced = plain.replaceAll('+', ' ');
  return spaced !== plain && isPlainWords(spaced) ? spaced : plain;
}

/** Returns whether a value can be swept, because it would not occur by chance. */
function isDistinct(plain: string, kind: Kind): boolean {
  if (PERSONAL_KINDS.has(kind)) return isWords(kind) || plain.length >= SHORTEST_PERSONAL;
  if (plain.length >= UNGUESSABLE_LENGTH || isDistinctToken(plain)) return true;
  return (kind === 'password' || kind === 'basic') && isDistinctPassword(plain);
}

/**
 * Returns the identity that a value's handle has under a project's key. Guessable values use another key, so this never
 * matches their handles.
 */
export function identityUnder(projectKey: Hmac, value: string): string {
  return digest(projectKey, plainForm(value));
}

/** A secret's value and kind, as a redactor learns it. */
export interface LearnedSecret extends Pick<FoundSecret, 'value' | 'kind' | 'local'> {
  /** Marks a value that is not a secret itself, but helps to find one in another entry. A clue has no handle. */
  readonly clue?: 'password field' | 'typed password' | 'presented by a connection';
}

export function learnedSecretOf(handle: string, value: string): LearnedSecret {
  return { value, kind: KINDS.find((kind) => handle.startsWith(`REDACTED_${kind}_`)) ?? 'secret' };
}

/** Returns whether a value is replaced everywhere it occurs, and not only where it was found. */
export function isSwept({ value, kind, local, clue }: LearnedSecret): boolean {
  return !local && !clue && isDistinct(plainForm(value), kind);
}

/** The options that let another process rebuild the vault, as a long recording requires. */
export interface VaultOptions {
  /** The key for the handles of guessable values. It is random by default. */
  readonly guessableKey?: Buffer;
  /** Called whenever a value changes the vault. Learning the same values in the same order rebuilds the same vault. */
  readonly onLearn?: (secret: LearnedSecret, handle: string) => void;
}

/**
 * Holds the secrets of one capture, each under a number. It stores only digests and fingerprints. The only values that
 * it keeps are people's names and addresses.
 */
export class Vault {
  readonly #projectKey: Hmac;
  /**
   * The key for the handles of guessable values. It is discarded with the vault, so that nobody can test guesses later.
   */
  readonly #guessableKey: Hmac;
  readonly #onLearn: VaultOptions['onLearn'];
  readonly #keyNames: [string, string];
  readonly #limit: number;
  readonly #secrets = new DigestTable();
  readonly #spellings = new DigestTable();
  readonly #secretOfSpelling: number[] = [];
  readonly #fingerprints = new Fingerprints();
  readonly #phrases = new Phrases();
  #records = Buffer.alloc(1024 * RECORD);
  #sweepState = Symbol();
  #longest = 0;

  constructor(projectKey: Buffer, limit: number, { guessableKey = randomBytes(32), onLearn }: VaultOptions = {}) {
    this.#guessableKey = hmacUnder(guessableKey);
    this.#onLearn = onLearn;
    this.#projectKey = hmacUnder(projectKey);
    this.#limit = limit;
    const nameOf = (key: Hmac): string => digest(key, 'the name of this key').slice(0, 8);
    this.#keyNames = [nameOf(this.#projectKey), nameOf(this.#guessableKey)];
  }

  get size(): number {
    return this.#secrets.size;
  }

  /** This changes whenever the sweep has another secret to look for. */
  get sweepState(): symbol {
    return this.#sweepState;
  }

  /** Adds a secret if it is new, and returns its number. */
  learn({ value, kind, local }: LearnedSecret): number {
    const plain = plainForm(value);
    const known = this.#secrets.size;
    const secret = this.#secrets.add(plain);
    const isNew = secret === known;
    if (isNew) this.#addRecord(secret, isJwt(plain) ? 'jwt' : kind);
    const turnsGuessable =
      (GUESSABLE_KINDS.has(kind) || PERSONAL_KINDS.has(kind) || plain.length < UNGUESSABLE_LENGTH) &&
      this.#setFlag(secret, GUESSABLE);
    if (isNew || turnsGuessable) {
      this.#records.write(
        digest(turnsGuessable ? this.#guessableKey : this.#projectKey, plain),
        secret * RECORD,
        'hex',
      );
    }
    const turnsSwept = !local && !this.#has(secret, SWEPT) && isDistinct(plain, kind) && this.#setFlag(secret, SWEPT);
    if (turnsSwept) {
      this.#sweepState = Symbol();
      this.#longest = Math.max(this.#longest, Buffer.byteLength(value));
    }
    if (turnsSwept && isWords(kind)) this.#phrases.add(plain, secret);
    // Code is searched only for fingerprints, and a single word there is not this person's name.
    if (turnsSwept && (!isWords(kind) || (plain.length >= SHORTEST_PERSONAL && plain.includes(' '))))
      this.#addToSweep(secret, plain, value);
    if (isNew || turnsGuessable || turnsSwept) this.#onLearn?.({ value, kind, local }, this.handleOf(secret));
    return secret;
  }

  handleOf(secret: number): string {
    const at = secret * RECORD;
    return `REDACTED_${this.#kindOf(secret)}_${this.#records.toString('hex', at, at + KIND)}`;
  }

  isGuessable(secret: number): boolean {
    return this.#has(secret, GUESSABLE);
  }

  /**
   * Returns a secret's facts on the first call, and undefined after that. The facts are not yet validated or redacted.
   */
  describeOnce(secret: number, { value, kind }: LearnedSecret): JsonObject | undefined {
    if (!this.#setFlag(secret, DESCRIBED)) return undefined;
    const plain = unescapeFully(value);
    const jwt = isJwt(plain) ? jwtFacts(plain, (text) => digest(this.#projectKey, text)) : undefined;
    // A JWT that was sent as a password keeps its claims. Once the key is discarded, they cannot help anyone test a
    // guess.
    if (this.isGuessable(secret)) return { key: this.#keyNames[1], jwt };
    return {
      key: this.#keyNames[0],
      length: plain.length,
      jwt,
      saml: kind === 'saml' ? samlFacts(plain) : undefined,
    };
  }

  /** Calls `report` for each occurrence of a known secret in a layer. It may skip those that the outer layer has too. */
  sweep(layer: Layer, report: Report, isCode = false): void {
    const { text } = layer;
    for (const span of layer.around(this.#longest + 2 * CONTEXT)) {
      const [first, last] = [
        span.start === 0 ? 0 : span.start + CONTEXT,
        span.end === text.length ? span.end : span.end - CONTEXT,
      ];
      const reportInside: Report = (start, end, secret) => {
        if (span.start + start >= first && span.start + end <= last)
          report(span.start + start, span.start + end, secret);
      };
      this.#sweepText(text.slice(span.start, span.end), reportInside, isCode);
    }
  }

  /** Returns false only if no known secret begins in this code or binary data. */
  mayBeInCode(text: string): boolean {
    return this.#fingerprints.mayBeIn(text);
  }

  #sweepText(text: string, report: Report, isCode: boolean): void {
    if (!isCode) this.#phrases.scan(text, report);
    this.#fingerprints.scan(text, (start, end) => {
      const stretch = text.slice(start, end);
      const exact = this.#secrets.find(stretch);
      const secret =
        exact >= 0 && this.#has(exact, SWEPT) ? exact : this.#secretOfSpelling[this.#spellings.find(stretch)];
      if (secret === undefined) return false;
      // A person's number inside a longer one is chance.
      if (PERSONAL_KINDS.has(this.#kindOf(secret)) && /\d/.test(text.charAt(start - 1) + text.charAt(end)))
        return false;
      report(start, end, secret);
      return true;
    });
  }

  #addRecord(secret: number, kind: Kind): void {
    if (secret >= this.#limit) {
      const limit = this.#limit.toLocaleString('en-US');
      throw new CaptureError(
        'over_limit',
        `The file contains over ${limit} distinct secrets. Split it into smaller captures.`,
      );
    }
    if (secret * RECORD === this.#records.length)
      this.#records = Buffer.concat([this.#records], this.#records.length * 2);
    this.#records.writeUInt8(KINDS.indexOf(kind), secret * RECORD + KIND);
  }

  #addToSweep(secret: number, plain: string, value: string): void {
    this.#fingerprints.add(plain);
    for (const spelling of [value, ...spellingsOf(plain)]) {
      if (spelling === plain) continue;
      this.#fingerprints.add(spelling);
      this.#secretOfSpelling[this.#spellings.add(spelling)] = secret;
    }
  }

  #kindOf(secret: number): Kind {
    return KINDS[this.#records.readUInt8(secret * RECORD + KIND)] ?? 'secret';
  }

  #has(secret: number, flag: number): boolean {
    return (this.#records.readUInt8(secret * RECORD + FLAGS) & flag) !== 0;
  }

  /** Sets a flag. Returns false if it was already set. */
  #setFlag(secret: number, flag: number): boolean {
    if (this.#has(secret, flag)) return false;
    this.#records.writeUInt8(this.#records.readUInt8(secret * RECORD + FLAGS) | flag, secret * RECORD + FLAGS);
    return true;
  }
}
