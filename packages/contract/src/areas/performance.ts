import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import {
  captureArgument,
  filterArgument,
  handles,
  indexArgument,
  notes,
  phases,
  READ,
  requestRow,
} from '../traffic.ts';

const extreme = requestRow.pick({ index: true, method: true, url: true, duration: true, size: true });

export const analyzePerformance = defineOperation({
  name: 'analyze_performance',
  description:
    'Where time went: by phase, the critical path, the slowest and largest, third parties, and what each fix could save.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/performance' },
  tool: { title: 'Analyze performance', effect: 'reads' },
  input: z.strictObject({
    capture: captureArgument,
    filter: filterArgument.describe('As in search_requests'),
    index: indexArgument.optional().describe('End the path at this request'),
  }),
  output: z.object({
    capture: z.string(),
    totalRequests: z.number(),
    totalDuration: z.number().nullable().describe('The sum, without sockets and streams'),
    phases,
    criticalPath: z
      .object({
        duration: z.number(),
        stepCount: z.number(),
        steps: z.array(
          requestRow.pick({ index: true, method: true, url: true, status: true, error: true }).extend({
            start: z.number().describe("Milliseconds after the path's start"),
            duration: z.number(),
            longestPhase: phases.keyof().optional(),
            link: z
              .enum(['redirect', 'initiator', 'timing', 'referer'])
              .optional()
              .describe('What ties it to the step before'),
            inferred: z.literal(true).optional().describe('The file does not record that link'),
          }),
        ),
      })
      .nullable()
      .describe('To the end of the longest burst of requests, or to `index`'),
    slowest: z.array(extreme),
    largest: z.array(extreme),
    thirdParties: z.object({
      requests: z.number(),
      totalBytes: z.number().nullable(),
      sites: z.array(
        z.object({
          site: z.string(),
          requests: z.number(),
          totalDuration: z.number().nullable(),
          totalBytes: z.number().nullable(),
        }),
      ),
    }),
    savings: z.array(
      z.object({
        rule: z.string(),
        title: z.string(),
        fix: z.string(),
        saving: z.number().describe('Roughly, in milliseconds'),
        onCriticalPath: z.boolean(),
        entries: z.array(z.number()),
        entryCount: z.number().optional().describe('The total, if `entries` lists only the first ones'),
      }),
    ),
    handles,
    notes,
  }),
});

export const performanceArea: Area = { name: 'performance', operations: [analyzePerformance] };
