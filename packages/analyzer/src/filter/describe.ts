// Describes a filter in plain English. Each key describes its own terms, and this module joins the descriptions.
import type { Condition, Sentence } from './condition.ts';

export interface Value {
  readonly text: string;
  readonly isRegex: boolean;
  readonly isQuoted?: boolean;
}

export type Wording = (value: Value) => Sentence;

const NEGATIONS = {
  is: 'is not',
  contains: 'does not contain',
  matches: 'does not match',
  has: 'has no',
  sends: 'sends no',
  sets: 'sets no',
  started: 'did not start',
  failed: 'did not fail',
  came: 'did not come',
};

const BOUNDS: readonly (readonly [string, string])[] = [
  ['>=', 'at least'],
  ['<=', 'at most'],
  ['>', 'over'],
  ['<', 'under'],
  ['=', 'exactly'],
];

export function sentence(subject: string, verb: keyof typeof NEGATIONS, rest = ''): Sentence {
  return { so: `${subject} ${verb} ${rest}`.trim(), notSo: `${subject} ${NEGATIONS[verb]} ${rest}`.trim() };
}

export const shown = ({ text, isRegex }: Value): string => (isRegex ? `/${text}/` : `“${text}”`);

/**
 * Returns whether `*` is a wildcard in a value for a body or header. Such text often contains real stars. So a star is
 * literal if the value has no letter or digit, like the `*` of a CORS header. Inside quotes it is literal unless the
 * value both starts and ends with a star.
 */
export function hasWildcard({ text, isRegex, isQuoted }: Value): boolean {
  if (isRegex || !/[\p{L}\p{N}]/u.test(text)) return false;
  return isQuoted ? text.startsWith('*') && text.endsWith('*') : text.includes('*');
}

/** Describes a key that matches part of its subject. */
export function contains(subject: string): Wording {
  return (value) => sentence(subject, value.isRegex || hasWildcard(value) ? 'matches' : 'contains', shown(value));
}

/** Describes a key that matches its whole subject. */
export function is(subject: string): Wording {
  return (value) => sentence(subject, value.isRegex || value.text.includes('*') ? 'matches' : 'is', shown(value));
}

/** Describes a numeric key. `unit` is used for a number that was written without a unit. */
export function amounts(subject: string, unit = ''): Wording {
  const withUnit = (amount: string): string => (/\d$/.test(amount) ? `${amount} ${unit}`.trim() : amount);
  return ({ text }) => {
    const [sign = '', words] = BOUNDS.find(([each]) => text.startsWith(each)) ?? [];
    const ends = text.slice(sign.length).split('..').map(withUnit);
    return sentence(subject, 'is', ends.length > 1 ? `from ${ends.join(' to ')}` : [words, ...ends].join(' ').trim());
  };
}

/** Describes a condition. A negation is pushed down to the individual terms, where it is easier to read. */
function clause(condition: Condition, negated: boolean, within?: string): string {
  if (condition.type === 'not') return clause(condition.condition, !negated, within);
  if (condition.type === 'reason')
    return condition.words?.[negated ? 'notSo' : 'so'] ?? clause(condition.condition, negated, within);
  if (!('conditions' in condition)) return '';
  const [only, ...others] = condition.conditions;
  if (only && others.length === 0) return clause(only, negated, within);
  const joiner = (condition.type === 'and') === negated ? 'or' : 'and';
  const text = condition.conditions.map((part) => clause(part, negated, joiner)).join(` ${joiner} `);
  return within && within !== joiner ? `(${text})` : text;
}

/** Describes a parsed filter, such as "Requests where the status is 5xx and the URL does not contain “health”". */
export function describeFilter(condition: Condition): string {
  const text = clause(condition, false);
  return text ? `Requests where ${text}` : 'Every request';
}
