// Decides whether the value under a secret name really is a secret.
import { isMostlyGenerated, looksLikePassword } from '../generated.ts';
import type { NameRule } from '../name-rules.ts';
import {
  isAmongTextTokens,
  isAmongTranslations,
  isDetail,
  isLabel,
  isPieceOfText,
  isSentence,
  isSwitch,
} from '../ordinary-text.ts';
import type { Search } from '../search.ts';
import {
  isErrorMessage,
  isGenerated,
  isNeverSecret,
  isOpaque,
  isPlainWords,
  isSecretCode,
  isUrlOrPath,
  looksRandom,
} from '../values.ts';

interface Position {
  readonly start: number;
  readonly end: number;
  readonly isParameter?: boolean;
}

const OPENID_CONNECT = /client_id|redirect_uri|response_type|code_challenge|id_token|"aud"|"iss"/;

function around({ text }: Search, { start, end }: Position): string {
  return text.slice(Math.max(start - 400, 0), end + 400);
}

/**
 * Returns whether a `code` value is a secret. In a response it is usually an error code. In a request or URL it may be
 * an OAuth code or a one-time code.
 */
function isGrantingCode(search: Search, value: string, place: Position): boolean {
  const nearby = around(search, place);
  const isExchange = /authorization_code|redirect_?uri|code_?verifier/i.test(nearby);
  if (place.isParameter) return isSecretCode(value, isExchange || /\bstate=/.test(nearby));
  if (isExchange) return isSecretCode(value, false);
  return !search.received && (isGenerated(value) || (/^\d{6,8}$/.test(value) && !/error|message/i.test(nearby)));
}

/**
 * Returns whether a nonce is a CSRF token. WordPress uses ten hex digits. An OpenID Connect nonce stays visible,
 * because it grants nothing and is needed to debug a sign-in.
 */
function isCsrfNonce(search: Search, rule: NameRule, value: string, place: Position): boolean {
  const isOpenId = /\bstate\b/.test(around(search, place)) && search.format === 'url';
  if (rule.name === 'nonce' && (isOpenId || OPENID_CONNECT.test(around(search, place)))) return false;
  return /^[\da-f]{10}$/.test(value) || (value.length >= 8 && !value.startsWith('0x') && isMostlyGenerated(value));
}

/**
 * Returns whether a value looks like a secret by itself. This is required in code and translations, where nearly every
 * value under a secret name is a constant or a label.
 */
function looksSecretByItself(rule: NameRule, value: string): boolean {
  if (rule.kind === 'basic') return /^[\w+/]{4,}=*$/.test(value);
  if (value.length >= 8 && isMostlyGenerated(value)) return true;
  const isWeakName = rule.when !== undefined && !(rule.when === 'always' && rule.kind === 'password');
  return !isWeakName && !rule.mayHoldText && looksLikePassword(value);
}

/**
 * Returns whether a response's value is ordinary text, such as a message about the field or a language model's `token`.
 */
function isOrdinaryText(search: Search, rule: NameRule, value: string, { start }: Position): boolean {
  if (isErrorMessage(value) || isDetail(value) || isLabel(rule.name ?? '', value)) return true;
  if (rule.mayHoldText && search.format === 'text' && !search.signsIn && isPieceOfText(value)) return true;
  if (rule.kind !== 'password' && rule.kind !== 'secret' && rule.kind !== 'card' && !rule.syntax && isSentence(value))
    return true;
  const standsOut = /^[!-~]+$/.test(value) && (looksSecretByItself(rule, value) || looksLikePassword(value));
  return search.format === 'text' && !standsOut && isAmongTranslations(search, start);
}

/**
 * Returns whether a value is too trivial to be a secret, such as the keyboard key in `accesskey="s"` or the punctuation
 * used as an anonymous user's token.
 */
function isTooTrivial({ kind }: NameRule, value: string): boolean {
  if (kind === 'key' && /^\S(?: \S){0,3}$/u.test(value)) return true;
  return kind !== 'password' && kind !== 'secret' && /^[^\p{L}\p{N}]{1,3}$/u.test(value);
}

/** Returns whether `pw` is a width in pixels, as in the requests of advertising scripts, where `ph` is the height. */
function isPageWidth(search: Search, rule: NameRule, value: string, place: Position): boolean {
  return rule.name === 'pw' && /^\d{1,4}$/.test(value) && /\bph"?[=:]"?\d/.test(around(search, place));
}

export function isSecretValue(search: Search, rule: NameRule, value: string, place: Position): boolean {
  if (isNeverSecret(value)) return false;
  if (rule.when === 'added') return !(search.inCode(place.start) && value.includes('${'));
  if (isTooTrivial(rule, value) || isSwitch(rule.name ?? '', value)) return false;
  if (isPageWidth(search, rule, value, place)) return false;
  if (rule.when === 'nonce') return isCsrfNonce(search, rule, value, place);
  if (search.inCode(place.start) && (isUrlOrPath(value) || !looksSecretByItself(rule, value))) return false;
  if (rule.when === 'always') return true;
  if (rule.when === 'code') return isGrantingCode(search, value, place);
  if (rule.when === 'generated')
    return isGenerated(value) || (place.isParameter === true && !value.includes('/') && looksRandom(value));
  if (rule.when && value.length < 3) return false;
  if (isUrlOrPath(value) && (search.received || rule.kind !== 'password')) return false;
  if (search.received && isOrdinaryText(search, rule, value, place)) return false;
  if (rule.mayHoldText && !looksRandom(value) && isAmongTextTokens(search.text, place.start)) return false;
  if (rule.when === 'unlike data' && (/^[\d.,-]+$/.test(value) || isPlainWords(value))) return false;
  return !rule.when || isOpaque(value);
}
