// The values in a flow file, and lenient ways to read them. A value of the wrong type is treated as absent.

/** Text is kept as bytes, because versions of mitmproxy differ in which fields are text. */
export type Value = null | boolean | number | Buffer | 'too large' | Value[] | Fields;
export type Fields = ReadonlyMap<string, Value>;

const NO_FIELDS: Fields = new Map();

export function fieldsOf(value: Value | undefined): Fields {
  return value instanceof Map ? value : NO_FIELDS;
}

export function listOf(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : [];
}

export function stringOf(value: Value | undefined): string {
  return Buffer.isBuffer(value) ? value.toString() : '';
}

export function positiveOf(value: Value | undefined): number | undefined {
  return typeof value === 'number' && Number.isFinite(value) && value > 0 ? value : undefined;
}

/** Returns the first field that has a value. Pass its current name, and then the names that older versions used. */
export function fieldOf(fields: Fields, ...names: string[]): Value | undefined {
  return names.map((name) => fields.get(name)).find((value) => value !== undefined && value !== null);
}
