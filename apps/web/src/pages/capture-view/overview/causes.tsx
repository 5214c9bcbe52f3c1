import { counted } from '@harken/analyzer/plural';
import { investigateFailures } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { escapeBidi, formatNumber } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import { ExpandableList, SummaryCard } from '../../../ui/summary-card.tsx';

export function Causes(): ReactNode {
  const { input, requests } = useOverviewScope();
  return (
    <SummaryCard title="Failures" className="whole">
      <Loaded query={useOperation(investigateFailures, { ...input, includeNoise: true, limit: 1 })}>
        {({ causes, total }) => {
          const rest = causes.reduce((left, { count }) => left - count, total);
          if (total === 0) return <p className="muted">Nothing failed: there is no 4xx, 5xx or broken transfer.</p>;
          return (
            <>
              <ExpandableList first={5} className="causes">
                {causes.map(({ status, error, message, count, example, entries, filter }) => (
                  <li key={entries[0]}>
                    <Link
                      to="/captures/$capture/requests/$index"
                      params={{ capture: input.capture, index: String(entries[0]) }}
                      search={requests(filter, { only: 'failed', tab: message ? 'response' : undefined })}
                    >
                      <span className="number muted">{formatNumber(count)} ×</span>
                      <Status status={status} error={error} />
                      <span title={message}>
                        {escapeBidi([error, message].filter(Boolean).join(': ')) || (
                          <span className="muted">
                            {status === 0 ? 'No response was received' : 'No error message'}
                          </span>
                        )}
                      </span>
                      <span className="mono muted optional" title={example}>
                        {escapeBidi(example)}
                      </span>
                    </Link>
                  </li>
                ))}
              </ExpandableList>
              {rest > 0 && (
                <p className="muted">{counted(rest, 'more failure has', 'more failures have')} rarer causes.</p>
              )}
            </>
          );
        }}
      </Loaded>
    </SummaryCard>
  );
}
