// The state of the filter box, the quick-filter chips and the timeline selection. They are combined into one filter for
// the service.
import { allFilters } from '@harken/analyzer/syntax';
import { TABLE_SORTS } from '@harken/contract';
import { z } from 'zod';
import { oneOf, text } from '../../data/search-values.ts';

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
  /** The comma-separated ids of the selected type chips. */
  type: text,
  only: oneOf(['failed']),
  from: time,
  to: time,
  noise: oneOf(['shown']),
  sort: oneOf(TABLE_SORTS),
});
export type FilterState = z.output<typeof requestsSearch>;

/** Apply this as a change to clear every filter. */
export const NO_FILTERS: FilterState = {
  filter: undefined,
  type: undefined,
  only: undefined,
  from: undefined,
  to: undefined,
};

/** A filter may have 4,000 characters. This leaves room for the terms that the chips and the timeline add. */
const MAX_LIST_LENGTH = 3600;

/** Formats indexes as a compact list, such as `3,7..12`. */
function indexList(indexes: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const index of indexes.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && index <= run[1] + 1) run[1] = index;
    else runs.push([index, index]);
  }
  return runs.map(([first, last]) => (last - first > 1 ? `${first}..${last}` : [...new Set([first, last])])).join(',');
}

/** Returns as many of the first indexes as fit in one filter. */
export function indexesThatFitInFilter(indexes: readonly number[]): readonly number[] {
  let fitting = indexes;
  while (indexList(fitting).length > MAX_LIST_LENGTH) fitting = fitting.slice(0, Math.floor(fitting.length * 0.95));
  return fitting;
}

/** Returns the URL parameters that show only these requests in the table. */
export function onlyRequests(indexes: readonly number[]): FilterState & { view: 'requests' } {
  return { ...NO_FILTERS, view: 'requests', filter: `index:${indexList(indexes)}` };
}

export function chosenTypes({ type = '' }: FilterState): typeof TYPE_CHIPS {
  return TYPE_CHIPS.filter(({ id }) => type.split(',').includes(id));
}

export function filterOf(filters: FilterState): string | undefined {
  const { filter, only, from, to } = filters;
  const types = chosenTypes(filters).map((chip) => chip.filter);
  return (
    allFilters(filter, types.join(' OR '), only && 'is:failed', from && `after:${from}`, to && `before:${to}`) ||
    undefined
  );
}

/** Converts the filter state to the arguments of an operation that lists requests. */
export function selectionOf(filters: FilterState): { filter?: string; includeNoise?: true } {
  return { filter: filterOf(filters), includeNoise: filters.noise && true };
}
