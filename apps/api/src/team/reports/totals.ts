// Writes the paragraphs of a report that describe the capture as a whole.
import { formatDuration } from '@harken/analyzer';
import type { getCaptureSummary } from '@harken/contract';
import type { z } from 'zod';

type Summary = z.output<typeof getCaptureSummary.output>;

/** The rarer statuses are counted together, so that they cannot push the findings out of the report. */
const MAX_STATUSES = 15;

/** Requests overlap and have pauses between them, so the capture's length and the sum of their durations differ. */
export function durationParagraph({ timeRange, totalDuration }: Summary): string {
  const elapsed = timeRange && Date.parse(timeRange.end) - Date.parse(timeRange.start);
  const sentences = [
    elapsed !== null && `The capture lasts ${formatDuration(elapsed)}.`,
    totalDuration !== null && `The durations of its requests add up to ${formatDuration(totalDuration)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function statusTable({ statusCodes, totalRequests }: Summary): string {
  if (totalRequests === 0) return '';
  const shown = statusCodes
    .toSorted((a, b) => b.count - a.count)
    .slice(0, MAX_STATUSES)
    .toSorted((a, b) => a.code - b.code);
  const others = shown.reduce((left, { count }) => left - count, totalRequests);
  return [
    '| Status | Requests |',
    '|---|---:|',
    ...shown.map(({ code, count }) => `| ${code || 'No response'} | ${count} |`),
    ...(others > 0 ? [`| Other | ${others} |`] : []),
  ].join('\n');
}
