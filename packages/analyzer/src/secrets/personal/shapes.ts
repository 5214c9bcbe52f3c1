// Finds personal data that has no field name, by its shape and its checksum.
import { isValidIBAN } from 'ibantools';
import { isValidPhoneNumber } from 'libphonenumber-js/min';
import { validate as brazilian } from 'stdnum/lib/cjs/br/cpf.js';
import { validate as chinese } from 'stdnum/lib/cjs/cn/ric.js';
import { validate as spanish } from 'stdnum/lib/cjs/es/dni.js';
import { validate as british } from 'stdnum/lib/cjs/gb/nino.js';
import { validate as italian } from 'stdnum/lib/cjs/it/codicefiscale.js';
import { validate as swedish } from 'stdnum/lib/cjs/se/personnummer.js';
import { validate as american } from 'stdnum/lib/cjs/us/ssn.js';
import { FastPattern } from '../../base/fast-pattern.ts';
import type { Search } from '../search.ts';
import { addPersonal } from './claim.ts';

const IBAN = String.raw`[A-Z]{2}\d\d ?[A-Z\d]{4}(?: ?[A-Z\d]{4}){1,6}(?: ?[A-Z\d]{1,3})?`;
const NATIONAL_IDS = [
  [String.raw`\d{3}-\d\d-\d{4}`, american],
  [String.raw`\d{3}\.\d{3}\.\d{3}-\d\d`, brazilian],
  [String.raw`\d{6}-\d{4}`, swedish],
  [String.raw`\d{8}-?[A-Z]`, spanish],
  [String.raw`[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]`, british],
  [String.raw`[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]`, italian],
  [String.raw`\d{6}(?:19|20)\d\d[01]\d[0-3]\d{4}[\dX]`, chinese],
] as const;
const SHAPES = new RegExp(
  String.raw`\b(?:(${IBAN})|${NATIONAL_IDS.map(([shape]) => `(${shape})`).join('|')})\b(?![-.]\w)`,
  'g',
);
/** Every shape has one of these parts, and this is much quicker to search for. */
export const NUMBER_PARTS: FastPattern = new FastPattern(
  /[A-Z]{2} ?\d\d|\d\d-\d{4}\b|\.\d{3}-\d\d|\d{8}-?[A-Z]|\d{17}/.source,
);
/** A checksum of one digit is right by chance too, so a value under the name of something else stays. */
const NAMES_OTHER =
  /(?:order|batch|sku|part|ref|invoice|track|serial|version|build|ticket|product|item|model|code|case|booking|transaction|number|\bid|_id|[a-z]Id|key|slug|hash)\w*[^\p{L}\d]{0,6}(?:(?:no|is)\W{1,3})?$|[\w/][-./]$|[/+]$/iu;
const NAMES_AN_ID = /ssn|social|national|tax|passport|identity/i;
const PHONE =
  /(?<![\w+/=.-])(?:\+\d[\d ().-]{6,20}\d|(?<=\btel:|\b(?:phone|tel|mobile|call(?: me| us)?(?: at| on)?)[:.]? )\(?\d[\d ().-]{7,16}\d)(?!\w)/gi;
/** Matches a number or a date that a sentence announces, or that FHIR gives with its system. */
const ANNOUNCED =
  /\b(?:ssn|social security(?: number)?|passport(?: number| no\.?)?|nhs-number)(?:"\s*,\s*"value"\s*:\s*"|:? (?:is )?)([A-Z]{0,2}\d[\d -]{4,14}\d)\b|\b(?:born(?: on)?|date of birth:?(?: is)?) (\d{1,4}[-/.]\d\d?[-/.]\d{2,4})\b/dgi;

/** A word in capitals or a number may follow an IBAN, and look like its last group. */
function ibanIn(written: string): string | undefined {
  return [written, written.replace(/ \w+$/, '')].find((each) => isValidIBAN(each.replaceAll(' ', '')));
}

export function findNumbers(search: Search): void {
  const { text } = search;
  if (!NUMBER_PARTS.isIn(text, search.candidates)) return;
  for (const { 0: written, 1: account, index: start, ...groups } of text.matchAll(SHAPES)) {
    if (search.inCode(start) && !/["'`]/.test(text.charAt(start - 1))) continue;
    const before = text.slice(Math.max(start - 40, 0), start);
    const validate = NATIONAL_IDS.find((_, at) => groups[at + 2] !== undefined)?.[1];
    const isId = validate?.(written).isValid && (NAMES_AN_ID.test(before) || !NAMES_OTHER.test(before));
    const value = account ? ibanIn(account) : isId && written;
    if (value)
      addPersonal(search, { start, end: start + value.length, kind: account ? 'bank-account' : 'national-id', value });
  }
}

export function findAnnounced(search: Search): void {
  for (const { 1: number, 2: date, indices } of search.text.matchAll(ANNOUNCED)) {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
    addPersonal(search, { start, end, kind: date ? 'birth-date' : 'national-id', value: number ?? date ?? '' });
  }
}

export function findPhones(search: Search): void {
  for (const { 0: written, index: start } of search.text.matchAll(PHONE)) {
    const isValid = (each: string): boolean =>
      each.startsWith('+') ? isValidPhoneNumber(each) : each.replace(/\D/g, '').length >= 9;
    const value = /^\+\d+\.\d+$/.test(written) ? undefined : [written, written.replace(/[ .]+\d+$/, '')].find(isValid);
    if (value && !search.inCode(start)) addPersonal(search, { start, end: start + value.length, kind: 'phone', value });
  }
}
