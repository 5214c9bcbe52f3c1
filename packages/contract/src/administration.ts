// The whole service, for its admins.

import { z } from 'zod';
import { expectedArgument } from './areas/tracing.ts';
import { type Access, defineOperation } from './operation.ts';

export const SERVICE_ADMIN = { by: 'person', serviceAdmin: true } as const satisfies Access;

const personRow = z.object({
  id: z.string(),
  email: z.string(),
  serviceAdmin: z.boolean(),
  adminByGroup: z.boolean().describe('A group at the sign-on provider makes them an admin of the service'),
  disabled: z.boolean(),
  hasPassword: z.boolean(),
  hasSingleSignOn: z.boolean(),
  projects: z.array(z.string()),
});
export type PersonRow = z.output<typeof personRow>;

export const listPeople = defineOperation({
  name: 'list_people',
  description: 'Everyone who has an account, by address.',
  access: SERVICE_ADMIN,
  route: { method: 'GET', path: '/api/v1/people' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(personRow) }),
});

export const updatePerson = defineOperation({
  name: 'update_person',
  description:
    "Changes someone else's account. Disabling it ends their sign-ins, tokens, connected clients, links and invites at once, and for good.",
  access: SERVICE_ADMIN,
  route: { method: 'PATCH', path: '/api/v1/people/:id', status: 204 },
  input: z.strictObject({ id: z.guid(), disabled: z.boolean().optional(), serviceAdmin: z.boolean().optional() }),
  output: z.object({}),
});

const quotaRow = z.object({
  id: z.string(),
  name: z.string(),
  usedBytes: z.number(),
  quotaBytes: z.number().nullable().describe('What applies; null for no limit'),
  isDefault: z.boolean().describe('The project has no quota of its own'),
});
export type QuotaRow = z.output<typeof quotaRow>;

export const listQuotas = defineOperation({
  name: 'list_quotas',
  description: 'What each project of the service stores, and may store.',
  access: SERVICE_ADMIN,
  route: { method: 'GET', path: '/api/v1/quotas' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(quotaRow) }),
});

export const setQuota = defineOperation({
  name: 'set_quota',
  description: 'Sets what a project may store. Nothing is deleted for it: a project that is over takes no more.',
  access: SERVICE_ADMIN,
  route: { method: 'PUT', path: '/api/v1/quotas/:id', status: 204 },
  input: z.strictObject({
    id: z.guid().describe("The project's id"),
    bytes: z.int().min(1).optional().describe('Default: HARKEN_PROJECT_QUOTA_BYTES'),
    expected: expectedArgument,
  }),
  output: z.object({}),
});
