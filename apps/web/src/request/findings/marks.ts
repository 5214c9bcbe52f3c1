import { diagnoseCapture, type Finding } from '@harken/contract';
import { useQuery } from '@tanstack/react-query';
import { api } from '../../data/client.ts';

/** For each request that a finding rests on, the weightiest such finding. */
export type Marks = ReadonlyMap<number, Finding>;

function marksOf({ items }: { items: Finding[] }): Marks {
  return new Map(items.toReversed().flatMap((finding) => finding.entries.map((index) => [index, finding] as const)));
}

export function useMarks(target: { project: string; capture: string }, enabled: boolean): Marks | undefined {
  const input = { ...target, limit: 100 };
  return useQuery({
    queryKey: [diagnoseCapture.name, input],
    queryFn: ({ signal }) => api.call(diagnoseCapture, input, { signal }),
    select: marksOf,
    enabled,
  }).data;
}
