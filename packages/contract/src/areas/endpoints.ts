import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { captureArgument, filterArgument, pageArguments, pageFields, READ } from '../traffic.ts';

export const ENDPOINT_SORTS = ['count', 'failed', 'errorRate', 'p50', 'p95', 'totalBytes'] as const;

export const listEndpoints = defineOperation({
  name: 'list_endpoints',
  description:
    'Count, error rate, p50, p95 and bytes for each templated endpoint or host. GraphQL and JSON-RPC split by operation.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/endpoints' },
  tool: { title: 'List endpoints', effect: 'reads' },
  input: z.strictObject({
    capture: captureArgument,
    by: z.enum(['endpoint', 'host']).optional(),
    filter: filterArgument.describe('As in search_requests'),
    sort: z.enum(ENDPOINT_SORTS).optional().describe('Greatest first; default count'),
    ...pageArguments,
  }),
  output: z.object({
    capture: z.string(),
    ...pageFields,
    items: z.array(
      z.object({
        endpoint: z.string(),
        count: z.number(),
        failed: z.number(),
        errorRate: z.number().describe('From 0 to 1'),
        p50: z.number().nullable(),
        p95: z.number().nullable(),
        totalBytes: z.number().nullable(),
        entries: z.array(z.number()).describe('The first indexes'),
      }),
    ),
  }),
});
