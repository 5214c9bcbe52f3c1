import { diagnoseCapture } from '@harken/contract';
import type { ReactNode } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { FindingItem } from '../../../request/findings/finding.tsx';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { formatNumber } from '../../../ui/format.ts';
import { ErrorNotice, Notes, ShowMore } from '../../../ui/states.tsx';
import { SummaryCard } from '../../../ui/summary-card.tsx';
import { ReportButton } from '../../team/reports/report-button.tsx';

export function FindingsCard(): ReactNode {
  const query = usePages(diagnoseCapture, { ...useOverviewScope().input, limit: 6 });
  const pages = query.data?.pages ?? [];
  const findings = pages.flatMap(({ items }) => items);
  return (
    <SummaryCard title="Findings" className="findings">
      <div className="report-button">
        <ReportButton />
      </div>
      {query.isPending && (
        <p className="muted" role="status">
          Looking for causes…
        </p>
      )}
      {query.data && findings.length === 0 && <p className="muted">No findings.</p>}
      {findings.map((finding, rank) => (
        <FindingItem key={`${finding.rule} ${finding.entries[0]}`} finding={finding} isOpen={rank === 0} />
      ))}
      <ErrorNotice error={query.error} retry={query.refetch} />
      {query.hasNextPage && (
        <div className="row muted">
          {formatNumber(findings.length)} of {formatNumber(pages[0]?.total ?? 0)}
          <ShowMore query={query} />
        </div>
      )}
      <Notes notes={pages[0]?.notes} />
    </SummaryCard>
  );
}
