// Tells a JSON object whose keys are data from one whose keys are fields.
import type { ObjectShape, Shape } from '../shape/shape.ts';

/** Dates, paths, numbered names, and the codes of countries and currencies. */
const DATA_KEY = /^\d|^\/|\s|[-_:]\d+$|^[a-z]{1,2}\d+$|^[A-Z]{2,3}(?:[-_][A-Z\d]+)?$|^[a-z]{2}[-_][A-Z]{2}$/;
/** As in a normalised cache, which holds records of every type. */
const TYPED_ID = /^\w+:[\w-]*\d/;
const NAMED_AS_MAP = /(?:[._]by(?:[A-Z]|_)\w*|[a-z]By[A-Z]\w*|(?:[._]f|F)acets(?:\.\w+)?|_map|[a-z]Map)$/;
/** So many keys must have come or gone. A record that is like its neighbours is a better sign than a number is. */
const EXCHANGED = { records: 3, scalars: 5 };

/** Without null. */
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

/** Keys that are plainly ids never get here. The values must be alike, and the keys look like data or be exchanged. */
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
  const enough = areRecords || areUnlikeFields ? EXCHANGED.records : EXCHANGED.scalars;
  return (areRecords || (gone.length > 0 && come.length > 0)) && gone.length + come.length >= enough;
}
