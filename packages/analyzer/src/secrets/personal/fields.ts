// Decides which field names hold personal data.

import { FastPattern } from '../../base/fast-pattern.ts';
import type { Kind } from '../../base/handles.ts';
import { memoizeTexts } from '../../base/memoize.ts';
import type { NameRule } from '../name-rules.ts';
import { type NameRules, type Names, wordsOf } from '../names.ts';
import { claimInside, claimPersonal } from './claim.ts';

interface Field {
  readonly kind: Kind;
  /** Every name of this kind contains one of these. */
  readonly stems: string;
  /** Matches the end of a name whose words are joined by spaces. */
  readonly names: RegExp;
  readonly needsPerson?: boolean;
}

/** Each space in the pattern is optional, because `firstname` is as usual as `first_name`. */
const endingIn = (names: string): RegExp =>
  new RegExp(`(?:^| )(?:${names.replaceAll(' ', ' ?').replace(/\n\s*\??\s*/g, '')})$`);
const NUMBER = '(?: (?:number|num|no|nr|id|code))?';

const ALWAYS: readonly Field[] = [
  {
    kind: 'national-id',
    stems: String.raw`ssn|social.?(?:sec|ins)|national|passport|tax.?[nifp]|licen[cs]e|ident(?:ity|ific)|id.?(?:card|num)|personnum|fiscal|steuer|aadha|pesel|curp|cpf|dni|nin\b|nino|nif\b|nif.?n|nie\b|bsn|[et]in\b|sin\b|vat.?[ni]|nhs|pan.?(?:num|card)|身份证`,
    names: endingIn(
      `(?:ssn|sin|nin|nino|nif|nie|dni|cpf|bsn|curp|pesel|aadhaa?r|i?tin|ein|passport|id card|identity card|social security|social insurance|national insurance|national (?:id|identity|identification|identifier)|drivers? (?:s )?licen[cs]e|driving licen[cs]e)${NUMBER}|(?:tax|taxpayer|tax file|tax identification|vat|nhs)(?: (?:number|no|id))|(?:id|identity|identification|pan) number|tax id data|personnummer|codice fiscale|fiscal code|steuer (?:id|nummer)|身份证号?码?`,
    ),
  },
  {
    kind: 'bank-account',
    stems: String.raw`iban|acc(?:oun)?t.?n[ou]|bank.?acc|routing|sort.?code|konto|clabe`,
    names: endingIn(
      `(?:iban|bank account|clabe)${NUMBER}|(?:account|acct|routing) (?:number|num|no)|sort code|konto nummer`,
    ),
  },
  {
    kind: 'birth-date',
    stems: 'dob|birth|bday|born|geburt|naissance|nacimiento|nasci|生年月日|生日|出生',
    names: endingIn(
      '(?:dob|bday|birth dates?|birth days?|date of birth|born(?: on| at)?|geburts (?:datum|tag)|naissance|nacimiento|nascimento|nascita|生年月日|生日|出生日期)(?: (?:day|month|year|[123] i))?|birth (?:month|year)|year of birth',
    ),
  },
];

const ON_REQUEST: readonly Field[] = [
  {
    kind: 'name',
    stems: 'name|nom|holder|apellido|given|family|姓|氏名|名前|이름|имя|фамилия',
    names: endingIn(
      '(?:first|last|middle|given|family|maiden|birth|sur|fore|real|preferred|f|l|customer|contact|recipient|person|patient|employee|guest|passenger|holder|cardholder|owner|buyer|billing|shipping|payer|beneficiary|member|student|author|your) name(?: kana)?|name on card|(?:card|account) holder|(?:vor|nach|familien) name|pr[eé]nom|cognome|sobrenome|apellidos?|姓名?|氏名|이름|имя|фамилия',
    ),
  },
  {
    kind: 'name',
    stems: 'first|last|author|recipient',
    names: endingIn(
      '^(?:name|nom|nombre|nome|first|last|given|family|author|recipient|名前)|(?:full|display|legal|formatted|nick|sender) name',
    ),
    needsPerson: true,
  },
  {
    kind: 'phone',
    stems: 'phone|tel|t[eé]l[eé]|mobil|cell|fax|msisdn|whatsapp|contact|電話|电话|手机|телефон',
    names: endingIn(
      `(?:phones?|telecom|tel|t[eé]l[eé](?:phone|fon|fono|fone)|telefon nummer|mobile?|cell|cell phone|celular|fax|msisdn|whatsapp)(?: (?:numbers?|num|no|national|home|work|[12]|e 164))?|contact (?:number|no)|電話(?:番号)?|电话|手机号?|телефон`,
    ),
  },
  {
    kind: 'address',
    stems: 'street|addr|adres|line|stra[sß]|calle|direcci|endere|indirizzo|住所|地址|주소|адрес',
    names: endingIn(
      '(?:street|address(?:es)?|addr|adresse|stra(?:ss|ß)e|calle|direcci[oó]n|endere[cç]o|indirizzo|住所|地址|주소|адрес)(?: (?:name|lines?))?(?: [123])?|line [123]',
    ),
  },
];

/** Matches the names of addresses that are not a person's home. */
const OF_A_MACHINE =
  /\b(?:ip|ipv|mac|e ?mail|wallet|contract|server|host|remote|local|bind|listen|web|proxy|memory|company|business)\b/;
const MAX_NAME = 80;

function rulesOf(fields: readonly Field[]): Omit<NameRules, 'isExempt'> {
  const decide = memoizeTexts((name: string): NameRule | undefined => {
    // A form numbers its repeated fields, and may wrap a value, as in `phones[0][value]`.
    const words = wordsOf(name.replace(/\[\d*\]|\W(?:value|text)\W?$|__c$/g, '')).join(' ');
    const own = wordsOf(/([^[\].]*)\]?$/.exec(name)?.[1] ?? '').join(' ');
    const field = fields.find(({ names }) => names.test(words) || names.test(own));
    return field && !(field.kind === 'address' && OF_A_MACHINE.test(words))
      ? { kind: field.kind, needsPerson: field.needsPerson, name: words, claim: claimPersonal, claimInside }
      : undefined;
  });
  const stems = new FastPattern(fields.map((field) => field.stems).join('|'), 'i');
  return {
    stems,
    ruleFor: (name) => (name.length > MAX_NAME || name.includes('REDACTED_') ? undefined : decide(name)),
  };
}

const RULES = { always: rulesOf(ALWAYS), all: rulesOf([...ALWAYS, ...ON_REQUEST]) };

/** A project's exempt names apply to personal data too. */
export function personalNames(names: Names): NameRules {
  const { stems, ruleFor } = names.redactsPersonalData ? RULES.all : RULES.always;
  const isExempt = (name: string): boolean => names.isExempt(name);
  return { stems, isExempt, ruleFor: (name) => (isExempt(name) ? undefined : ruleFor(name)) };
}
