import { diagnoseCapture } from '@harken/contract';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useOperation } from '../../data/hooks.ts';
import { Loaded } from '../../ui/states.tsx';

// Most requests have no finding, so this code is loaded only when one does, or when the user opens the facts.
const FindingItem = lazy(async () => ({ default: (await import('./finding.tsx')).FindingItem }));
const FindingBody = lazy(async () => ({ default: (await import('./finding-body.tsx')).FindingBody }));

/** The service describes a request under this name if no rule explains it. That is not a problem to point out. */
const REQUEST_FACTS = 'request-facts';

/** Shows the findings that involve this request, which may explain its own failure or that of another request. */
export function RequestFindings({
  target,
}: {
  target: { project: string; capture: string; index: number };
}): ReactNode {
  const query = useOperation(diagnoseCapture, { ...target, limit: 5 });
  const [showsFacts, setShowsFacts] = useState(false);
  const findings = query.data?.items.filter(({ rule }) => rule !== REQUEST_FACTS) ?? [];
  // This line is also shown while the answer loads, so that it does not flicker as the user steps through requests.
  if (findings.length === 0)
    return (
      <details
        className="request-findings request-facts"
        open={showsFacts}
        onToggle={({ currentTarget }) => setShowsFacts(currentTarget.open)}
      >
        <summary>Facts about this request</summary>
        <Suspense>
          {showsFacts && (
            <Loaded query={query}>
              {({ items: [facts] }) => facts && <FindingBody finding={facts} fixLabel="Next" />}
            </Loaded>
          )}
        </Suspense>
      </details>
    );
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
