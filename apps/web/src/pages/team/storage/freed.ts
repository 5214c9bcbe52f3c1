import { counted } from '@harken/analyzer/plural';
import type { CleanupCounts } from '@harken/contract';
import { queryClient } from '../../../data/client.ts';
import { formatSize } from '../../../ui/format.ts';

/** Returns text such as "2 captures and 40 requests (3 MiB)", or undefined if nothing is deleted. */
export function describeFreed({
  deletedCaptures = 0,
  deletedRequests,
  deletedBodies,
  freedBytes,
}: Omit<CleanupCounts, 'deletedCaptures'> & Partial<CleanupCounts>): string | undefined {
  const parts = [
    deletedCaptures > 0 && counted(deletedCaptures, 'capture'),
    deletedRequests > 0 && counted(deletedRequests, 'request'),
    deletedBodies > 0 && counted(deletedBodies, 'body', 'bodies'),
  ].filter((part) => part !== false);
  return parts.length > 0 ? `${new Intl.ListFormat('en').format(parts)} (${formatSize(freedBytes)})` : undefined;
}

/** Drops or refetches all cached results, because any of them may contain deleted data. */
export function clearCacheAfterDeletion(): Promise<void> {
  queryClient.removeQueries({ type: 'inactive' });
  return queryClient.invalidateQueries();
}
