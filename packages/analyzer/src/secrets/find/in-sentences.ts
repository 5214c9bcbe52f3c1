// Finds random-looking values that follow words such as "token" or "key", as in "Your new API key is ...".
import { FastPattern } from '../../base/fast-pattern.ts';
import type { Layer } from '../escapes.ts';
import { looksGenerated } from '../generated.ts';
import { wordsOf } from '../names.ts';
import type { Search } from '../search.ts';
import { isUrlOrPath, UNGUESSABLE_LENGTH } from '../values.ts';

/** Matches any word for a secret. This quick test rules out most texts. */
export const MENTIONS_SECRET: RegExp = /token|key|secret|pass|credential|jeton|ssel|clé|clave|chave/i;
export const SECRET_WORDS: FastPattern = new FastPattern(MENTIONS_SECRET.source, 'i');
const SECRET_WORD =
  /^(?:\w*token|(?:api)?key|secret|password|passphrase|credential|jeton|\S*schlüssel|clé|clave|chave)s?$/;
/** These words before "key" or "token" show that it is not a credential. */
const HARMLESS =
  /^(?:public|publishable|ssh|gpg|pgp|host|site|cache|primary|foreign|duplicate|unique|idempotency|object|partition|row|routing|page|next|continuation|sync)$/;
/**
 * In a sentence, "key" counts as a secret only after one of these words. Otherwise it may be the key of a row or a
 * file.
 */
const SECRET_KEY_PREFIX =
  /^(?:api|access|secret|private|licen[sc]e|auth|app|application|recovery|your|new|invalid|incorrect)$/;
/** These words directly before the value show that it is something other than the secret. */
const OTHER_LABEL =
  /^(?:id|ids|identifier|uuid|guid|request|trace|ray|reference|ref|commit|sha|hash|digest|checksum|fingerprint|version|revision|build|name|file|user|account|project|for|by|of|in|at|on|from)$/;
const LINKING = /^(?:is|was|value|string|now|below|here|follows|as)$/;
const ISSUING = /^(?:generated|created|regenerated|issued|copy|shown|displayed|save|store|keep|paste)$/;
/**
 * Matches a phrase that says what a secret is for and then gives it, such as "token for the feed is" or "token of the
 * bot (current value:".
 */
const QUALIFIED =
  /(?:token|key|secret|password|passphrase) (?:for|of|to) (?:[^\s,;:]*[^\s,;:.!?] ){1,20}?(?:is:?|\(?(?:current )?value:)\s*['`]?$/i;
/** In "the id of the token for the feed is", the value is not the token. */
const ABOUT_SECRET = /^(?:id|identifier|name|hash|digest|fingerprint)$/;
const OWNER_LABEL = /^(?:user|account|project)$/;
const SPACES = new Set([' ', '\t', '\u00a0']);
const REACH_IN_WORDS = 30;

/** Returns whether a value is one long random word, and not a URL, path or file name. */
export function mayBeToken(value: string): boolean {
  return (
    value.length >= UNGUESSABLE_LENGTH &&
    looksGenerated(value) &&
    !isUrlOrPath(value) &&
    !/^\/.*\/|\.[a-z]{2,4}$/.test(value)
  );
}

/**
 * Returns whether the words before a value say that it is a secret, as a label or in a sentence. Set `standsAlone` if
 * the value fills its own element, where the single word "Key" is enough.
 */
export function announcesSecret(before: string, standsAlone: boolean): boolean {
  const words = wordsOf(before).slice(-REACH_IN_WORDS);
  const at = words.findLastIndex((word) => SECRET_WORD.test(word));
  const [owner = '', after] = [words[at - 1], words.slice(at + 1)];
  if (at < 0 || HARMLESS.test(owner)) return false;
  const isQualified = QUALIFIED.test(before) && !words.slice(0, at).some((word) => ABOUT_SECRET.test(word));
  const isOther = (word: string): boolean => OTHER_LABEL.test(word) && !(isQualified && OWNER_LABEL.test(word));
  if (after.slice(-2).some(isOther)) return false;
  if (/^keys?$/.test(words[at] ?? '') && !standsAlone && !SECRET_KEY_PREFIX.test(owner)) return false;
  const isAnnounced = words.some((word) => ISSUING.test(word)) && (standsAlone || /:\W*$/.test(before));
  return isAnnounced || isQualified || after.every((word) => LINKING.test(word));
}

/** Returns whether the words after a value ask the reader to copy or save a secret. */
export function asksToKeepSecret(after: string): boolean {
  const words = wordsOf(after).slice(0, REACH_IN_WORDS);
  const at = words.findIndex((word) => SECRET_WORD.test(word));
  const leading = words.slice(0, Math.max(at, 0));
  return leading.some((word) => /^(?:copy|save|store|keep)$/.test(word)) && !HARMLESS.test(leading.at(-1) ?? '');
}

export function findInSentences(search: Search, layer: Layer): void {
  const { text } = search;
  if (!SECRET_WORDS.isIn(text, search.candidates)) return;
  for (const { start, text: run } of layer.runs) {
    const isQuoted = text[start - 1] === "'" || text[start - 1] === '`';
    if (!SPACES.has(text.charAt(start - (isQuoted ? 2 : 1)))) continue;
    const nearby = text.slice(Math.max(start - 160, 0), start);
    if (!MENTIONS_SECRET.test(nearby)) continue;
    const value = /^[\w+/=.~-]+(?:[:|!][\w+/=.~-]+)*/.exec(text.slice(start, start + run.length + 500))?.[0] ?? run;
    const token = value.replace(/\.$/, '');
    // The sentence starts at the beginning of its string, element or line.
    const before = nearby.split(/["<>\n]/).at(-1) ?? '';
    if (/^\w+=[^=]/.test(token) || !announcesSecret(before, false) || !mayBeToken(token)) continue;
    search.found.push({ start, end: start + token.length, kind: 'token', value: token });
  }
}
