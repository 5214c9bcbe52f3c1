// Replays and breakpoints, and the limits within which an agent uses them.

import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { exactCapture, handles, notes, requestRow } from '../traffic.ts';
import { liveCapture } from './recordings.ts';
import { expectedArgument } from './tracing.ts';

const REPLAY = { by: 'project', role: 'member', scope: 'replay' } as const;
const INTERCEPT = { by: 'project', role: 'member', scope: 'intercept' } as const;
export const MAX_REPLAYED = 50;

const TOKEN = /^[\w!#$%&'*+.^`|~-]{1,200}$/;
const index = z.int32().min(0);
const edits = {
  method: z
    .string()
    .regex(/^(?!CONNECT$)[A-Z-]{1,20}$/, 'must be a method in capitals, such as POST')
    .optional(),
  url: z
    .string()
    .max(8000)
    .regex(/^(?:https?|wss?):\/\/[!-~]+$/i, 'must be a whole URL, with spaces and accents percent-encoded')
    .optional(),
  headers: z
    .record(
      z.string().regex(TOKEN, "must be a header's name"),
      z
        .string()
        .max(16_000)
        .regex(/^[\t -~\u00a0-\u00ff]*$/, 'must be one line of Latin-1 text'),
    )
    .optional()
    .describe('To set, by name'),
  removeHeaders: z.array(z.string().max(200)).max(100).optional(),
  body: z
    .string()
    .max(100_000)
    .optional()
    .describe('The whole new body. A handle gets its secret back only where it stood'),
};

const awaiting = {
  status: z.enum(['done', 'awaiting approval']),
  approval: z.string().optional(),
  approvalUrl: z.string().optional().describe('Where a person approves it'),
  notes,
};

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
          .describe('Of the responses; base is the original'),
        differenceCount: z.number(),
        bodyCompared: z
          .boolean()
          .optional()
          .describe('False if a response body is missing, so that it may differ unseen'),
      }),
    )
    .optional(),
});
export type Replayed = z.output<typeof replayed>;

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
    editIndex: index
      .optional()
      .describe('The one of `indexes` that the edits are for. Without it, header edits are for all'),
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

const stage = z.enum(['request', 'response']);
const rule = z.object({
  id: z.string(),
  capture: z.string(),
  filter: z.string(),
  stage,
  timeout: z.number(),
  enabled: z.boolean(),
});
export type BreakpointRule = z.output<typeof rule>;

export const addBreakpointRule = defineOperation({
  name: 'add_breakpoint_rule',
  description:
    "Pause an open recording's requests or responses that match a filter, until they are resumed or aborted, or time out.",
  access: INTERCEPT,
  route: { method: 'POST', path: '/api/v1/captures/:capture/breakpoint-rules', status: 201 },
  tool: { title: 'Add a breakpoint rule', effect: 'adds' },
  input: z.strictObject({
    capture: liveCapture,
    filter: z.string().trim().min(1).max(1000).describe('As in search_requests. It sees redacted text'),
    stage: stage.optional().describe('Default request'),
    timeout: z
      .int()
      .min(100)
      .max(600_000)
      .optional()
      .describe('Milliseconds until a pause ends by itself, unedited; default 120000'),
  }),
  output: rule,
});

export const switchBreakpointRule = defineOperation({
  name: 'switch_breakpoint_rule',
  description: 'Switch a breakpoint rule off, or on again. What it has paused stays paused.',
  access: INTERCEPT,
  route: { method: 'PATCH', path: '/api/v1/breakpoint-rules/:id' },
  tool: { title: 'Switch a breakpoint rule', effect: 'adds' },
  input: z.strictObject({ id: z.guid(), enabled: z.boolean() }),
  output: rule,
});

export const removeBreakpointRule = defineOperation({
  name: 'remove_breakpoint_rule',
  description: 'Remove a breakpoint rule. What it has paused stays paused.',
  access: INTERCEPT,
  route: { method: 'DELETE', path: '/api/v1/breakpoint-rules/:id' },
  tool: { title: 'Remove a breakpoint rule', effect: 'adds' },
  input: z.strictObject({ id: z.guid() }),
  output: rule,
});

const pause = requestRow
  .pick({ capture: true, index: true, method: true, url: true, status: true })
  .extend({ id: z.string(), stage, endsAt: z.string() });
export type Pause = z.output<typeof pause>;

export const listBreakpoints = defineOperation({
  name: 'list_breakpoints',
  description:
    'The breakpoint rules of open recordings, and what is paused now. get_request and get_body read a paused request.',
  access: INTERCEPT,
  route: { method: 'GET', path: '/api/v1/breakpoints' },
  tool: { title: 'List breakpoints', effect: 'adds' },
  input: z.strictObject({ capture: liveCapture.describe('Default all') }),
  output: z.object({ rules: z.array(rule), paused: z.array(pause), handles, notes }),
});

const resumed = z.object({ id: z.string(), capture: z.string(), index: z.number(), ...awaiting });

export const resumeBreakpoint = defineOperation({
  name: 'resume_breakpoint',
  description:
    "Let a paused request or response go on, with any edits to its redacted text. An edit waits for a person's approval, at approvalUrl.",
  access: INTERCEPT,
  route: { method: 'POST', path: '/api/v1/pauses/:id/resume' },
  tool: { title: 'Resume a paused request', effect: 'sends' },
  input: z.strictObject({
    id: z.guid(),
    ...edits,
    status: z.int().min(200).max(599).optional().describe('Of a response'),
  }),
  output: resumed,
});

export const abortBreakpoint = defineOperation({
  name: 'abort_breakpoint',
  description: 'Fail a paused request or response, as a broken connection would.',
  access: INTERCEPT,
  route: { method: 'POST', path: '/api/v1/pauses/:id/abort' },
  tool: { title: 'Abort a paused request', effect: 'sends' },
  input: z.strictObject({ id: z.guid() }),
  output: resumed,
});

const limits = z.object({
  replay: z.boolean(),
  intercept: z.boolean(),
  replayHosts: z
    .array(
      z
        .string()
        .trim()
        .toLowerCase()
        .max(260)
        .regex(
          /^(?:\*|(?:\*\.)?[\w.-]+|\[[\da-f:.]+\])(?::\d+)?$/,
          'must be a host with any port, such as api.shop.test or *.shop.test',
        ),
    )
    .max(100)
    .describe('Where a replay, or an edited request, may go'),
  waiveApproval: z.boolean().describe('Let tokens act without a person'),
});
export type ActionLimits = z.output<typeof limits>;

export const getActionLimits = defineOperation({
  name: 'get_action_limits',
  description: 'Whether the project allows replays and breakpoints, and within which limits.',
  access: { by: 'project-person', role: 'viewer' },
  route: { method: 'GET', path: '/api/v1/action-limits' },
  input: z.strictObject({}),
  output: limits,
});

export const setActionLimits = defineOperation({
  name: 'set_action_limits',
  description: 'Switches replays and breakpoints on or off, and sets their limits. What is left out stays as it is.',
  access: { by: 'project-person', role: 'admin' },
  route: { method: 'PATCH', path: '/api/v1/action-limits' },
  input: z.strictObject({ ...limits.partial().shape, expected: expectedArgument }),
  output: limits,
});

const approval = z.object({
  id: z.string(),
  capture: z.string(),
  action: z.enum(['replay', 'resume']),
  state: z.enum(['waiting', 'running', 'done', 'failed', 'denied', 'expired']),
  askedBy: z.string(),
  lines: z.array(z.string()).describe('What would be sent or changed'),
  outcome: z.string().optional(),
  result: z.string().optional().describe("A replay's capture"),
  createdAt: z.string(),
  expiresAt: z.string(),
});
export type Approval = z.output<typeof approval>;

export const listApprovals = defineOperation({
  name: 'list_approvals',
  description: "What the caller's tokens have asked to do, the waiting first; for a project admin, everyone's.",
  access: { by: 'project-person', role: 'member' },
  route: { method: 'GET', path: '/api/v1/approvals' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(approval) }),
});

export const decideApproval = defineOperation({
  name: 'decide_approval',
  description: "Approves what a token asked, which then happens with that token's rights, or denies it.",
  access: { by: 'project-person', role: 'member' },
  route: { method: 'POST', path: '/api/v1/approvals/:id' },
  input: z.strictObject({ id: z.guid(), approve: z.boolean() }),
  output: approval,
});
