// Pairs the endpoints of two runs.
import { placeOf, slugTemplater } from '../endpoints/slugs.ts';
import type { SideName } from '../entry.ts';
import { emptyShape, mergeShape, type Shape } from '../shape/shape.ts';
import { clip } from '../summary/clip.ts';
import type { Exchange, Group, Profile } from './profile.ts';

export const RUNS = ['base', 'head'] as const;
export type RunName = (typeof RUNS)[number];

export interface Run {
  /** In time order. */
  readonly all: Exchange[];
  /** Those of them that had an outcome. */
  readonly finished: Exchange[];
  readonly shapes: Record<SideName, Shape>;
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

export function byTime(a: Exchange, b: Exchange): number {
  return (a.startedAt ?? Number.MAX_SAFE_INTEGER) - (b.startedAt ?? Number.MAX_SAFE_INTEGER) || a.index - b.index;
}

/** `/users/ada` in one run and `/users/grace` in the other are one endpoint, though neither run alone could show it. */
function exchangedNames(addresses: Record<RunName, string[]>): (address: string) => string {
  const places = new Map<string, Map<string, Set<RunName>>>();
  const placesIn = (segments: string[]): (string | undefined)[] =>
    segments.map((segment, at) => placeOf(segment === '{id}' ? segments.with(at, 'id') : segments, at));
  for (const run of RUNS)
    for (const segments of addresses[run].map((address) => address.split('/')))
      for (const [at, place] of placesIn(segments).entries()) {
        if (place === undefined) continue;
        const [words, word] = [places.get(place) ?? new Map<string, Set<RunName>>(), segments[at] ?? ''];
        places.set(place, words.set(word, (words.get(word) ?? new Set<RunName>()).add(run)));
      }
  const exchanging = new Set(
    [...places]
      .filter(([, words]) => RUNS.every((run) => [...words.values()].some((runs) => runs.size === 1 && runs.has(run))))
      .map(([place]) => place),
  );
  return (address) => {
    const segments = address.split('/');
    return placesIn(segments)
      .map((place = '', at) =>
        exchanging.has(place) && places.get(place)?.get(segments[at] ?? '')?.size === 1 ? '{id}' : segments[at],
      )
      .join('/');
  };
}

function runOf(groups: readonly Group[]): Run {
  const shapes = { request: emptyShape(), response: emptyShape() };
  for (const group of groups) {
    mergeShape(shapes.request, group.shapes.request);
    mergeShape(shapes.response, group.shapes.response);
  }
  const all = groups.flatMap(({ exchanges }) => exchanges).sort(byTime);
  return { all, finished: all.filter(({ isUnfinished }) => !isUnfinished), shapes };
}

export function matchEndpoints(profiles: Record<RunName, Profile>, hostOf: (authority: string) => string): Match[] {
  const groups = { base: [...profiles.base.groups.values()], head: [...profiles.head.groups.values()] };
  const written = (group: Group): string => hostOf(group.authority) + group.template;
  const withSlugs = slugTemplater([...groups.base, ...groups.head].map(written));
  const templated = (group: Group): string => withSlugs(written(group));
  const withNames = exchangedNames({ base: groups.base.map(templated), head: groups.head.map(templated) });

  const merged = new Map<string, Record<RunName, Group[]> & { first: Group }>();
  for (const run of RUNS)
    for (const group of groups[run]) {
      const endpoint = clip(
        [group.method, withNames(templated(group)), group.operation].filter(Boolean).join(' '),
        300,
      );
      const both = merged.get(endpoint) ?? { base: [], head: [], first: group };
      merged.set(endpoint, both);
      both[run].push(group);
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
