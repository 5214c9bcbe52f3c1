// The JSON paths that vanished, changed type or appeared.
import { code } from '../diagnosis/words.ts';
import { SIDES } from '../entry.ts';
import { emptyShape, mergeShape, type ObjectShape, type Shape } from '../shape/shape.ts';
import { clip } from '../summary/clip.ts';
import type { Difference } from './change.ts';
import { isKeyedByData, typesOf } from './maps.ts';
import type { Match, Run, RunName } from './match.ts';
import type { Exchange } from './profile.ts';

/** A value that is null in fewer samples than this may just be empty this time. */
const ENOUGH_NULLS = 3;
/** A field that this many records of one `type` all had belongs to that type. */
const ENOUGH_OF_VARIANT = 3;
/** An optional field has vanished if chance would leave it out of the head less often than this. */
const CHANCE = 1e-6;
/** A first or last page has none. */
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

/** Whether `own` has records of a `type` that `other` has none of. */
function hasOtherVariant(own: ObjectShape, other: ObjectShape): boolean {
  const known = other.variants?.map(({ tag }) => tag);
  return Boolean(known && own.variants?.some(({ tag }) => !known.includes(tag)));
}

/** Whether the head should have had a key that the base has `count` times. */
function isExpected(key: string, count: number, base: ObjectShape, head: ObjectShape): boolean {
  const owners = (base.variants ?? []).filter(({ keys }) => keys.includes(key));
  const counterparts = (head.variants ?? []).filter(({ tag }) => owners.some((owner) => owner.tag === tag));
  // Records of another type have other fields. Where none came in its place, `type` may be a field like any other.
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
  // Beside keys that are ids, one whose value is like theirs is an id too.
  const isMember = (shape: Shape, { values }: ObjectShape): boolean =>
    values !== undefined && typesOf(shape).every((type) => typesOf(values).includes(type));
  for (const [key, shape] of before) {
    const other = after.get(key);
    if (other) yield* pathChanges(shape, other, childPath(path, key), hasOtherVariant(head, base));
    else if (isExpected(key, shape.count, base, head) && !isMember(shape, head)) {
      // A writer may leave a field out for being null.
      const mayLack = shape.null === shape.count || (PAGE_LINK.test(key) && Math.min(base.count, head.count) === 1);
      yield { path: childPath(path, key), what: 'vanished', breaks: !mayLack };
    }
  }
  for (const [key, shape] of after)
    if (!before.has(key) && isExpected(key, shape.count, head, base) && !isMember(shape, base))
      yield { path: childPath(path, key), what: 'appeared', breaks: false };
}

/** With `mayWiden`, the head has records of a new `type`, whose values may be of other types than the rest. */
function* pathChanges(base: Shape, head: Shape, path = '$', mayWiden = false): Generator<PathChange> {
  const [before, after] = [typesOf(base), typesOf(head)];
  if (before.length === 0 || head.count === 0 || base.unknown || head.unknown) return;
  const isWidened = mayWiden && before.some((type) => after.includes(type));
  if (after.length === 0 && !base.null && Math.min(base.count, head.count) >= ENOUGH_NULLS)
    yield { path, what: `changed from ${before.join(' or ')} to null`, breaks: true };
  if (!isWidened && after.some((type) => !before.includes(type))) {
    // PHP writes an empty map as an empty list.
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

const withBodies = ({ finished }: Run): Exchange[] => finished.filter(({ sample }) => sample?.format !== undefined);

export function shapeChanges({ base, head, isIncidental }: Match): Difference[] {
  if (isIncidental) return [];
  const shown = { base: withBodies(base), head: withBodies(head) };
  const examples = {
    base: shown.base.length > 0 ? shown.base : base.finished,
    head: shown.head.length > 0 ? shown.head : head.finished,
  };
  const formats = (run: RunName): Set<string | undefined> => new Set(shown[run].map(({ sample }) => sample?.format));
  const [before, after] = [formats('base'), formats('head')];
  const [[was], [is]] = [before, after];
  // A server that has lost a route often answers with its home page, and 200.
  if (
    was !== undefined &&
    is !== undefined &&
    !before.has(is) &&
    !after.has(was) &&
    (was === 'JSON' || is === 'text/html')
  ) {
    const detail = `The response was ${code(was || 'text')}, and is now ${code(is || 'text')}${/json/.test(is) ? ' that is no object or array' : ''}.`;
    return [{ kind: 'shape', regression: true, subject: `response $ is ${is}`, path: '$', detail, ...examples }];
  }
  return SIDES.flatMap((side) =>
    Array.from(pathChanges(base.shapes[side], head.shapes[side]), ({ path, what, breaks }): Difference => {
      const short = clip(path, 300);
      return {
        kind: 'shape',
        // What a client sends is its own affair, until the server refuses it.
        regression: breaks && side === 'response',
        subject: `${side} ${short} ${what}`,
        path: short,
        detail: `In the ${side}, ${code(short, 300)} ${what}.`,
        ...examples,
      };
    }),
  );
}
