// What narrows a list of requests: the filter box, the chips and the timeline. Together they make one filter.
import { allFilters } from '@harken/analyzer/syntax';
import { TABLE_SORTS } from '@harken/contract';
import { z } from 'zod';
import { oneOf, text } from '../search-values.ts';

const NAMED_TYPES = {
  api: { label: 'Fetch/XHR', types: ['fetch', 'xhr', 'preflight', 'eventsource'] },
  doc: { label: 'Doc', types: ['document'] },
  css: { label: 'CSS', types: ['stylesheet'] },
  js: { label: 'JS', types: ['script', 'wasm'] },
  font: { label: 'Font', types: ['font'] },
  img: { label: 'Img', types: ['image'] },
  media: { label: 'Media', types: ['media'] },
  socket: { label: 'Socket', types: ['websocket'] },
};

const anyType = (types: string[]): string =>
  types.length === 1 ? `resource-type:${types[0]}` : `resource-type:/^(${types.join('|')})$/`;

export const TYPE_CHIPS: readonly { id: string; label: string; filter: string }[] = [
  ...Object.entries(NAMED_TYPES).map(([id, { label, types }]) => ({ id, label, filter: anyType(types) })),
  { id: 'other', label: 'Other', filter: `-${anyType(Object.values(NAMED_TYPES).flatMap(({ types }) => types))}` },
];

const time = z.iso.datetime().optional().catch(undefined);

export const requestsSearch = z.object({
  filter: text,
  /** Ids of chips, with commas. */
  type: text,
  only: oneOf(['failed']),
  from: time,
  to: time,
  noise: oneOf(['shown']),
  sort: oneOf(TABLE_SORTS),
});
export type Narrowing = z.output<typeof requestsSearch>;

/** Sets every part that hides rows back. */
export const UNNARROWED: Narrowing = {
  filter: undefined,
  type: undefined,
  only: undefined,
  from: undefined,
  to: undefined,
};

/** The view of just these requests. */
export function onlyRequests(indexes: readonly number[]): Narrowing & { view: 'requests' } {
  return { ...UNNARROWED, view: 'requests', filter: `index:${indexes.toSorted((a, b) => a - b).join(',')}` };
}

export function chosenTypes({ type = '' }: Narrowing): typeof TYPE_CHIPS {
  return TYPE_CHIPS.filter(({ id }) => type.split(',').includes(id));
}

export function filterOf(narrowing: Narrowing): string | undefined {
  const { filter, only, from, to } = narrowing;
  const types = chosenTypes(narrowing).map((chip) => chip.filter);
  return (
    allFilters(filter, types.join(' OR '), only && 'is:failed', from && `after:${from}`, to && `before:${to}`) ||
    undefined
  );
}

/** The arguments of an operation that lists requests. */
export function selectionOf(narrowing: Narrowing): { filter?: string; includeNoise?: true } {
  return { filter: filterOf(narrowing), includeNoise: narrowing.noise && true };
}
