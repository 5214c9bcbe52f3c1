// Compares JSON as MockServer does, for which 1 and 1.0 are different.
import { isLosslessNumber, parse } from 'lossless-json';
import type { RedactionTest } from './text.ts';

/** Parses JSON and keeps each number's original text. Returns undefined for invalid JSON. */
export function parseExactly(text: string): unknown {
  try {
    return parse(text, null, { onDuplicateKey: ({ newValue }) => newValue });
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isLosslessNumber(value);
}

function isSameScalar(expected: unknown, actual: unknown, redactsTo?: RedactionTest): boolean {
  const written = isLosslessNumber(expected) ? expected.value : expected;
  if (typeof actual === 'string')
    return expected === actual || (typeof written === 'string' && Boolean(redactsTo?.(written, actual)));
  if (!isLosslessNumber(expected) || !isLosslessNumber(actual)) return expected === actual;
  const isWhole = ({ value }: { value: string }): boolean => /^-?\d+$/.test(value);
  return isWhole(expected) || isWhole(actual)
    ? expected.value.replace(/^-0$/, '0') === actual.value.replace(/^-0$/, '0')
    : Number(expected.value) === Number(actual.value);
}

/**
 * Returns whether each expected item matches a different actual item. This is bipartite matching, so an earlier choice
 * may be reassigned.
 */
function hasEach(expected: unknown[], actual: unknown[], fits: (a: unknown, b: unknown) => boolean): boolean {
  const takenBy = new Map<number, number>();
  const place = (wanted: number, tried: Set<number>): boolean =>
    actual.some((item, at) => {
      if (tried.has(at) || !fits(expected[wanted], item)) return false;
      tried.add(at);
      const other = takenBy.get(at);
      return (other === undefined || place(other, tried)) && Boolean(takenBy.set(at, wanted));
    });
  return expected.every((_item, wanted) => place(wanted, new Set()));
}

/**
 * Returns the path of the first difference, or undefined if there is none. Unless `isStrict` is set, `actual` may have
 * extra fields and items, in any order.
 */
export function jsonDifference(
  expected: unknown,
  actual: unknown,
  isStrict: boolean,
  redactsTo?: RedactionTest,
  path = '$',
): string | undefined {
  const within = (a: unknown, b: unknown, step = ''): string | undefined =>
    jsonDifference(a, b, isStrict, redactsTo, path + step);
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || (isStrict && actual.length !== expected.length)) return path;
    if (!isStrict) return hasEach(expected, actual, (a, b) => within(a, b) === undefined) ? undefined : path;
    return expected.map((item, at) => within(item, actual[at], `[${at}]`)).find(Boolean);
  }
  if (!isRecord(expected)) return isSameScalar(expected, actual, redactsTo) ? undefined : path;
  if (!isRecord(actual)) return path;
  const own = (record: Record<string, unknown>, name: string): unknown =>
    Object.hasOwn(record, name) ? record[name] : undefined;
  const names = Object.keys(isStrict ? { ...expected, ...actual } : expected);
  return names.map((name) => within(own(expected, name), own(actual, name), `.${name}`)).find(Boolean);
}
