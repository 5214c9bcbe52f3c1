import type { getEndpointHistory } from '@harken/contract';
import type { ReactNode } from 'react';
import type { OutputOf } from '../../../data/hooks.ts';
import { formatDateTime, formatDuration, formatSize } from '../../../ui/format.ts';
import { SummaryCard } from '../../../ui/summary-card.tsx';

export type History = OutputOf<typeof getEndpointHistory>;
export type Point = History['items'][number];
export type Metric = keyof History['trend'];

const percent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

export const METRICS: Record<Metric, { title: string; format: (value: number | null) => string }> = {
  p50: { title: 'Median latency', format: formatDuration },
  errorRate: { title: 'Error rate', format: (rate) => percent.format(rate ?? 0) },
  avgBytes: { title: 'Average size', format: formatSize },
};

/**
 * Plots one metric with evenly spaced captures, oldest first. The table below the charts has the same figures as text.
 */
export function Chart({
  metric,
  points,
  trend,
}: {
  metric: Metric;
  points: readonly Point[];
  trend: string;
}): ReactNode {
  const { title, format } = METRICS[metric];
  const fields = metric === 'p50' ? (['p95', 'p50'] as const) : [metric];
  const top = Math.max(...points.flatMap((point) => fields.map((field) => point[field] ?? 0)));
  const x = (position: number): number => (points.length > 1 ? (100 * position) / (points.length - 1) : 50);
  const y = (value: number): number => 100 - (100 * value) / (top || 1);
  return (
    <SummaryCard title={title} className="history-chart">
      <p className="muted">
        {trend === 'unknown' ? 'Too few captures for a trend' : `The trend is ${trend}`}.
        {top > 0 && ` The scale runs from 0 to ${format(top)}.`}
        {metric === 'p50' && ' Dashed is p95.'}
      </p>
      <svg role="img" aria-label={`${title} of each capture`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          {fields.map((field) => (
            <polyline
              key={field}
              className={field}
              points={points
                .flatMap((point, at) => (point[field] === null ? [] : `${x(at)},${y(point[field])}`))
                .join(' ')}
            />
          ))}
        </svg>
        {points.map((point, at) => {
          const value = point[metric];
          const stepped = point.stepped?.includes(metric);
          return (
            value !== null && (
              <circle
                key={point.capture}
                className={stepped ? 'stepped' : undefined}
                cx={`${x(at)}%`}
                cy={`${y(value)}%`}
                r={stepped ? 5 : points.length > 60 ? 1.5 : 3}
              >
                <title>
                  {[format(value), point.name, point.commit?.slice(0, 7), formatDateTime(point.recordedAt)]
                    .filter(Boolean)
                    .join(' · ')}
                </title>
              </circle>
            )
          );
        })}
      </svg>
    </SummaryCard>
  );
}
