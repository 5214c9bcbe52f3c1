import { isObject, type Json, type JsonObject } from '../base/json.ts';

/** The error for an expectation or matcher that is invalid, or that the built-in mock does not support. */
export class MockError extends Error {
  override readonly name = 'MockError';

  constructor(field: string, problem: string) {
    super(`\`${field.slice(0, 120)}\` ${problem}.`);
  }
}

export function unsupported(field: string, what = 'is'): MockError {
  return new MockError(
    field,
    `${what} not supported by the built-in mock. Leave that out, or use an external MockServer`,
  );
}

/** Checks that a value is an object with only the known fields, and returns it. */
export function fieldsIn(value: Json | undefined, field: string, known: readonly string[]): JsonObject {
  if (!isObject(value)) throw new MockError(field, 'must be an object');
  const other = Object.keys(value).find((name) => value[name] !== undefined && !known.includes(name));
  if (other === undefined) return value;
  throw new MockError(`${field}.${other}`, `is not supported by the built-in mock, which takes: ${known.join(', ')}`);
}
