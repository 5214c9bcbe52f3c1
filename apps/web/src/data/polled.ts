import type { Operation } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { z } from 'zod';
import { api } from './client.ts';

/**
 * Calls an operation repeatedly while the page is visible. `every` is the interval in milliseconds, or a function of
 * the last result that returns the interval, or false to stop.
 */
export function usePolled<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  input: Arguments<Input>,
  every: number | ((last: z.output<Output>) => number | false),
): UseQueryResult<z.output<Output>> {
  return useQuery({
    queryKey: [operation.name, input],
    queryFn: ({ signal }) => api.call(operation, input, { signal }),
    refetchInterval: ({ state: { data } }) => (typeof every === 'number' ? every : data !== undefined && every(data)),
    staleTime: 0,
  });
}
