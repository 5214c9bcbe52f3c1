// The JSON paths that vanished, changed type or appeared.
import { code } from '../diagnosis/words.ts';
import { SIDES } from '../entry.ts';
import { emptyShape, mergeShape, type ObjectShape, type Shape } from '../shape/shape.ts';
import { clip } from '../summary/clip.ts';
import type { Difference } from './change.ts';
import type { Match, Run, RunName } from './match.ts';
import type { Exchange } from './profile.ts';

/** A value that is null in fewer samples than this may just be empty this time. */
const ENOUGH_NULLS = 3;

interface PathChange {
  readonly path: string;
  readonly what: string;
  readonly breaks: boolean;
}

export function childPath(path: string, key: string): string {
  return /^[a-z_]\w{0,99}$/i.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(clip(key, 100))}]`;
}

/** Without null. */
function typesOf(shape: Shape): string[] {
  const present = {
    object: shape.object,
    array: shape.array,
    string: shape.string,
    number: shape.integer ?? shape.number,
    boolean: shape.boolean,
  };
  return Object.entries(present).flatMap(([type, seen]) => (seen ? [type] : []));
}

/**
 * Whether the keys are data, as names, dates and currencies are, and not fields. Keys that are plainly ids never get
 * here. The values must be alike, and either the keys look like no field's name or the values are records.
 */
function isKeyedByData(base: ObjectShape, head: ObjectShape): boolean {
  const entries = [...Object.entries(base.keys), ...Object.entries(head.keys)];
  const likeness = ([, shape]: [string, Shape]): string =>
    JSON.stringify([typesOf(shape), Object.keys(shape.object?.keys ?? {}).sort()[0]]);
  if (new Set(entries.map(likeness)).size !== 1) return false;
  const areRecords = entries.every(([, shape]) => shape.object);
  if (entries.every(([key]) => /^\d|[\s./:]|[-_]\d+$|^[A-Z][A-Z\d-]+$/.test(key) || (areRecords && /[\d-]/.test(key))))
    return true;
  const plain = (object: ObjectShape): string[] =>
    Object.keys(object.keys).map((key) => key.replace(/[-_]/g, '').toLowerCase());
  const [before, after] = [plain(base), plain(head)];
  const [gone, come] = [before.filter((key) => !after.includes(key)), after.filter((key) => !before.includes(key))];
  return areRecords && gone.length + come.length >= 3;
}

function valuesOf({ keys, values }: ObjectShape, withKeys: boolean): Shape {
  const merged = emptyShape();
  for (const shape of [values, ...(withKeys ? Object.values(keys) : [])]) if (shape) mergeShape(merged, shape);
  return merged;
}

function* objectChanges(base: ObjectShape, head: ObjectShape, path: string): Generator<PathChange> {
  const isMap = Boolean(base.isMap ?? head.isMap) || isKeyedByData(base, head);
  yield* pathChanges(valuesOf(base, isMap), valuesOf(head, isMap), `${path}.*`);
  if (isMap) return;
  const [before, after] = [new Map(Object.entries(base.keys)), new Map(Object.entries(head.keys))];
  for (const [key, shape] of before) {
    const other = after.get(key);
    if (other) yield* pathChanges(shape, other, childPath(path, key));
    // A field that some samples lacked is optional, and so is one that a writer may leave out for being null.
    else if (shape.count === base.count && !head.values)
      yield { path: childPath(path, key), what: 'vanished', breaks: shape.null !== shape.count };
  }
  for (const [key, shape] of after)
    if (!before.has(key) && shape.count === head.count && !base.values)
      yield { path: childPath(path, key), what: 'appeared', breaks: false };
}

export function* pathChanges(base: Shape, head: Shape, path = '$'): Generator<PathChange> {
  const [before, after] = [typesOf(base), typesOf(head)];
  if (before.length === 0 || head.count === 0 || base.unknown || head.unknown) return;
  if (after.length === 0 && !base.null && Math.min(base.count, head.count) >= ENOUGH_NULLS)
    yield { path, what: `changed from ${before.join(' or ')} to null`, breaks: true };
  if (after.some((type) => !before.includes(type))) {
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
