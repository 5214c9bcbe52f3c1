import type { Operation } from '@harken/contract';
import type { Arguments } from '@harken/contract/client';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { z } from 'zod';
import { api } from './client.ts';

/** Asks again every so many milliseconds, while the page is in view. */
export function usePolled<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  input: Arguments<Input>,
  refetchInterval: number,
): UseQueryResult<z.output<Output>> {
  return useQuery({
    queryKey: [operation.name, input],
    queryFn: ({ signal }) => api.call(operation, input, { signal }),
    refetchInterval,
    staleTime: 0,
  });
}
