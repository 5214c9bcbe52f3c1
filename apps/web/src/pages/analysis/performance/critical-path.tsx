import { counted } from '@harken/analyzer/plural';
import type { analyzePerformance } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { OutputOf } from '../../../data/hooks.ts';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { RequestLink } from '../../../request/location/request-link.tsx';
import { Legend } from '../../../request/table/waterfall.tsx';
import { CapturedUrl } from '../../../ui/captured-url.tsx';
import { formatDuration } from '../../../ui/format.ts';
import { Status } from '../../../ui/status.tsx';
import { ExpandableList, SummaryCard } from '../../../ui/summary-card.tsx';

const LINKS = {
  redirect: 'redirected',
  initiator: 'initiated',
  timing: 'inferred from timing',
  referer: 'inferred from Referer',
};

export function CriticalPath({ path }: { path: OutputOf<typeof analyzePerformance>['criticalPath'] }): ReactNode {
  const { search } = useCaptureLocation();
  const share = (ms: number): string => `${(100 * ms) / (path?.duration || 1)}%`;
  return (
    <SummaryCard title="Critical path" className="critical-path">
      <p className="muted">
        {path ? `${formatDuration(path.duration)} in ${counted(path.stepCount, 'step')}, ` : 'There is none '}
        {search.ending ? `up to request ${search.ending}. ` : 'to the end of the longest burst of requests. '}
        {search.ending && (
          <Link to="." search={{ ...search, ending: undefined }}>
            Show the longest burst
          </Link>
        )}
      </p>
      <ExpandableList first={15} className="steps">
        {(path?.steps ?? []).map(
          ({ index, method, url, status, error, start, duration, longestPhase, link, inferred }) => (
            <li key={index}>
              <RequestLink index={index} search={{ tab: 'timing' }} title={url}>
                <Status status={status} error={error} />
                <span className="request mono">
                  {method} <CapturedUrl url={url} />
                </span>
                <span className={inferred ? 'muted inferred' : 'muted'}>{link && LINKS[link]}</span>
                <span className="track">
                  <span
                    style={{
                      marginLeft: share(start),
                      width: share(duration),
                      background: longestPhase && `var(--phase-${longestPhase})`,
                    }}
                  />
                </span>
                <span className="number">{formatDuration(duration)}</span>
              </RequestLink>
            </li>
          ),
        )}
      </ExpandableList>
      {path && (
        <div className="row muted">
          A bar has the colour of its longest phase: <Legend hasPages={false} />
        </div>
      )}
    </SummaryCard>
  );
}
