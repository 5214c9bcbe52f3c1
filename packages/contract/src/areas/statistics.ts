import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument, filterArgument, handles, notes, READ } from '../traffic.ts';

export const getCaptureSummary = defineOperation({
  name: 'get_capture_summary',
  description: "A capture's totals, status codes, busiest hosts and time range.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture' },
  tool: { title: 'Summarise a capture', effect: 'reads' },
  input: z.strictObject({ capture: captureArgument }),
  output: z.object({
    capture: z.string(),
    project: z.string(),
    name: z.string(),
    url: z.string(),
    partial: z.boolean(),
    warnings: z.array(z.string()),
    totalRequests: z.number(),
    failedRequests: z.number(),
    totalDuration: z.number().nullable(),
    avgDuration: z.number().nullable(),
    totalBytes: z.number().nullable(),
    statusCodes: z.array(z.object({ code: z.number(), count: z.number() })),
    hosts: z.array(z.object({ host: z.string(), count: z.number(), failed: z.number() })),
    timeRange: z.object({ start: z.string(), end: z.string() }).nullable(),
    notes,
  }),
});

const input = z.strictObject({ capture: captureArgument, filter: filterArgument.describe('As in search_requests') });

const group = z.object({
  group: z.string(),
  filter: z.string().describe('Lists this group in search_requests'),
  count: z.number(),
  failed: z.number(),
  totalDuration: z.number().nullable(),
  avgDuration: z.number().nullable(),
  totalBytes: z.number().nullable(),
  avgBytes: z.number().nullable(),
  examples: z.array(z.object({ index: z.number(), url: z.string() })),
});

const output = z.object({ capture: z.string(), totalRequests: z.number(), groups: z.array(group), handles, notes });
export type Statistics = z.output<typeof output>;

export const getStatisticsByStatus = defineOperation({
  name: 'get_statistics_by_status',
  description: 'Count, total and average time and size, and example URLs for each status code.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/statistics/status' },
  tool: { title: 'Statistics by status', effect: 'reads' },
  input,
  output,
});

export const getStatisticsBySize = defineOperation({
  name: 'get_statistics_by_size',
  description: 'Count, totals, averages and example URLs by response size, split at 1, 10, 100 and 1,024 KiB.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/statistics/size' },
  tool: { title: 'Statistics by size', effect: 'reads' },
  input,
  output,
});

export const getStatisticsByDuration = defineOperation({
  name: 'get_statistics_by_duration',
  description: 'Count, totals, averages and example URLs by duration, split at 100 ms, 1 s and 5 s.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/statistics/duration' },
  tool: { title: 'Statistics by duration', effect: 'reads' },
  input,
  output,
});

export const getStatisticsByHost = defineOperation({
  name: 'get_statistics_by_host',
  description: 'Count, totals, averages and example URLs for each host, busiest first.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/statistics/host' },
  input,
  output,
});

export const getStatisticsByType = defineOperation({
  name: 'get_statistics_by_type',
  description: 'Count, totals, averages and example URLs for each type of resource, commonest first.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/statistics/type' },
  input,
  output,
});

export const statisticsArea: Area = {
  name: 'statistics',
  operations: [
    getCaptureSummary,
    getStatisticsByStatus,
    getStatisticsBySize,
    getStatisticsByDuration,
    getStatisticsByHost,
    getStatisticsByType,
  ],
};
