// Recognises ordinary text under a secret name, such as a page's labels in any language or a language model's tokens.
import { looksGenerated } from './generated.ts';
import { wordsOf } from './names.ts';

const LABEL_WORDS = new Set(
  `password passwords token key secret api access auth authorization jwt code enter type your the a new old current confirm
  confirmation repeat forgot forgotten reset change changed update set create show hide toggle please again here field input
  form label invalid error success request refresh copy generate client private session`.split(/\s+/),
);
/**
 * Matches the start of the words for "password", "key", "token" and "secret" in languages that can write them in ASCII.
 */
const SECRET_WORDS =
  /passw(?:or[dt]|uert)|passord|passphrase|kennwort|wachtwoord|wagwoord|mot de passe|contrase|contrasin|senha|palavra.passe|parol|adgangskod|kodeord|lykilor|salasana|heslo|geslo|haslo|lozink|zaporka|jelsz|sifre|kata (?:sandi|laluan)|pasahitz|cyfrinair|pasfhocal|nenosiri|pasvorto|\b(?:token|jeton|secret[oa]?|segre[dt]o|geheim\w*|clave|chave|chiave|clau|sleutel|nyckel|avain|klucz|kulcs|cheie|anahtar\w*|kunci)\b/i;
/** Matches the first word of a translation key, as in `forgotPassword`. */
const TEXT_NAME =
  /^(?:forgot|forgotten|lost|show|hide|toggle|reveal|change|enter|choose|remember|invalid|wrong|incorrect|missing|weak|strong|copy|generate|regenerate|revoke|delete|remove|create|add|edit|update|no|label|lbl|msg|btn|title)$/;

/** Returns whether a value is natural language, with no digits or capitals inside its words. */
function isProse(value: string): boolean {
  const words = value.replace(/\{\{? ?[\w.]+ ?\}\}?|%\d?\$?[sd]|\$\d\b|(?<=^|\s)\d{1,3}(?=\s)/g, ' ');
  return value.length <= 400 && /\p{L}/u.test(words) && !/[\d_@#$%^+=~\\]|\p{Ll}\p{Lu}\p{Ll}/u.test(words);
}

/**
 * Returns whether a response's value is only a label for its field, such as `Enter your password`, `Passwort` or
 * `パスワード`.
 */
export function isLabel(name: string, value: string): boolean {
  if (!isProse(value)) return false;
  if (/(?!\p{ASCII})\p{L}/u.test(value)) return true;
  if (!/^[A-Z]| /.test(value)) return false;
  return (
    value.endsWith(':') ||
    SECRET_WORDS.test(value) ||
    wordsOf(value).every((word) => LABEL_WORDS.has(word)) ||
    TEXT_NAME.test(wordsOf(name)[0] ?? '')
  );
}

const SWITCH_NAME =
  /^(?:auto|show|hide|remember|save|store|keep|use|has|is|no|send|generate|require|force|allow|enable|disable|change|reset)(?:$|pass|pw|token|key|secret)/;
const SWITCH_VALUE = /^(?:[01yn]|on|off|yes|no|(?:save|submit|change|update|reset|generate)(?: password)?)$/i;

/** Returns whether a field is a checkbox or a button, as in `remember_password=1` and `change_password=Save`. */
export function isSwitch(name: string, value: string): boolean {
  return SWITCH_VALUE.test(value) && wordsOf(name).some((word) => SWITCH_NAME.test(word));
}

const VERSION =
  /^(?:[~^]|[<>]?=? ?)v?\d{1,3}\.\d{1,3}\.(?:\d{1,3}|x)(?:-(?:alpha|beta|rc|next)[.\d]*)?(?: [<>=|\d.^~ ]+)?$/;
const KEY_FILE = /^[\w./-]{1,200}\.(?:pem|p?key|crt|p12|pfx|jks)$/;
const AMOUNT = /^(?:\p{L}+ ){0,4}\d{1,3} (?:second|minute|hour|day|week|month|year|character)s?(?: ago)?$/iu;

/** Returns whether a response's value is a package version, a key's file name or a secret's age, and not a secret. */
export function isDetail(value: string): boolean {
  return (
    value.length <= 200 &&
    (VERSION.test(value) || AMOUNT.test(value) || (KEY_FILE.test(value) && !looksGenerated(value)))
  );
}

/**
 * Returns whether a value is several words of which none is random. No token, key, session id or signature looks like
 * that.
 */
export function isSentence(value: string): boolean {
  const words = value.slice(0, 2000).split(/\s+/);
  return words.length >= 3 && !words.some((word) => word.length >= 12 && looksGenerated(word));
}

const REACH = 4000;
const MEMBER = /"\s*:\s*(?:"([^"\\]{0,200}(?:\\.[^"\\]{0,200}){0,20})|[\w-])/g;
/** Matches an id, a number, a date, an email address or a URL. */
const DATA = /^(?:[\d\W]*|\d{4}-\d\d-.*|[\w.+-]+@[\w.-]+|https?:\S*|[\w-]*\d[\w-]{7,})$/;

/**
 * Returns whether the JSON around a position is a table of translations, which has many different keys and almost only
 * text values.
 */
function isTranslationsAt(text: string, position: number): boolean {
  const nearby = text.slice(Math.max(position - REACH, 0), position + REACH);
  const values = Array.from(nearby.matchAll(MEMBER), ([, value = '']) => value);
  const phrases = values.filter((value) => /\p{L} +\S|(?!\p{ASCII})\p{L}|\\u[\da-f]{4}/iu.test(value)).length;
  const data = values.filter((value) => !/(?!\p{ASCII})\p{L}/u.test(value) && DATA.test(value)).length;
  if (values.length < 8 || phrases < values.length * 0.3 || data > values.length * 0.1) return false;
  // A list of records repeats its keys, but a table of translations does not.
  return new Set(nearby.match(/"[^"\s]{1,80}"(?=\s*:)/g)).size >= values.length * 0.5;
}

/** Caches the last result for each text. The result is reused for nearby positions. */
const lastAnswers = new WeakMap<object, { position: number; answer: boolean }>();

export function isAmongTranslations(source: { readonly text: string }, position: number): boolean {
  const last = lastAnswers.get(source);
  if (last && Math.abs(position - last.position) < REACH / 2) return last.answer;
  const answer = isTranslationsAt(source.text, position);
  lastAnswers.set(source, { position, answer });
  return answer;
}

const BESIDE_TEXT_TOKENS = /"(?:(?:top_)?logprobs?|probs?|start_offset|token_id|bytes|special|lemma)\\*"\s*:/;

/**
 * Returns whether a field named `token` holds a piece of text, as in the responses of a language model or a search
 * engine.
 */
export function isAmongTextTokens(text: string, position: number): boolean {
  return BESIDE_TEXT_TOKENS.test(text.slice(Math.max(position - 150, 0), position + 150));
}

/** Returns whether a value is a word, a small number or punctuation, which no server would issue as a credential. */
export function isPieceOfText(value: string): boolean {
  return (
    /^\P{N}{0,15}$|^[^\p{L}\p{N}]*\d{1,4}[^\p{L}\p{N}]*$/u.test(value) && !/\p{Ll}\p{Lu}.*\p{Ll}\p{Lu}/u.test(value)
  );
}
