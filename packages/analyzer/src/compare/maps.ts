// Decides whether a JSON object is a map, whose keys are data, or a record, whose keys are field names.
import type { ObjectShape, Shape } from '../models/shape/shape.ts';

/** Matches keys that look like data: dates, paths, numbered names, and country or currency codes. */
const DATA_KEY = /^\d|^\/|\s|[-_:]\d+$|^[a-z]{1,2}\d+$|^[A-Z]{2,3}(?:[-_][A-Z\d]+)?$|^[a-z]{2}[-_][A-Z]{2}$/;
/** Matches keys such as `User:12`, which a normalised cache uses for records of every type. */
const TYPED_ID = /^\w+:[\w-]*\d/;
const NAMED_AS_MAP = /(?:[._]by(?:[A-Z]|_)\w*|[a-z]By[A-Z]\w*|(?:[._]f|F)acets(?:\.\w+)?|_map|[a-z]Map)$/;
/**
 * How many keys must be added or removed before an object counts as a map. Fewer are needed if the values are similar
 * records, which is stronger evidence than scalars.
 */
const MIN_CHANGED_KEYS = { records: 3, scalars: 5 };

/** Returns the JSON types seen in a shape, except null. */
export function typesOf(shape: Shape): string[] {
  const present = {
    object: shape.object,
    array: shape.array,
    string: shape.string,
    number: shape.integer ?? shape.number,
    boolean: shape.boolean,
  };
  return Object.entries(present).flatMap(([type, seen]) => (seen ? [type] : []));
}

function areAlike(values: readonly Shape[]): boolean {
  const records = values.flatMap(({ object }) => (object && Object.keys(object.keys).length > 0 ? [object.keys] : []));
  return (
    new Set(values.flatMap(typesOf)).size === 1 &&
    (records.length === 0 ||
      Object.keys(records[0] ?? {}).some((key) => records.every((keys) => Object.hasOwn(keys, key))))
  );
}

/**
 * Returns whether an object is a map. Its values must be similar, and its keys must look like data or differ between
 * the runs. Keys that are obviously ids were already separated when the shape was built.
 */
export function isKeyedByData(base: ObjectShape, head: ObjectShape, path: string): boolean {
  const [before, after] = [Object.keys(base.keys), Object.keys(head.keys)];
  const keys = [...before, ...after];
  if (keys.every((key) => TYPED_ID.test(key))) return true;
  const values = [...Object.values(base.keys), ...Object.values(head.keys)];
  if (!areAlike(values)) return false;
  const areRecords = values.some(({ object }) => object);
  if (keys.every((key) => DATA_KEY.test(key) || (areRecords && /[\d./-]/.test(key)))) return true;

  const plain = (key: string): string => key.replace(/[-_]/g, '').toLowerCase();
  const gone = before.filter((key) => !Object.hasOwn(head.keys, key)).map(plain);
  const come = after.filter((key) => !Object.hasOwn(base.keys, key)).map(plain);
  const isRenamed = (key: string): boolean => come.some((other) => other.includes(key) || key.includes(other));
  if (gone.length > 0 && gone.every(isRenamed)) return false;
  if (NAMED_AS_MAP.test(path) && (come.length > 0 || !areRecords)) return true;
  const areUnlikeFields = keys.every((key) => /[\d./-]|^[A-Z]+$/.test(key));
  const enough = areRecords || areUnlikeFields ? MIN_CHANGED_KEYS.records : MIN_CHANGED_KEYS.scalars;
  return (areRecords || (gone.length > 0 && come.length > 0)) && gone.length + come.length >= enough;
}
