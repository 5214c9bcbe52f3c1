// Matches headers, parameters and cookies. A request must have all the pairs that the matcher names, and may have more.
import { isObject, type Json } from '../base/json.ts';
import { pairsIn } from './expectation.ts';
import { unsupported } from './mock-error.ts';
import { compileText, type RedactionTest, type TextMatcher } from './text.ts';

export type Pair = readonly [name: string, value: string];

export interface PairMatcher {
  readonly name: TextMatcher;
  readonly value: TextMatcher;
}

export function compilePairs(written: Json | undefined, field: string): PairMatcher[] {
  if (isObject(written) && 'keyMatchStyle' in written) throw unsupported(`${field}.keyMatchStyle`);
  const matchers = pairsIn(written, field).flatMap(([given, values]) => {
    const name = compileText(given, field);
    const place = `${field}.${name.written}`;
    return values.map((each) => {
      const value = compileText(each, place);
      if (name.isNegated && (name.isOptional || value.isNegated || !['', '.*'].includes(value.written)))
        throw unsupported(place, 'negates a name and gives it a value other than .*, which is');
      if (value.isOptional) throw unsupported(place, 'has an optional value, which is');
      return { name, value };
    });
  });
  // These two cases are not supported, because MockServer then fails a request that has no pairs at all.
  const optional = matchers.find(({ name }) => name.isOptional);
  if (optional && (field.endsWith('cookies') || matchers.some(({ name }) => name.isNegated)))
    throw unsupported(
      `${field}.${optional.name.written}`,
      'is an optional cookie, or optional beside a negated name, which is',
    );
  return matchers;
}

/** Returns the matchers that the request does not satisfy, each with the request's values for that name. */
export function unmetPairs(
  matchers: readonly PairMatcher[],
  pairs: readonly Pair[],
  redactsTo?: RedactionTest,
): { name: string; values: string[] }[] {
  const used = new Set<Pair>();
  const unmet = matchers.flatMap(({ name, value }) => {
    const named = pairs.filter((pair) => name.test(pair[0]) !== name.isNegated);
    const fitting = named.filter((pair) => value.test(pair[1], redactsTo));
    for (const pair of fitting) used.add(pair);
    const isMet = name.isNegated ? named.length === 0 : fitting.length > 0 || (name.isOptional && named.length === 0);
    return isMet ? [] : [{ name: name.written, values: named.map((pair) => pair[1]) }];
  });
  // One pair of the request cannot satisfy two matchers.
  const required = matchers.filter(({ name }) => !name.isNegated && !name.isOptional);
  if (unmet.length > 0 || used.size >= required.length) return unmet;
  return [{ name: required.at(-1)?.name.written ?? '', values: Array.from(used, (pair) => pair[1]) }];
}
