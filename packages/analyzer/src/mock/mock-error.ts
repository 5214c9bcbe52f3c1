import { isObject, type Json, type JsonObject } from '../json.ts';

/** Something in an expectation or a matcher is wrong, or is beyond the built-in mock. */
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

/** An object with none but these fields. */
export function fieldsIn(value: Json | undefined, field: string, known: readonly string[]): JsonObject {
  if (!isObject(value)) throw new MockError(field, 'must be an object');
  const other = Object.keys(value).find((name) => value[name] !== undefined && !known.includes(name));
  if (other === undefined) return value;
  throw new MockError(`${field}.${other}`, `is not supported by the built-in mock, which takes: ${known.join(', ')}`);
}
