// Imitates how MockServer's JSONPath handles numbers. It compares them as Java BigDecimals, and sometimes by their
// text.
import { type LosslessNumber, splitNumber } from 'lossless-json';

/** json-smart parses a decimal of up to this many characters as a double, and a longer one exactly. */
const DOUBLE_LENGTH = 18;

/** Formats a number from a body as Java does. For example, `1e2` becomes `100.0`. */
export function javaText({ value }: LosslessNumber): string {
  if (/^-?\d+$/.test(value)) return value === '-0' ? '0' : value;
  const double = Number(value);
  if (value.length > DOUBLE_LENGTH || !Number.isFinite(double)) return value;
  const size = Math.abs(double);
  if (size === 0 || (size >= 1e-3 && size < 1e7)) return Number.isInteger(double) ? `${double}.0` : String(double);
  const { sign, digits: shortest, exponent } = splitNumber(String(double));
  const digits = shortest.padEnd(2, '0');
  if (exponent < 0 && exponent >= -6) return `${sign}0.${'0'.repeat(-exponent - 1)}${digits}`;
  if (exponent > 0 && exponent < digits.length)
    return `${sign}${digits.slice(0, exponent + 1)}.${digits.slice(exponent + 1)}`.replace(/\.$/, '');
  return `${sign}${digits.charAt(0)}.${digits.slice(1)}E${exponent > 0 ? '+' : ''}${exponent}`;
}

const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,9}))?$/i;

function partsOf(text: string): { sign: number; magnitude: number; digits: string } | undefined {
  const [, sign, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
  if (whole + fraction === '') return undefined;
  const digits = (whole + fraction).replace(/^0+/, '');
  const magnitude = digits.length - fraction.length + Number(exponent);
  return { sign: digits === '' ? 0 : sign === '-' ? -1 : 1, magnitude, digits };
}

/**
 * Compares two decimals exactly, and returns a negative number, 0 or a positive number. Returns NaN if either text is
 * not a number.
 */
export function compareDecimals(first: string, second: string): number {
  const [a, b] = [partsOf(first), partsOf(second)];
  if (!a || !b) return Number.NaN;
  if (a.sign !== b.sign || a.sign === 0) return a.sign - b.sign;
  const width = Math.max(a.digits.length, b.digits.length);
  const [x, y] = [a.digits.padEnd(width, '0'), b.digits.padEnd(width, '0')];
  return a.sign * (a.magnitude - b.magnitude || Number(x > y) - Number(x < y));
}
