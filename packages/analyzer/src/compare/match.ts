// Pairs each endpoint of one run with the same endpoint in the other run.

import { clip } from '../base/clip.ts';
import { slugTemplater } from '../endpoints/slugs.ts';
import type { SideName } from '../http/entry.ts';
import { emptyShape, mergeShape, type Shape } from '../models/shape/shape.ts';
import { byTime } from './change.ts';
import { type GroupAddress, replaceNames } from './names.ts';
import type { ComparedEntry, Group, Profile } from './profile.ts';
import { withWordLikeIds } from './word-like-ids.ts';

export const RUNS = ['base', 'head'] as const;
export type RunName = (typeof RUNS)[number];

/** The entries and body shapes that one run has for an endpoint. */
export interface Run {
  /** All entries of the endpoint, in time order. */
  readonly all: ComparedEntry[];
  /** The entries that were not cancelled or left open. */
  readonly finished: ComparedEntry[];
  readonly shapes: Record<SideName, Shape>;
  readonly hasDeletedBodies: boolean;
}

/** One endpoint with its entries from both runs. Either run may have none. */
export interface EndpointMatch extends Record<RunName, Run> {
  readonly endpoint: string;
  readonly host: string;
  readonly resourceType: string;
  /** True if the browser requests it by itself, depending on its caches, such as a preflight or a favicon. */
  readonly isOptional: boolean;
  /** True if its outcome does not affect the page, such as analytics or a favicon. */
  readonly isIncidental: boolean;
}

const BROWSERS_OWN = /\/(?:favicon[^/]*|apple-touch-icon[^/]*|[^/]+\.(?:js|css)\.map|\.well-known\/appspecific\/.*)$/i;

const endpointOf = ({ group, segments }: GroupAddress): string =>
  clip([group.method, segments.join('/'), group.operation].filter(Boolean).join(' '), 300);

/** Returns a function that checks whether both runs have an endpoint. */
function sharedEndpointTest(all: readonly GroupAddress[]): (each: GroupAddress) => boolean {
  const [base, head] = [true, false].map(
    (isBase) => new Set(all.filter((each) => each.isBase === isBase).map(endpointOf)),
  );
  return (each) => Boolean((each.isBase ? head : base)?.has(endpointOf(each)));
}

/**
 * Applies a more general naming to the endpoints, but only where that pairs an endpoint that had no counterpart. All
 * others keep their names.
 */
function generalisedWherePaired(
  all: GroupAddress[],
  loosen: (copies: GroupAddress[]) => GroupAddress[],
): GroupAddress[] {
  const isShared = sharedEndpointTest(all);
  if (all.every(isShared)) return all;
  const loose = loosen(all.map((each) => ({ ...each, segments: [...each.segments] })));
  const isNowShared = sharedEndpointTest(loose);
  const helpful = new Set(loose.filter((each, at) => isNowShared(each) && !isShared(all[at] ?? each)).map(endpointOf));
  return loose.map((each, at) => (helpful.has(endpointOf(each)) ? each : (all[at] ?? each)));
}

function withNames(all: GroupAddress[]): GroupAddress[] {
  replaceNames(all);
  return all;
}

function runOf(groups: readonly Group[]): Run {
  const shapes = { request: emptyShape(), response: emptyShape() };
  for (const group of groups) {
    mergeShape(shapes.request, group.shapes.request);
    mergeShape(shapes.response, group.shapes.response);
  }
  const all = groups.flatMap(({ entries }) => entries).sort(byTime);
  return {
    all,
    finished: all.filter(({ isUnfinished }) => !isUnfinished),
    shapes,
    hasDeletedBodies: groups.some((group) => group.hasDeletedBodies),
  };
}

export function matchEndpoints(
  profiles: Record<RunName, Profile>,
  hostOf: (authority: string) => string,
): EndpointMatch[] {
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
  const steps = [withWordLikeIds, withNames, (all: GroupAddress[]): GroupAddress[] => withNames(withWordLikeIds(all))];

  const merged = new Map<string, Record<RunName, Group[]> & { first: Group }>();
  for (const each of steps.reduce(generalisedWherePaired, located)) {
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
