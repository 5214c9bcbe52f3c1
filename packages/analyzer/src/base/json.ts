// Reads parsed JSON leniently. A field of the wrong type is treated as absent, so that one bad field never makes a file
// unreadable.

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

const NOTHING: JsonObject = Object.freeze({});

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectOf(value: Json | undefined): JsonObject {
  return isObject(value) ? value : NOTHING;
}

/**
 * Returns the objects in a list. A single object counts as a list of one, because Internet Explorer writes it that way.
 */
export function objectsOf(value: Json | undefined): JsonObject[] {
  if (Array.isArray(value)) return value.filter(isObject);
  return isObject(value) ? [value] : [];
}

/** Makes text valid for Postgres, by replacing NUL and lone surrogates with U+FFFD. */
export function storable(text: string): string {
  const whole = text.toWellFormed();
  return whole.includes('\0') ? whole.replaceAll('\0', '\uFFFD') : whole;
}

export function textOf(value: Json | undefined): string {
  if (typeof value === 'string') return storable(value);
  return typeof value === 'number' || typeof value === 'boolean' ? String(value) : '';
}

/** Reads a number. It accepts numeric strings, because WebPageTest writes some numbers that way. */
export function numberOf(value: Json | undefined): number | null {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : null;
}

/** Reads a size in bytes. Exporters write a negative number for "unknown", which becomes null. */
export function sizeOf(value: Json | undefined): number | null {
  const number = numberOf(value);
  return number !== null && number >= 0 && number < 2 ** 40 ? Math.round(number) : null;
}

/** Returns a copy of the fields that are not listed, or undefined if there are none. */
export function fieldsOtherThan(object: JsonObject, listed: ReadonlySet<string>): JsonObject | undefined {
  let others: [string, Json | undefined][] | undefined;
  for (const key in object) {
    if (listed.has(key)) continue;
    others ??= [];
    others.push([key, object[key]]);
  }
  return others && Object.fromEntries(others);
}
