// What each view keeps in its URL's query.
import { CAPTURE_SORTS, ENDPOINT_SORTS } from '@harken/contract';
import { z } from 'zod';
import { requestsSearch } from '../../shared/filter/filter-state.ts';
import { TABS } from './request-search.ts';
import { oneOf, position, text } from '../../data/search-values.ts';

export const VIEWS = ['overview', 'requests', 'endpoints', 'performance', 'check'] as const;
export type View = (typeof VIEWS)[number];

export const librarySearch = z.object({ search: text, branch: text, label: text, sort: oneOf(CAPTURE_SORTS) });
export const captureSearch = requestsSearch.extend({
  view: oneOf(VIEWS),
  tab: oneOf(TABS),
  by: oneOf(['host']),
  most: oneOf(ENDPOINT_SORTS),
  /** The request that the critical path ends at. */
  ending: position,
  trace: text,
});
export type CaptureSearch = z.output<typeof captureSearch>;

/** The router's own format is JSON, which would write the filter 404 as %22404%22. */
export function parseSearch(query: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(query));
}

export function stringifySearch(search: Record<string, unknown>): string {
  const pairs = Object.entries(search).flatMap(([name, value]) =>
    typeof value === 'string' && value ? [[name, value]] : [],
  );
  return pairs.length > 0 ? `?${new URLSearchParams(pairs).toString()}` : '';
}
