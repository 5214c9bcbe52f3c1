// Pairs each endpoint of one run with the same endpoint in the other run.
import { slugTemplater } from '../endpoints/slugs.ts';
import type { SideName } from '../http/entry.ts';
import { emptyShape, mergeShape, type Shape } from '../models/shape/shape.ts';
import { clip } from '../base/clip.ts';
import { byTime } from './change.ts';
import { type Located, replaceNames } from './names.ts';
import type { Exchange, Group, Profile } from './profile.ts';
import { withValues } from './word-like-ids.ts';

export const RUNS = ['base', 'head'] as const;
export type RunName = (typeof RUNS)[number];

export interface Run {
  /** All entries of the endpoint, in time order. */
  readonly all: Exchange[];
  /** The entries that were not cancelled or left open. */
  readonly finished: Exchange[];
  readonly shapes: Record<SideName, Shape>;
  readonly hasDeletedBodies: boolean;
}

export interface Match extends Record<RunName, Run> {
  readonly endpoint: string;
  readonly host: string;
  readonly resourceType: string;
  /** True if the browser requests it by itself, depending on its caches, such as a preflight or a favicon. */
  readonly isOptional: boolean;
  /** True if its outcome does not affect the page, such as analytics or a favicon. */
  readonly isIncidental: boolean;
}

const BROWSERS_OWN = /\/(?:favicon[^/]*|apple-touch-icon[^/]*|[^/]+\.(?:js|css)\.map|\.well-known\/appspecific\/.*)$/i;

const endpointOf = ({ group, segments }: Located): string =>
  clip([group.method, segments.join('/'), group.operation].filter(Boolean).join(' '), 300);

/** Returns a function that checks whether both runs have an endpoint. */
function sharing(all: readonly Located[]): (each: Located) => boolean {
  const [base, head] = [true, false].map(
    (isBase) => new Set(all.filter((each) => each.isBase === isBase).map(endpointOf)),
  );
  return (each) => Boolean((each.isBase ? head : base)?.has(endpointOf(each)));
}

/**
 * Applies a more general naming to the endpoints, but only where that pairs an endpoint that had no counterpart. All
 * others keep their names.
 */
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
  // If one run lost its operation names when its bodies were deleted, compare both runs by address only.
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
