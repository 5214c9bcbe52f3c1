import { z } from 'zod';
import { awaiting, edits } from '../edits.ts';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { exactCapture, requestRow } from '../traffic.ts';

const REPLAY = { by: 'project', role: 'member', scope: 'replay' } as const;

export const MAX_REPLAYED = 50;

const index = z.int32().min(0);

const replayed = z.object({
  capture: z.string().describe('The new capture; until it is approved, the original'),
  url: z.string().optional(),
  ...awaiting,
  results: z
    .array(
      requestRow.pick({ index: true, method: true, url: true, status: true, duration: true, error: true }).extend({
        originalIndex: z.number(),
        originalStatus: z.number(),
        differences: z
          .array(
            z.object({
              part: z.string(),
              path: z.string().optional(),
              base: z.string().optional(),
              head: z.string().optional(),
            }),
          )
          .describe('Differences between the responses. base is the original'),
        differenceCount: z.number(),
        bodyCompared: z
          .boolean()
          .optional()
          .describe('False if a response body is missing, so the bodies were not compared'),
      }),
    )
    .optional(),
});

export type ReplayResult = z.output<typeof replayed>;

export const replayRequests = defineOperation({
  name: 'replay_requests',
  description:
    "Send one request or a sequence again, with edits, and get how the responses differ. Fresh cookies and tokens carry from reply to request. Several requests, or an unsafe method, wait for a person's approval: pass on approvalUrl, then call again with `approval`.",
  access: REPLAY,
  route: { method: 'POST', path: '/api/v1/captures/:capture/replays' },
  tool: { title: 'Replay requests', effect: 'sends' },
  input: z.strictObject({
    capture: exactCapture,
    index: index.optional(),
    indexes: z.array(index).min(1).max(MAX_REPLAYED).optional().describe('In the order to send them'),
    ...edits,
    editIndex: index.optional().describe('The request in `indexes` to edit. Without it, header edits apply to all'),
    origin: z
      .string()
      .max(300)
      .regex(/^https?:\/\/[^/?#@\s]+\/?$/i, 'must be a scheme and a host, such as https://staging.shop.test')
      .optional()
      .describe('Send them all here'),
    followRedirects: z.boolean().optional(),
    approval: z.guid().optional().describe('From an earlier answer: gives its result, and sends nothing'),
  }),
  output: replayed,
});

export const replayArea: Area = { name: 'replay', operations: [replayRequests] };
