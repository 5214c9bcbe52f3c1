// Pairs the endpoints of two runs.
import { slugTemplater } from '../endpoints/slugs.ts';
import type { SideName } from '../entry.ts';
import { emptyShape, mergeShape, type Shape } from '../shape/shape.ts';
import { clip } from '../summary/clip.ts';
import { byTime } from './change.ts';
import { type Located, replaceNames } from './names.ts';
import type { Exchange, Group, Profile } from './profile.ts';
import { withValues } from './spellings.ts';

export const RUNS = ['base', 'head'] as const;
export type RunName = (typeof RUNS)[number];

export interface Run {
  /** In time order. */
  readonly all: Exchange[];
  /** Those of them that had an outcome. */
  readonly finished: Exchange[];
  readonly shapes: Record<SideName, Shape>;
  readonly hasDeletedBodies: boolean;
}

export interface Match extends Record<RunName, Run> {
  readonly endpoint: string;
  readonly host: string;
  readonly resourceType: string;
  /** The browser asks for it of its own accord, or not, as its caches have it. */
  readonly isOptional: boolean;
  /** Its fate does not change what the page does. */
  readonly isIncidental: boolean;
}

const BROWSERS_OWN = /\/(?:favicon[^/]*|apple-touch-icon[^/]*|[^/]+\.(?:js|css)\.map|\.well-known\/appspecific\/.*)$/i;

const endpointOf = ({ group, segments }: Located): string =>
  clip([group.method, segments.join('/'), group.operation].filter(Boolean).join(' '), 300);

/** Gives the function that says whether both runs have an endpoint. */
function sharing(all: readonly Located[]): (each: Located) => boolean {
  const [base, head] = [true, false].map(
    (isBase) => new Set(all.filter((each) => each.isBase === isBase).map(endpointOf)),
  );
  return (each) => Boolean((each.isBase ? head : base)?.has(endpointOf(each)));
}

/** A looser name is taken only where it gives a counterpart to an endpoint that had none, so no other is renamed. */
function reconciled(all: Located[], loosen: (copies: Located[]) => Located[]): Located[] {
  const isShared = sharing(all);
  if (all.every(isShared)) return all;
  const loose = loosen(all.map((each) => ({ ...each, segments: [...each.segments] })));
  const isNowShared = sharing(loose);
  const helpful = new Set(loose.filter((each, at) => isNowShared(each) && !isShared(all[at] ?? each)).map(endpointOf));
  return loose.map((each, at) => (helpful.has(endpointOf(each)) ? each : (all[at] ?? each)));
}

function withNames(all: Located[]): Located[] {
  replaceNames(all);
  return all;
}

function runOf(groups: readonly Group[]): Run {
  const shapes = { request: emptyShape(), response: emptyShape() };
  for (const group of groups) {
    mergeShape(shapes.request, group.shapes.request);
    mergeShape(shapes.response, group.shapes.response);
  }
  const all = groups.flatMap(({ exchanges }) => exchanges).sort(byTime);
  return {
    all,
    finished: all.filter(({ isUnfinished }) => !isUnfinished),
    shapes,
    hasDeletedBodies: groups.some((group) => group.hasDeletedBodies),
  };
}

export function matchEndpoints(profiles: Record<RunName, Profile>, hostOf: (authority: string) => string): Match[] {
  const groups = { base: [...profiles.base.groups.values()], head: [...profiles.head.groups.values()] };
  const written = (group: Group): string => hostOf(group.authority) + group.template;
  const withSlugs = slugTemplater([...groups.base, ...groups.head].map(written));
  // Where one run no longer knows its operations, both are compared by address alone.
  const addressOf = (group: Group): string => `${group.method} ${written(group)}`;
  const unnamed = new Set([...groups.base, ...groups.head].filter((group) => group.isOperationLost).map(addressOf));
  const comparable = (group: Group): Group =>
    unnamed.has(addressOf(group)) ? { ...group, operation: undefined } : group;
  const located = RUNS.flatMap((run) =>
    groups[run]
      .map(comparable)
      .map((group) => ({ group, isBase: run === 'base', segments: withSlugs(written(group)).split('/') })),
  );
  const steps = [withValues, withNames, (all: Located[]): Located[] => withNames(withValues(all))];

  const merged = new Map<string, Record<RunName, Group[]> & { first: Group }>();
  for (const each of steps.reduce(reconciled, located)) {
    const [{ group, isBase }, endpoint] = [each, endpointOf(each)];
    const both = merged.get(endpoint) ?? { base: [], head: [], first: group };
    merged.set(endpoint, both);
    both[isBase ? 'base' : 'head'].push(group);
  }
  return Array.from(merged, ([endpoint, { base, head, first }]) => ({
    endpoint,
    host: hostOf(first.authority),
    resourceType: first.resourceType,
    isOptional: first.method === 'OPTIONS' || BROWSERS_OWN.test(first.template),
    isIncidental: BROWSERS_OWN.test(first.template) || [...base, ...head].every(({ isTracking }) => isTracking),
    base: runOf(base),
    head: runOf(head),
  }));
}
