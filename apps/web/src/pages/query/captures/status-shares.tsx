import type { CaptureRow } from '@harken/contract';
import type { ReactNode } from 'react';
import { formatNumber } from '../../../ui/format.ts';

const CLASSES = [
  { name: '1xx', tone: 'plain' },
  { name: '2xx', tone: 'good' },
  { name: '3xx', tone: 'plain' },
  { name: '4xx', tone: 'warn' },
  { name: '5xx', tone: 'bad' },
  { name: '0', tone: 'bad' },
];

/**
 * A bar that shows the share of each status class in a capture. A single failure among thousands of requests is still
 * visible.
 */
export function StatusShares({ statuses }: Pick<CaptureRow, 'statuses'>): ReactNode {
  const shares = CLASSES.flatMap((each) => {
    const count = statuses[each.name];
    return count ? [{ ...each, count }] : [];
  });
  const words = shares.map(({ name, count }) => `${name === '0' ? 'No response' : name}: ${formatNumber(count)}`);
  const label = words.join(', ') || 'No requests';
  return (
    <span className="status-shares" role="img" aria-label={label} title={label}>
      {shares.map(({ name, tone, count }) => (
        <span key={name} className={tone} style={{ flexGrow: count }} />
      ))}
    </span>
  );
}
