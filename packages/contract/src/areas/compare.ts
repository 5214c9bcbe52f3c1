import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import {
  captureArgument,
  filterArgument,
  handles,
  indexArgument,
  pageArguments,
  pageFields,
  READ,
} from '../traffic.ts';
import { severity } from './findings.ts';

export const changeKind = z.enum([
  'status',
  'shape',
  'latency',
  'size',
  'added',
  'removed',
  'count',
  'header',
  'cookie',
]);

export const hostMap = z
  .record(z.string().min(1).max(260), z.string().min(1).max(260))
  .refine((map) => Object.keys(map).length <= 50, 'must have at most 50 hosts')
  .optional();

const change = z.object({
  kind: changeKind,
  endpoint: z.string(),
  regression: z.boolean(),
  detail: z.string(),
  path: z.string().optional().describe('The JSON path of a change of shape'),
  baseEntries: z.array(z.number()).describe('Indexes of example requests'),
  headEntries: z.array(z.number()),
});
export type Change = z.output<typeof change>;

const findingChanges = z.array(
  z.object({ rule: z.string(), severity, title: z.string(), endpoint: z.string(), entries: z.array(z.number()) }),
);

const twoRuns = {
  base: captureArgument.describe(
    'The capture that worked. Default: the one before head, or head itself if a filter is given',
  ),
  head: captureArgument,
  baseFilter: filterArgument.describe('Such as before:TIME'),
  headFilter: filterArgument,
  hostMap: hostMap.describe('{"*.staging.test":"*.shop.test"}'),
};
const bothIds = { base: z.string(), head: z.string() };

export const compareCaptures = defineOperation({
  name: 'compare_captures',
  description:
    'What changed between two runs, by endpoint, regressions first; where they diverge; new and gone findings.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/comparisons' },
  tool: { title: 'Compare two captures', effect: 'reads' },
  input: z.strictObject({ ...twoRuns, ...pageArguments }),
  output: z.object({
    ...bothIds,
    url: z.string().describe("This comparison's page in the dashboard"),
    regressions: z.number(),
    matchedEndpoints: z.number(),
    divergence: change
      .pick({ kind: true, endpoint: true, detail: true })
      .extend({ baseIndex: z.number().optional(), headIndex: z.number().optional() })
      .optional()
      .describe('Where the runs first diverge. On the first page'),
    findings: z.object({ new: findingChanges, gone: findingChanges }).optional().describe('On the first page'),
    ...pageFields,
    items: z.array(change),
  }),
});

const pairedRequest = z
  .object({
    index: z.number(),
    status: z.number(),
    failed: z.boolean(),
    start: z.number().nullable().describe("After its run's first request"),
    duration: z.number().nullable(),
  })
  .optional();

export const listRequestPairs = defineOperation({
  name: 'list_request_pairs',
  description: "Each request of two runs beside its counterpart, in the head's order.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/comparisons/pairs' },
  input: z.strictObject({ ...twoRuns, ...pageArguments }),
  output: z.object({
    ...bothIds,
    ...pageFields,
    items: z.array(z.object({ endpoint: z.string(), base: pairedRequest, head: pairedRequest })),
  }),
});

const comparedRequest = z.object({
  index: z.number(),
  method: z.string(),
  url: z.string(),
  status: z.number(),
  duration: z.number().nullable(),
});

export const compareRequests = defineOperation({
  name: 'compare_requests',
  description: 'Diff two requests and their responses: URL, headers, cookies, and JSON by path.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/comparisons/requests' },
  tool: { title: 'Compare two requests', effect: 'reads' },
  input: z.strictObject({
    base: captureArgument.describe('A capture; default head'),
    baseIndex: z.int32().min(0),
    head: captureArgument,
    headIndex: indexArgument,
    ...pageArguments,
  }),
  output: z.object({
    ...bothIds,
    baseRequest: comparedRequest,
    headRequest: comparedRequest,
    ...pageFields,
    items: z.array(
      z.object({
        part: z
          .string()
          .describe('status, method, url, query, cookie, or the header or body of the request or response'),
        path: z.string().optional().describe('A name, a JSON path or a line'),
        base: z.string().optional().describe('Absent on the side that lacks it'),
        head: z.string().optional(),
        comparable: z
          .literal(false)
          .optional()
          .describe('They differ only in handles under different keys, so may be equal'),
      }),
    ),
    handles,
  }),
});

export const compareArea: Area = { name: 'compare', operations: [compareCaptures, listRequestPairs, compareRequests] };
