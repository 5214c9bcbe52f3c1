// JSON as MockServer compares it, to which 1 and 1.0 differ.
import { isLosslessNumber, parse } from 'lossless-json';
import type { Hides } from './text.ts';

/** A number stays as it was written. Undefined for what is no JSON. */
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

function isSameScalar(expected: unknown, actual: unknown, hides?: Hides): boolean {
  const written = isLosslessNumber(expected) ? expected.value : expected;
  if (typeof actual === 'string')
    return expected === actual || (typeof written === 'string' && Boolean(hides?.(written, actual)));
  if (!isLosslessNumber(expected) || !isLosslessNumber(actual)) return expected === actual;
  const isWhole = ({ value }: { value: string }): boolean => /^-?\d+$/.test(value);
  return isWhole(expected) || isWhole(actual)
    ? expected.value.replace(/^-0$/, '0') === actual.value.replace(/^-0$/, '0')
    : Number(expected.value) === Number(actual.value);
}

/** Each expected item needs an item of its own, so one that was taken may have to give way. */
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

/** The path at which they first differ, or undefined. Unless it is strict, there may be more fields and items, in any order. */
export function jsonDifference(
  expected: unknown,
  actual: unknown,
  isStrict: boolean,
  hides?: Hides,
  path = '$',
): string | undefined {
  const within = (a: unknown, b: unknown, step = ''): string | undefined =>
    jsonDifference(a, b, isStrict, hides, path + step);
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || (isStrict && actual.length !== expected.length)) return path;
    if (!isStrict) return hasEach(expected, actual, (a, b) => within(a, b) === undefined) ? undefined : path;
    return expected.map((item, at) => within(item, actual[at], `[${at}]`)).find(Boolean);
  }
  if (!isRecord(expected)) return isSameScalar(expected, actual, hides) ? undefined : path;
  if (!isRecord(actual)) return path;
  const own = (record: Record<string, unknown>, name: string): unknown =>
    Object.hasOwn(record, name) ? record[name] : undefined;
  const names = Object.keys(isStrict ? { ...expected, ...actual } : expected);
  return names.map((name) => within(own(expected, name), own(actual, name), `.${name}`)).find(Boolean);
}
