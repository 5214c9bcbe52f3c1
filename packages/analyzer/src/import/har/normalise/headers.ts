import { isObject, type Json, type JsonObject, objectsOf, textOf } from '../../../base/json.ts';
import type { Header } from '../../../http/entry.ts';

const NEEDS_CARE = /[^ -\ud7ff]/;

function isOrdinary(header: JsonObject): header is JsonObject & Header {
  const { name, value } = header;
  return (
    typeof name === 'string' &&
    typeof value === 'string' &&
    name !== '' &&
    !NEEDS_CARE.test(name) &&
    !NEEDS_CARE.test(value)
  );
}

function repairedHeaders(rawName: Json | undefined, rawValue: Json | undefined): Header[] {
  const name = textOf(rawName);
  const text = Array.isArray(rawValue) ? rawValue.map(textOf).join('\n') : textOf(rawValue);
  // Chrome's protocol joins repeated headers with newlines, and some exporters do not split them again.
  return name === '' && text === '' ? [] : text.split(/\r?\n/).map((value) => ({ name, value }));
}

/**
 * Reads a HAR header list. If a header equals the one at the same position in `previous`, that object is reused. This
 * skips validation, and lets later steps detect a repeat by identity.
 */
export function readHeaders(written: Json | undefined, previous: readonly Header[] = []): Header[] {
  // Hand-written files sometimes have headers as an object that maps names to values.
  if (isObject(written) && !('name' in written))
    return Object.entries(written).flatMap(([name, value]) => repairedHeaders(name, value));
  const headers: Header[] = [];
  for (const header of objectsOf(written)) {
    const known = previous[headers.length];
    if (known?.name && known.value === header.value && known.name === header.name) headers.push(known);
    else if (isOrdinary(header)) headers.push(header);
    else for (const line of repairedHeaders(header.name, header.value)) headers.push(line);
  }
  return headers;
}
