import { plural } from '@harken/analyzer/plural';
import { getCaptureSummary, getStatisticsByStatus, type Statistics } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import type { CaptureSearch } from '../../../request/location/capture-search.ts';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { formatDateTime, formatDuration, formatNumber, formatSize } from '../../../ui/format.ts';
import { ErrorNotice } from '../../../ui/states.tsx';

interface TotalProps {
  readonly value: string | undefined;
  readonly label: string;
  readonly search: CaptureSearch;
  readonly isBad?: boolean;
}

function Total({ value = '…', label, search, isBad }: TotalProps): ReactNode {
  return (
    <li>
      <Link to="." search={search}>
        <strong className={isBad ? 'bad' : undefined}>{value}</strong> <span className="muted">{label}</span>
      </Link>
    </li>
  );
}

/** Sums a field over all groups. Returns null if no group has a value for it. */
function sum({ groups }: Statistics, field: 'failed' | 'totalBytes' | 'totalDuration'): number | null {
  const known = groups.flatMap((group) => group[field] ?? []);
  return known.length > 0 ? known.reduce((total, value) => total + value, 0) : null;
}

export function Totals(): ReactNode {
  const { input, requests } = useOverviewScope();
  const { data } = useOperation(getStatisticsByStatus, input);
  const summary = useOperation(getCaptureSummary, { project: input.project, capture: input.capture });
  const failed = (data && sum(data, 'failed')) ?? 0;
  const { timeRange, avgDuration } = summary.data ?? {};
  return (
    <>
      <ul className="totals" aria-label="Totals">
        <Total
          value={data && formatNumber(data.totalRequests)}
          label={`${input.filter ? 'matching ' : ''}${plural(data?.totalRequests ?? 0, 'request')}`}
          search={requests()}
        />
        <Total
          value={data && formatNumber(failed)}
          label="failed"
          isBad={failed > 0}
          search={requests(undefined, { only: 'failed' })}
        />
        <Total
          value={data && formatSize(sum(data, 'totalBytes'))}
          label="of responses"
          search={requests(undefined, { sort: '-size' })}
        />
        <Total
          value={data && formatDuration(sum(data, 'totalDuration'))}
          label={
            input.filter || typeof avgDuration !== 'number'
              ? 'spent in requests'
              : `in requests, ${formatDuration(avgDuration)} each`
          }
          search={requests(undefined, { sort: '-duration' })}
        />
        {!input.filter && timeRange !== null && (
          <Total
            value={timeRange && formatDuration(Date.parse(timeRange.end) - Date.parse(timeRange.start))}
            label={timeRange ? `long, from ${formatDateTime(timeRange.start)}` : 'long'}
            search={requests()}
          />
        )}
      </ul>
      <ErrorNotice error={summary.error} retry={summary.refetch} />
    </>
  );
}
