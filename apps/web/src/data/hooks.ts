import type { Operation } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import {
  type UseMutationResult,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
} from '@tanstack/react-query';
import type { z } from 'zod';
import { isConflict } from '../ui/errors.ts';
import type { Pages } from '../ui/states.tsx';
import { api, queryClient } from './client.ts';

export type OutputOf<Declared extends Operation> = z.output<Declared['output']>;
/** Calls an operation as a cached query. The query key is the operation's name and its arguments. */
export function useOperation<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  input: Arguments<Input>,
): UseQueryResult<z.output<Output>> {
  return useQuery({
    queryKey: [operation.name, input],
    queryFn: ({ signal }) => api.call(operation, input, { signal }),
  });
}

/**
 * Loads a list page by page with a cursor. Responses have a size limit, so a page may have fewer items than requested.
 */
export function usePages<
  Input extends z.ZodObject,
  Output extends z.ZodObject & z.ZodType<{ nextCursor: string | null }>,
>(
  operation: Operation<Input, Output>,
  input: Arguments<Input>,
  { keepPrevious = false, every }: { keepPrevious?: boolean; every?: number } = {},
): Pages<z.output<Output>> {
  return useInfiniteQuery({
    queryKey: [operation.name, input, 'pages'],
    queryFn: ({ signal, pageParam }) => api.call(operation, { ...input, cursor: pageParam || undefined }, { signal }),
    initialPageParam: '',
    refetchInterval: every,
    placeholderData: (previous) => (keepPrevious ? previous : undefined),
    getNextPageParam: (page) => page.nextCursor,
  });
}

/**
 * Wraps an operation as a mutation. It stays pending until `then` has finished, so that a form cannot be submitted
 * again while it shows stale data.
 */
export function useAction<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  then?: (output: z.output<Output>) => unknown,
): UseMutationResult<z.output<Output>, Error, Arguments<Input>> {
  return useMutation({
    mutationFn: (input: Arguments<Input>) => api.call(operation, input),
    onSuccess: (output) => then?.(output),
    // After a conflict, refetch everything so that the page shows what the other person saved.
    onError: (error) => isConflict(error) && queryClient.invalidateQueries(),
  });
}
