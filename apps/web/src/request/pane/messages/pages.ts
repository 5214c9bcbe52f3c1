import { listMessages } from '@harken/contract';
import { useQueries } from '@tanstack/react-query';
import { api } from '../../../data/client.ts';
import type { OutputOf } from '../../../data/hooks.ts';
import { useOpenEntry } from '../../location/open-entry.ts';

export type Message = OutputOf<typeof listMessages>['items'][number];

export const PAGE = 100;
/** This is more than a row can display, and small enough that a full page always fits in the response size limit. */
const PREVIEW_LENGTH = 200;

export interface Messages {
  readonly total: number | undefined;
  readonly at: (row: number) => Message | undefined;
  readonly error: Error | null;
  readonly retry: () => unknown;
}

/** Loads only the visible pages, so that jumping to any message of a long list takes one request. */
export function useMessages(match: string | undefined, inView: readonly number[]): Messages {
  const { target, detail } = useOpenEntry();
  // Always keep the first page, because it has the total.
  const pages = [...new Set([0, ...inView])];
  const queries = useQueries({
    queries: pages.map((page) => {
      const input = { ...target, match, skip: page * PAGE, limit: PAGE, length: PREVIEW_LENGTH };
      return {
        queryKey: [listMessages.name, input],
        queryFn: ({ signal }: { signal: AbortSignal }) => api.call(listMessages, input, { signal }),
      };
    }),
  });
  const failed = queries.find(({ error }) => error);
  return {
    total: match ? queries[0]?.data?.total : detail.messageCount,
    at: (row) => queries[pages.indexOf(Math.floor(row / PAGE))]?.data?.items[row % PAGE],
    error: failed?.error ?? null,
    retry: () => failed?.refetch(),
  };
}
