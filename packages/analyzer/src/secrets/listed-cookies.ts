// Redacts the `cookies` lists that a HAR file has in addition to the headers. Each cookie is judged by its own name, as
// it is in a header.

import { isObject, type Json, type JsonObject, objectOf, objectsOf, textOf } from '../base/json.ts';
import { type Header, SIDES } from '../http/entry.ts';
import { findInCookie } from './find/in-headers.ts';
import type { Finder } from './searcher.ts';

export function listedCookies(extras: JsonObject | null): Header[] {
  const cookies = extras ? SIDES.flatMap((side) => objectsOf(objectOf(extras[side]).cookies)) : [];
  return cookies.map(({ name, value }) => ({ name: textOf(name), value: textOf(value) }));
}

export function cookieFinder(name: string): Finder {
  return (search) => findInCookie(search, name);
}

/**
 * Returns the extras without the cookie lists. A search by name would mistake the cookies' attributes for cookie
 * values.
 */
export function withoutCookies(extras: JsonObject): JsonObject {
  let rest = extras;
  for (const side of SIDES) {
    const fields = objectOf(extras[side]);
    if (fields.cookies !== undefined) rest = { ...rest, [side]: { ...fields, cookies: undefined } };
  }
  return rest;
}

function mapTexts(value: Json | undefined, change: (text: string) => string): Json | undefined {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change) ?? null);
  if (!isObject(value)) return typeof value === 'string' ? change(value) : value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [change(name), mapTexts(item, change)]));
}

/** Redacts the cookie lists of `original`, and adds them to `rest`. */
export function withCookiesOf(
  original: JsonObject,
  rest: JsonObject,
  redactValue: (name: string, value: string) => string,
  redactAttribute: (text: string) => string,
): JsonObject {
  let whole = rest;
  for (const side of SIDES) {
    const listed = objectOf(original[side]).cookies;
    if (listed === undefined) continue;
    const cookies = objectsOf(listed).map((cookie) => ({
      ...objectOf(mapTexts({ ...cookie, value: '' }, redactAttribute)),
      value: redactValue(textOf(cookie.name), textOf(cookie.value)),
    }));
    whole = { ...whole, [side]: { ...objectOf(whole[side]), cookies } };
  }
  return whole;
}
