import { counted } from '@harken/analyzer/plural';
import { investigateFailures } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type OutputOf, useOperation } from '../../../data/hooks.ts';
import { failureFindingOf } from '../../../request/findings/failures.ts';
import { useFindingsByIndex } from '../../../request/findings/marks.ts';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { escapeBidi, formatNumber } from '../../../ui/format.ts';
import { ErrorNotice } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import { ExpandableList, SummaryCard } from '../../../ui/summary-card.tsx';

type Cause = OutputOf<typeof investigateFailures>['causes'][number];

const failuresIn = (causes: readonly Cause[]): number => causes.reduce((sum, { count }) => sum + count, 0);

function CauseRow({ status, error, message, count, example, entries, filter }: Cause): ReactNode {
  const { input, requests } = useOverviewScope();
  return (
    <li>
      <Link
        to="/captures/$capture/requests/$index"
        params={{ capture: input.capture, index: String(entries[0]) }}
        search={requests(filter, { only: 'failed', tab: message ? 'response' : undefined })}
      >
        <span className="number muted">{formatNumber(count)} ×</span>
        <Status status={status} error={error} />
        <span title={message}>
          {escapeBidi([error, message].filter(Boolean).join(': ')) || (
            <span className="muted">{status === 0 ? 'No response was received' : 'No error message'}</span>
          )}
        </span>
        <span className="mono muted optional" title={example}>
          {escapeBidi(example)}
        </span>
      </Link>
    </li>
  );
}

/** Groups the failed requests by status and message. The groups that a finding covers are shown only on request. */
export function Causes({ hasRefusals }: { hasRefusals: boolean }): ReactNode {
  const { search, change } = useCaptureLocation();
  const { input } = useOverviewScope();
  const query = useOperation(investigateFailures, { ...input, includeNoise: true, limit: 1 });
  const { causes = [], total = 0 } = query.data ?? {};
  const marks = useFindingsByIndex(input, total > 0);
  if (total === 0) return <ErrorNotice error={query.error} retry={query.refetch} />;

  const showsAll = search.failures === 'all';
  // Nothing is listed until the findings have loaded, so that rows do not appear and then vanish.
  const uncovered = marks ? causes.filter(({ entries }) => !entries.some((at) => failureFindingOf(marks, at))) : [];
  const shown = showsAll ? causes : uncovered;
  const covered = marks && !showsAll ? failuresIn(causes) - failuresIn(uncovered) : 0;
  const rest = total - failuresIn(causes);
  return (
    <SummaryCard title="Failures" className="whole">
      <ExpandableList first={5} className="causes">
        {shown.map((cause) => (
          <CauseRow key={cause.entries[0]} {...cause} />
        ))}
      </ExpandableList>
      <div className="row muted">
        {covered > 0 && <span>Hidden: {counted(covered, 'failed request')} like those in the findings.</span>}
        {rest > 0 && <span>{counted(rest, 'more failure has', 'more failures have')} rarer causes.</span>}
        {(showsAll || hasRefusals || shown.length < causes.length) && (
          <button
            type="button"
            className="link"
            onClick={() => void change({ failures: showsAll ? undefined : 'all' }, true)}
          >
            {showsAll
              ? 'Hide what the findings cover'
              : `Show all failures${hasRefusals ? ' and refused credentials' : ''}`}
          </button>
        )}
      </div>
    </SummaryCard>
  );
}
