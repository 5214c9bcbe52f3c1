import { diagnoseCapture, type Finding } from '@harken/contract';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../data/client.ts';

/** Maps the index of each request that is evidence for a finding to the highest-ranked such finding. */
export type FindingsByIndex = ReadonlyMap<number, Finding>;

function findingsByIndex({ items }: { items: Finding[] }): FindingsByIndex {
  return new Map(items.toReversed().flatMap((finding) => finding.entries.map((index) => [index, finding] as const)));
}

export function useFindingsByIndex(
  target: { project: string; capture: string; filter?: string },
  enabled: boolean,
): FindingsByIndex | undefined {
  const input = { ...target, limit: 100 };
  return useQuery({
    queryKey: [diagnoseCapture.name, input],
    queryFn: ({ signal }) => api.call(diagnoseCapture, input, { signal }),
    select: findingsByIndex,
    enabled,
  }).data;
}
