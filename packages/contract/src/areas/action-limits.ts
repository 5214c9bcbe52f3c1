import { z } from 'zod';
import { expectedArgument } from '../expected.ts';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';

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
  description:
    'Switches replays and breakpoints on or off, and sets their limits. Arguments that you leave out are not changed.',
  access: { by: 'project-person', role: 'admin' },
  route: { method: 'PATCH', path: '/api/v1/action-limits' },
  input: z.strictObject({ ...limits.partial().shape, expected: expectedArgument }),
  output: limits,
});

export const actionLimitsArea: Area = { name: 'action-limits', operations: [getActionLimits, setActionLimits] };
