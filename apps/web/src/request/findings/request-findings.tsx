import { diagnoseCapture } from '@harken/contract';
import { lazy, type ReactNode, Suspense } from 'react';
import { useOperation } from '../../data/hooks.ts';

// Most requests have no finding, so this code is loaded only when one does.
const FindingItem = lazy(async () => ({ default: (await import('./finding.tsx')).FindingItem }));

/** Shows the findings that involve this request, which may explain its own failure or that of another request. */
export function RequestFindings({
  target,
}: {
  target: { project: string; capture: string; index: number };
}): ReactNode {
  const findings = useOperation(diagnoseCapture, { ...target, limit: 5 }).data?.items ?? [];
  if (findings.length === 0) return null;
  return (
    <Suspense>
      <div className="request-findings" role="group" aria-label="Findings about this request">
        {findings.map((finding, rank) => (
          <FindingItem
            key={`${finding.rule} ${finding.entries[0]}`}
            finding={finding}
            isOpen={rank === 0 && finding.severity === 'error'}
          />
        ))}
      </div>
    </Suspense>
  );
}
