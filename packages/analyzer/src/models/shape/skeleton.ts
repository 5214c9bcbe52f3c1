import type { Json } from '../../base/json.ts';
import { isIdKey, MAX_DEPTH } from './shape.ts';

/** The values of these fields are kept, because they decide which other fields a record has. */
const TYPE_FIELDS = new Set(['__typename', 'type', 'kind', '@type', 'object']);
const TYPE_NAME = /^[\w.:/-]{1,60}$/;
const MAX_EQUAL_ITEMS = 100;

/**
 * Returns a value with the same shape but none of the data. Strings become empty, numbers become 0, and keys that are
 * ids are replaced by their position.
 */
export function skeletonOf(value: Json, depth = 0): Json {
  if (value === null) return null;
  if (typeof value !== 'object') return typeof value === 'string' ? '' : typeof value === 'number' ? 0 : false;
  if (depth >= MAX_DEPTH) return {};
  if (Array.isArray(value)) {
    const seen = new Map<string, number>();
    return value
      .map((item) => skeletonOf(item, depth + 1))
      .filter((item) => {
        const text = JSON.stringify(item);
        const times = (seen.get(text) ?? 0) + 1;
        seen.set(text, times);
        return times <= MAX_EQUAL_ITEMS;
      });
  }
  return Object.fromEntries(
    Object.entries(value).map(([key, field = null], position) => [
      isIdKey(key) ? String(position) : key,
      TYPE_FIELDS.has(key) && typeof field === 'string' && TYPE_NAME.test(field) ? field : skeletonOf(field, depth + 1),
    ]),
  );
}
