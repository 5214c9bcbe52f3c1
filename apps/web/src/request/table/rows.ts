// Loads the table's rows in pages, as they scroll into view.
import { listTableRows, type TableRow } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import { keepPreviousData, queryOptions, type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query';
import { api, queryClient } from '../../data/client.ts';
import type { OutputOf } from '../../data/hooks.ts';
import { useDebounced } from '../../ui/debounced.ts';

const PAGE = 200;
/** Wait this long before fetching a page, so that dragging the scrollbar does not fetch every page that it passes. */
const SETTLE_MS = 50;

export type RowsInput = Omit<Arguments<typeof listTableRows.input>, 'offset' | 'limit'>;
export type RowsPage = OutputOf<typeof listTableRows>;

function pageQuery(input: RowsInput, page: number) {
  const paged = { ...input, offset: page * PAGE, limit: PAGE };
  return queryOptions({
    queryKey: [listTableRows.name, paged],
    queryFn: async ({ signal }): Promise<FirstPage> => ({
      ...(await api.call(listTableRows, paged, { signal })),
      input,
    }),
    gcTime: 60_000,
  });
}

/**
 * The first page and the arguments that produced it. They are kept together because the old page stays visible while a
 * new query loads.
 */
export type FirstPage = RowsPage & { readonly input: RowsInput };

export function useFirstPage(input: RowsInput): UseQueryResult<FirstPage> {
  return useQuery({ ...pageQuery(input, 0), placeholderData: keepPreviousData });
}

const laterPage = (first: FirstPage, page: number) => pageQuery({ ...first.input, asOf: first.asOf }, page);

export async function loadRow(first: FirstPage, offset: number): Promise<TableRow | undefined> {
  const { items } = offset < PAGE ? first : await queryClient.fetchQuery(laterPage(first, Math.floor(offset / PAGE)));
  return items[offset % PAGE];
}

export interface RowsInView {
  readonly at: (offset: number) => TableRow | undefined;
  /** Returns a request's row offset, if the request is in one of the loaded pages. */
  readonly offsetOf: (index: number) => number | undefined;
  readonly failed: UseQueryResult | undefined;
}

/** Loads the visible rows and some on either side, so that the next page is ready before the user scrolls to it. */
export function useRowsInView(first: FirstPage, from: number, to: number): RowsInView {
  const pageOf = (offset: number): number => Math.floor(Math.max(0, Math.min(offset, first.total - 1)) / PAGE);
  const [low, high] = [pageOf(from - PAGE / 4), pageOf(to + PAGE / 4)];
  const enabled = useDebounced(low, SETTLE_MS) === low;
  const numbers = Array.from({ length: high - low + 1 }, (_, at) => low + at).filter((page) => page > 0);
  const results = useQueries({ queries: numbers.map((page) => ({ ...laterPage(first, page), enabled })) });
  const pages = new Map([
    [0, first.items],
    ...numbers.map((page, at) => [page, results[at]?.data?.items ?? []] as const),
  ]);
  return {
    at: (offset) => pages.get(Math.floor(offset / PAGE))?.[offset % PAGE],
    offsetOf(index) {
      for (const [page, items] of pages) {
        const at = items.findIndex((row) => row.index === index);
        if (at >= 0) return page * PAGE + at;
      }
      return undefined;
    },
    failed: results.find(({ isError }) => isError),
  };
}
