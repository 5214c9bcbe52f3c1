import { counted } from '@harken/analyzer/plural';
import type { getStatisticsByHost, Operation, Statistics } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { formatDuration, formatNumber, formatSize } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/states.tsx';
import { ExpandableList, SummaryCard } from '../../../ui/summary-card.tsx';

type Group = Statistics['groups'][number];

interface ChartProps {
  readonly title: string;
  readonly operation: Operation<typeof getStatisticsByHost.input, typeof getStatisticsByHost.output>;
  /** Formats a group's name for display. By default the name is shown as in a filter, such as `1KiB`. */
  readonly name?: (group: string) => string;
  readonly className: string;
}

function Bar({ group, most, name }: { group: Group; most: number; name: string }): ReactNode {
  const { count, failed, avgDuration, totalDuration, avgBytes, totalBytes } = group;
  const details = [
    `${name}: ${counted(count, 'request')}, ${formatNumber(failed)} failed`,
    `Time: ${formatDuration(avgDuration)} each, ${formatDuration(totalDuration)} in all`,
    `Size: ${formatSize(avgBytes)} each, ${formatSize(totalBytes)} in all`,
  ];
  return (
    <li>
      <Link to="." search={useOverviewScope().requests(group.filter)} title={details.join('\n')}>
        <span>{name}</span>
        <span className="track">
          {count > failed && <span style={{ width: `${(100 * (count - failed)) / most}%` }} />}
          {failed > 0 && <span className="failed" style={{ width: `${(100 * failed) / most}%` }} />}
        </span>
        <span className="number">{formatNumber(count)}</span>
        <span className="number muted optional">{formatDuration(avgDuration)}</span>
        <span className="number muted optional">{formatSize(totalBytes)}</span>
      </Link>
    </li>
  );
}

/** A bar chart in which each bar links to its requests and shows its failed share in red. */
export function Chart({ title, operation, name = String, className }: ChartProps): ReactNode {
  return (
    <SummaryCard title={title} className={`chart ${className}`}>
      <Loaded query={useOperation(operation, useOverviewScope().input)}>
        {({ groups, totalRequests }) => {
          const most = Math.max(...groups.map(({ count }) => count));
          const rest = groups.reduce((left, { count }) => left - count, totalRequests);
          return (
            <>
              <small className="units optional">requests, average time, total size</small>
              <ExpandableList first={8} className="bars">
                {groups.map((group) => (
                  <Bar key={group.filter} group={group} most={most} name={name(group.group)} />
                ))}
              </ExpandableList>
              {rest > 0 && <p className="muted">Smaller groups contain {counted(rest, 'more request')}.</p>}
            </>
          );
        }}
      </Loaded>
    </SummaryCard>
  );
}
