import { getBody } from '@harken/contract';
import { type InfiniteData, type UseInfiniteQueryResult, useInfiniteQuery } from '@tanstack/react-query';
import type { z } from 'zod';
import { api } from '../../../data/client.ts';
import type { OutputOf } from '../../../data/hooks.ts';
import { useOpenEntry } from '../../location/open-entry.ts';

export type BodyPages = UseInfiniteQueryResult<InfiniteData<OutputOf<typeof getBody>>>;

/** Reads a body of the open request through `get_body`, one page at a time. */
export function useBodyPages(reading: Omit<z.input<typeof getBody.input>, 'index'>, isWanted: boolean): BodyPages {
  const input = { ...useOpenEntry().target, ...reading };
  return useInfiniteQuery({
    queryKey: [getBody.name, input],
    queryFn: ({ pageParam, signal }) => api.call(getBody, { ...input, offset: pageParam }, { signal }),
    initialPageParam: 0,
    getNextPageParam: ({ nextOffset }) => nextOffset,
    staleTime: Number.POSITIVE_INFINITY,
    enabled: isWanted,
  });
}
