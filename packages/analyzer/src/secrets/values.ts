// Classifies values by their content alone, regardless of their name.
import { STRIPPED_VALUE } from '../http/connection-report.ts';
import { looksGenerated } from './generated.ts';

/** A secret of at least this length is too long to guess, and is unlikely to occur elsewhere by chance. */
export const UNGUESSABLE_LENGTH = 16;

const NOTHING =
  /^(?:true|false|null|undefined|deleted|nan|none|nil|\[object[ +]object\]|\[?(?:redacted|filtered|hidden)\]?|[*•]+)$/i;
/**
 * Matches a template variable that was never filled in. Such a variable is the bug that the reader is looking for, so
 * it must stay visible.
 */
const PLACEHOLDER = /^(?:(?:\$\{\{?|\{\{) ?[A-Za-z_][A-Za-z_. ()[\]?|-]{0,60}\}\}?|%[A-Z_]{1,40}%|%s)$/;
const NAMED_PLACEHOLDER = /^(?:\$[A-Z_]+|<[A-Za-z_ -]+>|\{[A-Za-z_]+\})$/;
const COMPLAINT =
  /\b(?:required|invalid|expired|missing|incorrect|(?:must|should|cannot|can't) (?:be|not|have|contain|include|match)|not (?:found|provided|set|valid|match|be)|too (?:short|long|weak|common)|at least|revoked|malformed|failed|denied|blank|mismatch|wrong (?:password|token))\b/i;
const DATE = /^\d{4}-\d\d-\d\d(?:[T ][\d:.]+(?:Z|[+-][\d:]+)?)?$/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

export function isNeverSecret(value: string): boolean {
  if (value.length > 70) return false;
  const isVariable =
    PLACEHOLDER.test(value) || (NAMED_PLACEHOLDER.test(value) && /token|key|secret|password|session/i.test(value));
  return value === '' || NOTHING.test(value) || STRIPPED_VALUE.test(value) || isVariable;
}

/** Returns whether a value is ordinary words, such as `same-origin`, `NOT_FOUND`, `darkMode` or `Morning keynote`. */
export function isPlainWords(value: string): boolean {
  if (value.length > 300 || /[^\p{L} _.,'/-]/u.test(value)) return false;
  const parts = value.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{Lo}+/gu) ?? [];
  const isWord = (part: string): boolean => part.length < UNGUESSABLE_LENGTH && !/[^aeiouy]{6}/i.test(part);
  return parts.every(isWord) && (parts.length < 4 || value.length / Math.max(parts.length, 1) > 3.2);
}

/**
 * Returns whether a value is neither a date nor a word such as `oauth2`. A long string of joined words counts, because
 * a person may have chosen it as a secret.
 */
export function isOpaque(value: string): boolean {
  if (DATE.test(value)) return false;
  return (
    !isPlainWords(value.replace(/(?<=[a-z]{4})\d$/i, '')) ||
    (value.length >= UNGUESSABLE_LENGTH && !value.includes(' '))
  );
}

/**
 * Returns whether a value is a server's error message about the field, as in `"password": "is too short"` or
 * `"too_short"`.
 */
export function isErrorMessage(value: string): boolean {
  if (value.length > 300) return false;
  const words = value.split(/[\s,._]+/);
  return COMPLAINT.test(words.join(' ')) && words.every((word) => /^(?:[\p{L}'’()!:]{0,15}|\d{1,3})$/u.test(word));
}

/** Returns whether a value is a URL, or a path such as `/oauth2/v2.0/token`. */
export function isUrlOrPath(value: string): boolean {
  return /^(?:https?|wss?):\/\//.test(value) || (/^\.{0,2}\/[\w/.{}:-]*$/.test(value) && !looksGenerated(value));
}

export function isUuid(value: string): boolean {
  return value.length === 36 && UUID.test(value);
}

function isRandomPart(part: string): boolean {
  if (part.length < 8 || /^\d{0,19}$/.test(part) || /^(.)\1*$/.test(part)) return false;
  return /\d[a-z]+\d|[a-z]\d+[a-z]/i.test(part) || !isPlainWords(part.replace(/\d{1,4}$/, ''));
}

/**
 * Returns whether a secret under 16 characters is random enough not to occur by chance. A number that begins with 1 is
 * not, because it may be a timestamp.
 */
export function isDistinctToken(value: string): boolean {
  return looksGenerated(value) || /^[02-9]\d{9,}$/.test(value) || (/^[a-z\d]+$/i.test(value) && isRandomPart(value));
}

/** Returns whether a value contains a random part. Time zones, URLs, dates and lists of settings do not. */
export function looksRandom(value: string): boolean {
  if (value.length < UNGUESSABLE_LENGTH || /^(?:https?:|\/[a-z]+\/)/.test(value)) return false;
  const runs = value.slice(0, 2000).match(/[\w+/-]{12,}/g) ?? [];
  return runs.some((run) => run.slice(0, 200).split(/[_/-]/).some(isRandomPart) || UUID.test(run));
}

/**
 * Returns whether a value is one long random word. Paths do not count, and neither do UUIDs, which under an ambiguous
 * name are ids.
 */
export function isGenerated(value: string): boolean {
  return (
    value.length >= 20 && !/[^\w+/=.~:|%!*-]|\/.*\.[a-z\d]{2,4}$/i.test(value) && !isUuid(value) && looksRandom(value)
  );
}

/** Returns whether a `code` value grants access. Values such as `US`, `404`, `access_denied` and `E1001` do not. */
export function isSecretCode(value: string, besideState: boolean): boolean {
  if (/^\d{0,3}$|_error$/.test(value) || isErrorMessage(value)) return false;
  return (
    besideState ||
    (value.length >= 6 && !isPlainWords(value) && !/^[A-Z]+(?:[_-][A-Z]+)*[_-]?\d{2,7}(?:_[A-Z]+)*$/.test(value))
  );
}

/** Returns whether a password is unusual enough to be swept without also replacing ordinary words or field names. */
export function isDistinctPassword(value: string): boolean {
  return value.length >= 8 && !/^(?:\p{Lu}?\p{Ll}+|\p{Lu}+|\d+|password[12])$/u.test(value);
}
