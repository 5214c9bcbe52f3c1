import { getMe, type Operation } from '@harken/contract';
import { CallError, type Client, createClient } from '@harken/contract/client';
import { MutationCache, QueryCache, QueryClient } from '@tanstack/react-query';
import { hasStatus } from '../ui/errors.ts';

export const api: Client = createClient({ baseUrl: document.baseURI });

/** The query key of the signed-in user. Its value is null when nobody is signed in. */
export const ME_KEY = [getMe.name];

export const queryClient: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: detectLostAccess }),
  mutationCache: new MutationCache({ onError: detectLostAccess }),
  defaultOptions: {
    // Harken often runs on the same machine, where it is reachable even when the browser reports being offline.
    queries: {
      networkMode: 'always',
      staleTime: 10_000,
      retry: (count, error) => (count < 1 && hasStatus(error, 0)) || (count < 3 && hasStatus(error, 429)),
      retryDelay: (_count, error) => 1000 * (hasStatus(error, 429) ? (error.retryAfter ?? 1) : 1),
    },
    // Do not cache finished mutations, because their arguments may include a password.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

/** Clears the signed-in user if an error says that the session has ended. The sign-in form then replaces the page. */
export function detectSignOut(error: unknown): void {
  if (hasStatus(error, 401) && error.code === 'unauthenticated') queryClient.setQueryData(ME_KEY, null);
}

/**
 * Also refetches the signed-in user if an error says that their projects or roles have changed. The page then shows
 * what they may see now, instead of cached data.
 */
function detectLostAccess(error: unknown): void {
  detectSignOut(error);
  if (error instanceof CallError && ['project_not_found', 'role_required'].includes(error.code))
    void queryClient.invalidateQueries({ queryKey: ME_KEY }, { cancelRefetch: false });
}

/** Refetches all cached results of these operations. */
export async function refresh(...operations: Operation[]): Promise<void> {
  await Promise.all(operations.map(({ name }) => queryClient.invalidateQueries({ queryKey: [name] })));
}
