import { getMe, type Operation } from '@harken/contract';
import { type Client, createClient } from '@harken/contract/client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus } from '../ui/errors.ts';

export const api: Client = createClient({ baseUrl: document.baseURI });

/** Holds the signed-in person, or null for nobody. */
export const ME_KEY = [getMe.name];

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: detectSignOut }),
  mutationCache: new MutationCache({ onError: detectSignOut }),
  defaultOptions: {
    // Harken is often on this very machine, where it answers although the browser is offline.
    queries: { networkMode: 'always', staleTime: 10_000, retry: (count, error) => count < 1 && hasStatus(error, 0) },
    // A mutation's record holds its arguments, which may be a password.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/** Any call may be the one that finds the session ended. The sign-in form then takes the page's place. */
export function detectSignOut(error: unknown): void {
  if (hasStatus(error, 401) && error.code === 'unauthenticated') queryClient.setQueryData(ME_KEY, null);
}

/** Reads again whatever these operations answered. */
export async function refresh(...operations: Operation[]): Promise<void> {
  await Promise.all(operations.map(({ name }) => queryClient.invalidateQueries({ queryKey: [name] })));
}
