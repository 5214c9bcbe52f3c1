import { counted } from '@harken/analyzer/plural';
import { exactTerm, filterValue } from '@harken/analyzer/syntax';
import { analyzePerformance } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type OutputOf, useOperation } from '../../../data/hooks.ts';
import { EvidenceLink } from '../../../request/findings/finding.tsx';
import { FindingText } from '../../../request/findings/finding-text.tsx';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { PHASE_NAMES } from '../../../request/table/waterfall.tsx';
import { escapeBidi, formatDuration, formatNumber, formatSize } from '../../../ui/format.ts';
import { Empty, Loaded, Notes } from '../../../ui/states.tsx';
import { ExpandableList, SummaryCard } from '../../../ui/summary-card.tsx';
import { CriticalPath } from './critical-path.tsx';
import { TopRequests } from './top-requests.tsx';

type Analysis = OutputOf<typeof analyzePerformance>;

function Savings({ savings }: Analysis): ReactNode {
  return (
    <SummaryCard title="What each fix could save">
      {savings.length === 0 && <p className="muted">Harken found no way to save time.</p>}
      <ExpandableList first={5} className="savings">
        {savings.map(({ rule, title, fix, saving, onCriticalPath, entries, entryCount }) => (
          <li key={`${rule} ${entries[0]}`}>
            <strong className="number">{formatDuration(saving)}</strong>
            <div>
              <FindingText text={title} /> {onCriticalPath && <span className="tag">on the critical path</span>}
              <p className="muted">
                <FindingText text={fix} /> <EvidenceLink entries={entries} entryCount={entryCount} />
              </p>
            </div>
          </li>
        ))}
      </ExpandableList>
    </SummaryCard>
  );
}

function Phases({ phases }: Analysis): ReactNode {
  const total = PHASE_NAMES.reduce((sum, [id]) => sum + (phases[id] ?? 0), 0);
  return (
    <SummaryCard title="Time by phase" className="half">
      {total === 0 ? (
        <p className="muted">The file has no timing phases for these requests.</p>
      ) : (
        <ul className="lines phases">
          {PHASE_NAMES.map(([id, name]) => {
            const share = (100 * (phases[id] ?? 0)) / total;
            return (
              <li key={id}>
                <span>{name}</span>
                <span className="track">
                  {share > 0 && <span style={{ width: `${share}%`, background: `var(--phase-${id})` }} />}
                </span>
                <span className="number">{formatDuration(phases[id])}</span>
                <span className="number muted">{phases[id] !== null && `${Math.round(share)}%`}</span>
              </li>
            );
          })}
        </ul>
      )}
    </SummaryCard>
  );
}

function ThirdParties({ thirdParties: { requests, totalBytes, sites }, totalRequests }: Analysis): ReactNode {
  const scope = useOverviewScope();
  return (
    <SummaryCard title="Third parties" className="half">
      <p className="muted">
        {requests === 0
          ? 'No request went to another site.'
          : `${formatNumber(requests)} of ${counted(totalRequests, 'request')}, with ${formatSize(totalBytes)} of responses`}
      </p>
      <ExpandableList first={6} className="sites">
        {sites.map((each) => (
          <li key={each.site}>
            <Link
              to="."
              search={scope.requests(
                `is:third-party (${exactTerm('domain', each.site)} OR domain:${filterValue(`*.${each.site}`)})`,
              )}
            >
              <span className="mono">{escapeBidi(each.site)}</span>
              <span className="number muted">{counted(each.requests, 'request')}</span>
              <span className="number muted">{formatSize(each.totalBytes)}</span>
              <span className="number">{formatDuration(each.totalDuration)}</span>
            </Link>
          </li>
        ))}
      </ExpandableList>
    </SummaryCard>
  );
}

export function PerformanceView(): ReactNode {
  const { input } = useOverviewScope();
  const { ending } = useCaptureLocation().search;
  const query = useOperation(analyzePerformance, { ...input, index: ending ? Number(ending) : undefined });
  return (
    <div className="scroll">
      <div className="overview">
        <Loaded query={query}>
          {(analysis) =>
            analysis.totalRequests === 0 ? (
              <Empty title="No requests to time">{input.filter && 'Change or clear the filters.'}</Empty>
            ) : (
              <>
                <CriticalPath path={analysis.criticalPath} />
                <Savings {...analysis} />
                <Phases {...analysis} />
                <ThirdParties {...analysis} />
                <TopRequests by="duration" />
                <TopRequests by="size" />
                <div>
                  <Notes notes={analysis.notes} />
                </div>
              </>
            )
          }
        </Loaded>
      </div>
    </div>
  );
}
