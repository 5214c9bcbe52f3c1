// Adjusts invalid values to fit HAR 1.2, so that strict readers accept an export regardless of where its data came
// from.
import { isObject, type Json, type JsonObject, objectOf } from '../../base/json.ts';

export const EPOCH = '1970-01-01T00:00:00.000Z';

type FieldType = 'string' | 'boolean' | 'integer';

function hasType(value: Json | undefined, type: FieldType): boolean {
  return type === 'integer' ? Number.isInteger(value) : typeof value === type;
}

/**
 * Renames each field of the wrong type to a custom field, which begins with an underscore. `comment` is always checked,
 * because any HAR object may have that field.
 */
export function conformed(object: Json | undefined, types: Readonly<Record<string, FieldType>> = {}): JsonObject {
  const fields = Object.entries(objectOf(object)).flatMap(([name, value]): [string, Json | undefined][] => {
    const type = name === 'comment' ? 'string' : Object.hasOwn(types, name) && types[name];
    if (!type || hasType(value, type)) return [[name, value]];
    return value === null ? [] : [[`_${name}`, value]];
  });
  return Object.fromEntries(fields);
}

function isCacheState(state: Json | undefined): boolean {
  if (!isObject(state)) return state === null;
  const isDate = (value: Json | undefined): boolean =>
    typeof value === 'string' && /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d/.test(value);
  const { lastAccess, expires = EPOCH, eTag, hitCount, comment = '' } = state;
  return (
    isDate(lastAccess) &&
    isDate(expires) &&
    typeof eTag === 'string' &&
    Number.isInteger(hitCount) &&
    typeof comment === 'string'
  );
}

export function conformedCache(cache: JsonObject): JsonObject {
  const isOdd = (name: string): boolean => /^(?:before|after)Request$/.test(name) && !isCacheState(cache[name]);
  return conformed(
    Object.fromEntries(Object.entries(cache).map(([name, value]) => [isOdd(name) ? `_${name}` : name, value])),
  );
}

const NOT_IN_URI = /[^\w.~!$&'()*+,;=:@/?%-]|%(?![\da-f]{2})/giu;
const ORIGIN = /^[a-z][a-z\d+.-]*:(?:\/\/(?:[\w.~:-]*@)?(?:\[[\da-f:.]+\]|[\w.~-]*)(?::\d*)?(?=[/?#]|$)|(?=[^/?#]))/i;

/**
 * Converts a URL into an absolute URL that is valid by RFC 3986. Browsers send characters that the RFC forbids, and
 * some exporters write relative URLs.
 */
export function validUrl(url: string): string {
  const origin = ORIGIN.exec(url)?.[0];
  const rest = origin === undefined ? `/${url.replace(/^\/+/, '')}` : url.slice(origin.length);
  const [path = '', ...fragments] = rest.split('#');
  const parts = fragments.length > 0 ? [path, fragments.join('#')] : [path];
  return (origin ?? 'unknown:') + parts.map((part) => part.replace(NOT_IN_URI, encodeURIComponent)).join('#');
}
