import { type AnyRule, SPECIFICITIES } from './rule.ts';

/**
 * Sorts rules into the order in which they may explain entries: the most specific first, except that a rule always
 * comes before those that it overrides. The order of the list that is passed in has no effect.
 */
export function byPrecedence(rules: readonly AnyRule[]): AnyRule[] {
  const rank = ({ specificity }: AnyRule): number => SPECIFICITIES.indexOf(specificity);
  const sorted = rules.toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en'));
  const placed = new Set<AnyRule>();
  const place = (rule: AnyRule, waiting: readonly AnyRule[]): void => {
    if (placed.has(rule)) return;
    if (waiting.includes(rule))
      throw new Error(`These rules override each other: ${waiting.map(({ name }) => name).join(', ')}.`);
    for (const other of sorted) if (other.overrides?.includes(rule.name)) place(other, [...waiting, rule]);
    placed.add(rule);
  };
  for (const rule of sorted) place(rule, []);
  return [...placed];
}

/** The rules that see only the effects of a failed single sign-on. The OAuth and SAML rules override them. */
export const SIGN_ON_EFFECTS: readonly string[] = [
  'csrf-mismatch',
  'cookie-rejected',
  'cookie-not-sent',
  'credentials-missing',
  'token-expired',
  'session-lost',
  'sign-in-failed',
  'server-exception',
];
