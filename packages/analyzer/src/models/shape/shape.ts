// A shape summarises the structure of many JSON values. It is plain JSON itself, so it can be stored and sent between
// threads.

import { type Json, type JsonObject, parseJson } from '../../base/json.ts';
import { isId } from '../../endpoints/template.ts';
import { JSON_GUARD } from '../../http/json-body.ts';
import { type Format, formatOf, hasFormat } from './formats.ts';

export const MAX_DEPTH = 24;
/** An object with more distinct keys than this is treated as a map. */
const MAX_KEYS = 300;
const MAX_KEY_LENGTH = 200;
const MAX_VARIANTS = 20;
/** Matches names such as `sha256` and `image_512`, which have enough digits to be mistaken for ids. */
const NUMBERED_NAME = /^[a-z_]+(?:\d{1,3}[a-z_]*|\d+x\d+)$/i;

const SCALARS = ['null', 'boolean', 'integer', 'number'] as const;

export interface Variant {
  readonly tag: string;
  count: number;
  keys: string[];
}

export interface ObjectShape {
  count: number;
  /** The shape under each key. A key was in every sample if its count equals the object's count. */
  keys: Record<string, Shape>;
  /** The merged shape of the values whose keys are ids. */
  values?: Shape;
  /** True if the object had too many keys, so that all of its values are merged in `values`. */
  isMap?: true;
  /**
   * The objects grouped by the value of a field such as `type`. Each variant has its count and the keys that all of its
   * objects had.
   */
  variants?: Variant[];
}

/** Describes the values seen at one JSON path: how many there were in total, and how many of each type. */
export interface Shape extends Partial<Record<(typeof SCALARS)[number], number>> {
  count: number;
  string?: { count: number; format?: Format };
  array?: { count: number; items: Shape };
  object?: ObjectShape;
  /** True if a limit prevented part of the value from being read, so that its shape is unknown. */
  unknown?: true;
}

/** Limits the memory of the shapes that share it. `places` is the number of keys that they may still add. */
export interface ShapeBudget {
  places: number;
  readonly withVariants?: boolean;
}

export const emptyShape = (): Shape => ({ count: 0 });

/**
 * Parses a body only to infer its shape. `10.0` is changed to `10.5`, so that a price is not mistaken for an integer.
 */
export function parseSample(body: string): Json | undefined {
  return parseJson(body.replace(JSON_GUARD, '').replace(/\.0+(?=\s*[,\]}])/g, '.5'));
}

export function isIdKey(key: string): boolean {
  return key.length > MAX_KEY_LENGTH || (isId(key) && !NUMBERED_NAME.test(key) && !key.startsWith('@'));
}

// Looks up own properties only, because a captured key may be `__proto__` or `constructor`.
function keyShape({ keys }: ObjectShape, key: string): Shape | undefined {
  return Object.hasOwn(keys, key) ? keys[key] : undefined;
}

function addKey({ keys }: ObjectShape, key: string): Shape {
  const value = emptyShape();
  Object.defineProperty(keys, key, { value, enumerable: true, writable: true, configurable: true });
  return value;
}

function valuesOf(object: ObjectShape): Shape {
  object.values ??= emptyShape();
  return object.values;
}

/** Turns an object into a map, by merging the shapes of all its keys into `values`. */
export function makeMap(object: ObjectShape): void {
  for (const shape of Object.values(object.keys)) mergeShape(valuesOf(object), shape);
  object.keys = {};
  object.isMap = true;
}

function placeFor(object: ObjectShape, key: string, budget: ShapeBudget): Shape | undefined {
  if (object.isMap || isIdKey(key)) return valuesOf(object);
  if (Object.keys(object.keys).length >= MAX_KEYS) {
    makeMap(object);
    return valuesOf(object);
  }
  budget.places -= 1;
  return budget.places < 0 ? undefined : addKey(object, key);
}

function addVariant(object: ObjectShape, { tag, count, keys }: Variant): void {
  object.variants ??= [];
  const known = object.variants.find((variant) => variant.tag === tag);
  if (known) {
    known.count += count;
    known.keys = known.keys.filter((key) => keys.includes(key));
  } else if (object.variants.length < MAX_VARIANTS) object.variants.push({ tag, count, keys });
}

function addObject(shape: Shape, value: JsonObject, budget: ShapeBudget, depth: number): void {
  shape.object ??= { count: 0, keys: {} };
  const { object } = shape;
  object.count += 1;
  const tag =
    budget.withVariants && (value['__typename'] ?? value.type ?? value.kind ?? value['@type'] ?? value.object);
  if (typeof tag === 'string' && tag.length <= MAX_KEY_LENGTH)
    addVariant(object, { tag, count: 1, keys: Object.keys(value).slice(0, MAX_KEYS) });
  for (const key of Object.keys(value)) {
    const place = keyShape(object, key) ?? placeFor(object, key, budget);
    if (place) addSample(place, value[key] ?? null, budget, depth + 1);
    else shape.unknown = true;
  }
}

export function addSample(shape: Shape, value: Json, budget: ShapeBudget, depth = 0): void {
  shape.count += 1;
  if (typeof value === 'string') {
    shape.string ??= { count: 0, format: formatOf(value) };
    const { string } = shape;
    string.count += 1;
    if (string.format && !hasFormat(value, string.format)) string.format = undefined;
  } else if (value === null || typeof value !== 'object') {
    const numeric = Number.isInteger(value) ? 'integer' : 'number';
    const type = value === null ? 'null' : typeof value === 'boolean' ? 'boolean' : numeric;
    shape[type] = (shape[type] ?? 0) + 1;
  } else if (depth >= MAX_DEPTH) {
    shape.unknown = true;
  } else if (Array.isArray(value)) {
    shape.array ??= { count: 0, items: emptyShape() };
    shape.array.count += 1;
    for (const item of value) addSample(shape.array.items, item, budget, depth + 1);
  } else {
    addObject(shape, value, budget, depth);
  }
}

function mergeObject(into: ObjectShape, from: ObjectShape): void {
  into.count += from.count;
  for (const variant of from.variants ?? []) addVariant(into, variant);
  if (from.isMap) makeMap(into);
  for (const [key, shape] of Object.entries(from.keys))
    mergeShape(into.isMap ? valuesOf(into) : (keyShape(into, key) ?? addKey(into, key)), shape);
  if (from.values) mergeShape(valuesOf(into), from.values);
  if (Object.keys(into.keys).length > MAX_KEYS) makeMap(into);
}

/** Merges one shape into another. */
export function mergeShape(into: Shape, from: Shape): void {
  into.count += from.count;
  if (from.unknown) into.unknown = true;
  for (const type of SCALARS) if (from[type]) into[type] = (into[type] ?? 0) + from[type];
  if (from.string) {
    const { count, format } = into.string ?? { ...from.string, count: 0 };
    into.string = { count: count + from.string.count, format: format === from.string.format ? format : undefined };
  }
  if (from.array) {
    into.array ??= { count: 0, items: emptyShape() };
    into.array.count += from.array.count;
    mergeShape(into.array.items, from.array.items);
  }
  if (from.object) {
    into.object ??= { count: 0, keys: {} };
    mergeObject(into.object, from.object);
  }
}
