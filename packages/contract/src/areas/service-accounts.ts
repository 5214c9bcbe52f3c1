import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';

const ADMIN = { by: 'project-person', role: 'admin' } as const;

const serviceAccount = z.object({ id: z.string(), name: z.string(), createdAt: z.string() });
export type ServiceAccount = z.output<typeof serviceAccount>;

export const createServiceAccount = defineOperation({
  name: 'create_service_account',
  description:
    'Creates a project member that is not a person and cannot sign in. Its tokens keep working when people leave.',
  access: ADMIN,
  route: { method: 'POST', path: '/api/v1/service-accounts', status: 201 },
  input: z.strictObject({ name: z.string().trim().min(1).max(60) }),
  output: serviceAccount,
});

export const listServiceAccounts = defineOperation({
  name: 'list_service_accounts',
  description: "The project's service accounts.",
  access: ADMIN,
  route: { method: 'GET', path: '/api/v1/service-accounts' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(serviceAccount) }),
});

export const deleteServiceAccount = defineOperation({
  name: 'delete_service_account',
  description: 'Removes a service account, and ends its tokens at once. Its captures stay.',
  access: ADMIN,
  route: { method: 'DELETE', path: '/api/v1/service-accounts/:id', status: 204 },
  input: z.strictObject({ id: z.guid() }),
  output: z.object({}),
});

export const serviceAccountsArea: Area = {
  name: 'service-accounts',
  operations: [createServiceAccount, listServiceAccounts, deleteServiceAccount],
};
