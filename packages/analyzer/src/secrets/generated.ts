// Distinguishes passwords and generated values, which look random, from normal words and identifiers.

/**
 * Lists the letters that commonly follow each letter in English words and identifiers. These are about 40% of all
 * possible pairs.
 */
const FOLLOWERS = `a:bcdfgiklmnprstuvwxy b:aeilorsuy c:acehiklorstuy d:adeilorsuy e:abcdefgilmnopqrstuvwxy f:aefilortuy
  g:aeghilnorsu h:aeiortu i:abcdefglmnoprstvxz j:aeosuw k:aeis l:adeilopstuy m:abeilmopsu n:acdefgiklnostuvy
  o:abcdfgiklmnoprstuvw p:aehiloprstu q:u r:acdefgiklmnoprstuvy s:acefhiklopstuwy t:acehiloprstuy u:abcdefgilmnprst
  v:aeio w:aehinorst x:ceipt y:enops z:aeio`;
const COMMON_PAIRS: ReadonlySet<string> = new Set(
  FOLLOWERS.split(/\s+/).flatMap((row) => Array.from(row.slice(2), (next) => row.charAt(0) + next)),
);

const SHORTEST = 6;
/** Only this many characters of a long value are examined. */
const SAMPLE = 200;
const TOKEN_CHARACTERS = /^[\w+/=.~:|%!*$@#^&-]+$/;
/**
 * Matches words that mark a value as a name. Names with abbreviations can look random too, such as
 * `x-aws-ec2-metadata-token`.
 */
const PART_OF_A_NAME = /^(?:token|key|secret|password|auth|session|cookie|nonce|signature)s?$/i;
const NOT_RANDOM = /REDACTED_|abcdefghijklmnopqrstuvwxyz/i;
const HEX = /^(?=.*\d)(?:[\da-f]{8,}|[\dA-F]{8,})$/;

const isDigit = (character: string): boolean => character >= '0' && character <= '9';
const isLower = (character: string): boolean => character >= 'a' && character <= 'z';
const isUpper = (character: string): boolean => character >= 'A' && character <= 'Z';

/** Returns whether many pairs of adjacent characters would be unusual in a word or a camelCase name. */
function isJumbled(text: string): boolean {
  let [pairs, odd] = [0, 0];
  for (let at = 1; at < text.length; at += 1) {
    const [first, second] = [text.charAt(at - 1), text.charAt(at)];
    const letters = Number(isLower(first) || isUpper(first)) + Number(isLower(second) || isUpper(second));
    if (letters === 0 || (letters === 1 && !isDigit(first) && !isDigit(second))) continue;
    pairs += 1;
    if (letters === 1) odd += 1;
    else if (isLower(first) && isUpper(second)) odd += Number(!/^[a-z]{2}/.test(text.slice(at + 1, at + 3)));
    else odd += Number(!COMMON_PAIRS.has((first + second).toLowerCase()));
  }
  // Short lower-case text needs more unusual pairs, because words in other languages have some too.
  return pairs < 19 && /^[a-z_.-]*$/.test(text) ? odd >= 4 && odd >= pairs * 0.4 : odd >= 3 && odd >= pairs * 0.35;
}

function isGeneratedPart(part: string): boolean {
  if (/^\d+$/.test(part)) return part.length >= 20 && !/^(\d)\1*$/.test(part);
  return HEX.test(part) || (part.length >= 8 && isJumbled(part));
}

/**
 * Returns whether a value is one word that is fully or partly random. Names such as `acquireTokenV2` and
 * `1.3.6.1.5.5.7.3.1` are not.
 */
export function looksGenerated(value: string): boolean {
  const sample = value.slice(0, SAMPLE);
  if (value.length < SHORTEST || !TOKEN_CHARACTERS.test(sample) || NOT_RANDOM.test(value)) return false;
  const parts = sample.split(/[^a-z\d]+/i);
  return parts.some(isGeneratedPart) || (isJumbled(sample) && !parts.some((part) => PART_OF_A_NAME.test(part)));
}

/**
 * Works like `looksGenerated`, but allows a few characters of any kind next to the random part, as in
 * `9f86d081884c7d65+\`.
 */
export function isMostlyGenerated(value: string): boolean {
  if (looksGenerated(value)) return true;
  const sample = value.slice(0, SAMPLE);
  if (/\s|\$\{|\{\{/.test(sample) || NOT_RANDOM.test(value)) return false;
  const random = (sample.match(/[a-z\d]{16,}/gi) ?? []).filter(isGeneratedPart);
  return random.join('').length > sample.length * 0.75;
}

/** Matches the syntax of a selector, a regex, a format string or a template. */
const SYNTAX = /^[#.[(^/<{:?@$%]|[$#]\{|\{\{|\(\?|\\|%[sd]|[<>"'`]/;
/** Matches names that contain a number, such as `sha256`, `resetPasswordV2` or `password2`. */
const NUMBERED_NAME =
  /sha-?\d|md\d|base\d|utf-?\d|oauth\d|aes-?\d|pkcs|x509|[hre]s256|pbkdf2|argon2|(?:\b|_|[a-z](?=V))v\d|\dpx|2fa|^\w*(?:password|passwd|pass|pwd|token|key|secret)_?\d$/i;

/**
 * Returns whether a value looks like a password, such as `hunter2`, `P@ssw0rd` or `Tulip-Harbor-72!`, and not like a
 * label, name or pattern.
 */
export function looksLikePassword(value: string): boolean {
  if (value.length < SHORTEST || value.length > 64 || /\p{C}/u.test(value)) return false;
  if (/^\d+$/.test(value)) return value.length <= 12;
  if (value.length >= 12 && !/^[\^/]|[\s\\]|\$\{|\(\?/.test(value) && /\d/.test(value) && isJumbled(value)) return true;
  if (SYNTAX.test(value) || /[()[\]{}/|,;]/.test(value) || !/\p{L}{2}/u.test(value)) return false;
  if (value.includes(' ')) return /^(?:\S+ ){1,4}\S*\d\d[!?*#$]*$/.test(value);
  if (/\p{L}[!@#$%^&*+]+\p{L}/u.test(value) && /\p{Lu}/u.test(value)) return true;
  if (/[!@#$%^&*+]/.test(value)) return /\d/.test(value);
  if (/^[a-z-]+\.[a-z-]+\./.test(value)) return false;
  const isName = NUMBERED_NAME.test(value) || value.split(/[_.:-]/).some((part) => PART_OF_A_NAME.test(part));
  return /\d/.test(value) && (!isName || /(?<![a-z]{3})\d{3}$/i.test(value));
}
