// Finds the JSON paths that were removed, changed type or were added.

import { clip } from '../base/clip.ts';
import { inlineCode } from '../base/format.ts';
import { SIDES } from '../http/entry.ts';
import { emptyShape, mergeShape, type ObjectShape, type Shape } from '../models/shape/shape.ts';
import type { Difference } from './change.ts';
import { isKeyedByData, typesOf } from './maps.ts';
import type { EndpointMatch, Run, RunName } from './match.ts';
import type { ComparedEntry } from './profile.ts';

/**
 * A field must be null in at least this many samples before that is reported. With fewer, it may just be empty this
 * time.
 */
const ENOUGH_NULLS = 3;
/** If this many records with the same `type` all have a field, the field is required for that type. */
const ENOUGH_OF_VARIANT = 3;
/**
 * An optional field counts as removed if the probability of it being absent from the head run by chance is below this.
 */
const CHANCE = 1e-6;
/** Matches paging links, which are normally absent on the first or last page. */
const PAGE_LINK =
  /^(?:next|prev(?:ious)?)(?:_?(?:page|cursor|link|url|token|offset))*$|^(?:cursor|continuation_?token)$|nextLink$/i;

interface PathChange {
  readonly path: string;
  readonly what: string;
  readonly breaks: boolean;
}

export function childPath(path: string, key: string): string {
  return /^[a-z_]\w{0,99}$/i.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(clip(key, 100))}]`;
}

function valuesOf({ keys, values }: ObjectShape, withKeys: boolean): Shape {
  const merged = emptyShape();
  for (const shape of [values, ...(withKeys ? Object.values(keys) : [])]) if (shape) mergeShape(merged, shape);
  return merged;
}

/** Returns whether `own` has records of a `type` that `other` does not have. */
function hasOtherVariant(own: ObjectShape, other: ObjectShape): boolean {
  const known = other.variants?.map(({ tag }) => tag);
  return Boolean(known && own.variants?.some(({ tag }) => !known.includes(tag)));
}

/** Returns whether the head run should have a key that occurs `count` times in the base run. */
function isExpected(key: string, count: number, base: ObjectShape, head: ObjectShape): boolean {
  const owners = (base.variants ?? []).filter(({ keys }) => keys.includes(key));
  const counterparts = (head.variants ?? []).filter(({ tag }) => owners.some((owner) => owner.tag === tag));
  // Records of another type have other fields. But if the head run has no new fields, `type` may not select a record
  // type at all, and the key is still expected.
  if (owners.length > 0 && head.variants && counterparts.length === 0)
    return count === base.count && Object.keys(head.keys).every((other) => Object.hasOwn(base.keys, other));
  if (count === base.count) return true;
  const total = (variants: typeof owners): number => variants.reduce((sum, variant) => sum + variant.count, 0);
  if (total(owners) === count) return Math.min(count, total(counterparts)) >= ENOUGH_OF_VARIANT;
  let chance = 1;
  for (let nth = 0; nth < count && chance >= CHANCE; nth += 1)
    chance *= (base.count - nth) / (base.count + head.count - nth);
  return count * 2 > base.count && chance < CHANCE;
}

function* objectChanges(base: ObjectShape, head: ObjectShape, path: string): Generator<PathChange> {
  const isMap = Boolean(base.isMap ?? head.isMap) || isKeyedByData(base, head, path);
  yield* pathChanges(valuesOf(base, isMap), valuesOf(head, isMap), `${path}.*`);
  if (isMap) return;
  const [before, after] = [new Map(Object.entries(base.keys)), new Map(Object.entries(head.keys))];
  // In an object that has id keys, a key whose value looks like their values is treated as an id too.
  const isMember = (shape: Shape, { values }: ObjectShape): boolean =>
    values !== undefined && typesOf(shape).every((type) => typesOf(values).includes(type));
  for (const [key, shape] of before) {
    const other = after.get(key);
    if (other) yield* pathChanges(shape, other, childPath(path, key), hasOtherVariant(head, base));
    else if (isExpected(key, shape.count, base, head) && !isMember(shape, head)) {
      // A missing field is harmless if it was always null, because many serializers omit null fields.
      const mayLack = shape.null === shape.count || (PAGE_LINK.test(key) && Math.min(base.count, head.count) === 1);
      yield { path: childPath(path, key), what: 'vanished', breaks: !mayLack };
    }
  }
  for (const [key, shape] of after)
    if (!before.has(key) && isExpected(key, shape.count, head, base) && !isMember(shape, base))
      yield { path: childPath(path, key), what: 'appeared', breaks: false };
}

/**
 * Yields the changes at and under a path. `mayWiden` means that the head run has records of a new `type`, so additional
 * value types are not a change.
 */
function* pathChanges(base: Shape, head: Shape, path = '$', mayWiden = false): Generator<PathChange> {
  const [before, after] = [typesOf(base), typesOf(head)];
  if (before.length === 0 || head.count === 0 || base.unknown || head.unknown) return;
  const isWidened = mayWiden && before.some((type) => after.includes(type));
  if (after.length === 0 && !base.null && Math.min(base.count, head.count) >= ENOUGH_NULLS)
    yield { path, what: `changed from ${before.join(' or ')} to null`, breaks: true };
  if (!isWidened && after.some((type) => !before.includes(type))) {
    // PHP serializes an empty map as an empty list.
    const isEmptyList = (shape: Shape, other: Shape): boolean =>
      shape.array?.items.count === 0 &&
      Boolean(other.object?.values) &&
      Object.keys(other.object?.keys ?? {}).length === 0;
    if (!isEmptyList(base, head) && !isEmptyList(head, base))
      yield { path, what: `changed from ${before.join(' or ')} to ${after.join(' or ')}`, breaks: true };
  }
  if (base.array && head.array) yield* pathChanges(base.array.items, head.array.items, `${path}[*]`);
  if (base.object && head.object) yield* objectChanges(base.object, head.object, path);
}

const withBodies = ({ finished }: Run): ComparedEntry[] =>
  finished.filter(({ sample }) => sample?.format !== undefined);

export function shapeChanges({ base, head, isIncidental }: EndpointMatch): Difference[] {
  if (isIncidental) return [];
  const shown = { base: withBodies(base), head: withBodies(head) };
  const examples = {
    base: shown.base.length > 0 ? shown.base : base.finished,
    head: shown.head.length > 0 ? shown.head : head.finished,
  };
  const formats = (run: RunName): Set<string | undefined> => new Set(shown[run].map(({ sample }) => sample?.format));
  const [before, after] = [formats('base'), formats('head')];
  const [[was], [is]] = [before, after];
  // A server that no longer has a route often returns its home page with status 200.
  if (
    was !== undefined &&
    is !== undefined &&
    !before.has(is) &&
    !after.has(was) &&
    (was === 'JSON' || is === 'text/html')
  ) {
    const detail = `The response was ${inlineCode(was || 'text')}, and is now ${inlineCode(is || 'text')}${/json/.test(is) ? ' that is not an object or array' : ''}.`;
    return [{ kind: 'shape', regression: true, subject: `response $ is ${is}`, path: '$', detail, ...examples }];
  }
  return SIDES.flatMap((side) =>
    Array.from(pathChanges(base.shapes[side], head.shapes[side]), ({ path, what, breaks }): Difference => {
      const short = clip(path, 300);
      return {
        kind: 'shape',
        // A change in the request's shape is no regression by itself. If the server rejects it, the status change is
        // reported.
        regression: breaks && side === 'response',
        subject: `${side} ${short} ${what}`,
        path: short,
        detail: `In the ${side}, ${inlineCode(short, 300)} ${what}.`,
        ...examples,
      };
    }),
  );
}
