// Recognises card numbers. One in ten long numbers passes the checksum, so the text before the number is checked too.
import type { Search } from '../search.ts';

export const CARD: RegExp =
  /(?<!\d[. -]|[\w-]-)(?:\d{15,16}|\d{4}(?:[ -]\d{4}){3}|\d{4}[ -]\d{6}[ -]\d{5})(?!\w|[.-]\w| \d{4})/y;

const ISSUED = /^(?:(?:4\d|5[1-5]|2[2-7]|35|6[25])\d{14}|6011\d{12}|3[47]\d{13})$/;
/**
 * Matches the text before a decimal fraction, such as `.5454545454545454` in a script or SVG path, or
 * `"0,5454545454545454"` with a decimal comma.
 */
const FRACTION = /(?:(?<!\b(?:no|nr|num|card))\.|(?:^|["'>\s;(])-?\d{1,3},)$/i;
const NAMES_A_NUMBER =
  /(?:(?:\b|_)ids?|[a-z]I[dD]s?|[Tt]ime(?:stamp)?|[Ss]ize|[Bb]ytes|[Cc]ount|[Nn]anos|[Ss]eed|[Oo]ffset)["']?\s?[:=]\s?["']?$/;

function passesLuhn(digits: string): boolean {
  let sum = 0;
  for (let at = 0; at < digits.length; at += 1) {
    const digit = Number(digits[digits.length - 1 - at]) * (at % 2 === 1 ? 2 : 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 === 0;
}

export function isCardNumber(value: string, search: Search, at: number): boolean {
  const digits = value.replace(/\D/g, '');
  if (!ISSUED.test(digits) || !passesLuhn(digits)) return false;
  if (digits !== value) return true;
  const before = search.text.slice(Math.max(at - 30, 0), at);
  const after = search.text.slice(at + value.length, at + value.length + 1);
  // In code, digits are a numeric constant unless they make up a whole string.
  if (search.inCode(at) && !(/["'`]$/.test(before) && /["'`]/.test(after))) return false;
  // In a row of comma-separated values, the comma is not a decimal mark.
  const isFraction =
    FRACTION.test(before) && !(before.endsWith(',') && (after === ',' || /(?:^|\n)\d+,$/.test(before)));
  return !isFraction && (!NAMES_A_NUMBER.test(before) || /card/i.test(before));
}
