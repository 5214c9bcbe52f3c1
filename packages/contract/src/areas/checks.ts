import { z } from 'zod';
import { checkConfig } from '../check-config.ts';
import { expectedArgument } from '../expected.ts';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument, exactCapture, notes, READ, WRITE } from '../traffic.ts';
import { changeKind } from './compare.ts';

const repository = z.string().max(200).optional();
const itemKind = z.enum([...changeKind.options, 'finding', 'budget', 'capture']);

/** Tells whether `accept_changes` can accept this item of a check. */
export function isAcceptable({ outcome, kind }: { outcome: string; kind: z.output<typeof itemKind> }): boolean {
  return outcome === 'failed' && kind !== 'budget' && kind !== 'capture';
}

const check = z.object({
  capture: z.string(),
  url: z.string().describe("This check's page in the dashboard"),
  repository: z.string(),
  name: z.string(),
  verdict: z.enum(['passed', 'failed']),
  reportOnly: z.boolean(),
  baseline: z
    .object({
      capture: z.string(),
      source: z.enum(['given', 'pinned', 'default branch']),
      commit: z.string().optional(),
      comparisonUrl: z.string(),
    })
    .optional()
    .describe('Absent if there was none, or it has been deleted'),
  hostMap: z.record(z.string(), z.string()).optional(),
  runUrl: z.string().optional(),
  checkedAt: z.string(),
  items: z
    .array(
      z.object({
        outcome: z.enum(['failed', 'accepted', 'noted', 'passed']),
        kind: itemKind,
        subject: z.string().describe('An endpoint, or a budget'),
        detail: z.string(),
        acceptedBy: z.string().optional(),
        baseEntries: z.array(z.number()).optional(),
        headEntries: z.array(z.number()).optional(),
      }),
    )
    .describe('What failed comes first'),
  notes,
});
export type Check = z.output<typeof check>;

export const runCheck = defineOperation({
  name: 'run_check',
  description:
    'Compares a capture with its baseline, applies budgets, and stores the verdict, replacing any earlier one. A token needs `read` too.',
  access: WRITE,
  route: { method: 'PUT', path: '/api/v1/captures/:capture/check' },
  input: z.strictObject({
    capture: exactCapture,
    repository: repository.describe("Together with the capture's name, this selects the baseline"),
    baseline: captureArgument.describe('Default the pinned one, else the newest that passed on the default branch'),
    config: checkConfig.optional(),
    accept: z.boolean().optional().describe('Accept the failing changes as intended'),
    actor: z.string().max(100).optional().describe('Who started the run, as the CI service names them'),
    runUrl: z
      .url({ protocol: /^https?$/ })
      .max(500)
      .optional(),
  }),
  output: check,
});

export const getCheck = defineOperation({
  name: 'get_check',
  description: "A capture's check.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/check' },
  input: z.strictObject({ capture: captureArgument }),
  output: check,
});

export const acceptChanges = defineOperation({
  name: 'accept_changes',
  description:
    'Records the changes that failed a check as intended, so that later checks do not fail for them. A token needs `read` too.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/captures/:capture/check/acceptance' },
  input: z.strictObject({ capture: exactCapture }),
  output: check,
});

const keyed = { repository: z.string(), name: z.string(), by: z.string(), createdAt: z.string() };

export const listAcceptedChanges = defineOperation({
  name: 'list_accepted_changes',
  description: 'The newest 1,000 changes that were recorded as intended, and who said so.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/accepted-changes' },
  input: z.strictObject({}),
  output: z.object({
    items: z.array(z.object({ id: z.string(), ...keyed, endpoint: z.string(), detail: z.string() })),
  }),
});

export const withdrawAcceptedChange = defineOperation({
  name: 'withdraw_accepted_change',
  description: 'Lets an accepted change fail later checks again.',
  access: WRITE,
  route: { method: 'DELETE', path: '/api/v1/accepted-changes/:id', status: 204 },
  input: z.strictObject({ id: z.guid() }),
  output: z.object({}),
});

const baseline = z.object({ capture: z.string(), ...keyed });

export const pinBaseline = defineOperation({
  name: 'pin_baseline',
  description: 'Makes a capture the baseline of the checks with a repository and name, replacing any earlier pin.',
  access: WRITE,
  route: { method: 'PUT', path: '/api/v1/captures/:capture/baseline' },
  input: z.strictObject({
    capture: exactCapture,
    repository: repository.describe(
      'Default: that of its check. If empty, the pin applies to every repository that has no pin of its own',
    ),
    name: z
      .string()
      .trim()
      .min(1)
      .max(200)
      .optional()
      .describe('Default: the name of its check, or else of the capture'),
    expected: expectedArgument.describe(
      '`capture` as it was pinned when you last looked, null for no pin. If it has changed since, nothing is saved',
    ),
  }),
  output: baseline,
});

export const unpinBaseline = defineOperation({
  name: 'unpin_baseline',
  description: 'Removes a pin, so that its checks compare with the default branch again.',
  access: WRITE,
  route: { method: 'DELETE', path: '/api/v1/captures/:capture/baseline', status: 204 },
  input: z.strictObject({ capture: exactCapture }),
  output: z.object({}),
});

export const listBaselines = defineOperation({
  name: 'list_baselines',
  description: "The project's pinned baselines.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/baselines' },
  input: z.strictObject({}),
  output: z.object({
    items: z.array(
      baseline.extend({
        deleted: z
          .boolean()
          .optional()
          .describe('The capture was deleted, so its checks fail until the pin is replaced or removed'),
      }),
    ),
  }),
});

export const checksArea: Area = {
  name: 'checks',
  operations: [
    runCheck,
    getCheck,
    acceptChanges,
    listAcceptedChanges,
    withdrawAcceptedChange,
    pinBaseline,
    unpinBaseline,
    listBaselines,
  ],
};
