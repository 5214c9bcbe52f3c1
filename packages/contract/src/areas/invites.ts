import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation, ROLES } from '../operation.ts';
import { codeArgument, emailArgument, me, passwordArgument } from './accounts.ts';

const PROJECT_ADMIN = { by: 'project-person', role: 'admin' } as const;

const inviteRow = z.object({ id: z.string(), email: z.string(), role: z.enum(ROLES), expiresAt: z.string() });
export type InviteRow = z.output<typeof inviteRow>;

export const createInvite = defineOperation({
  name: 'create_invite',
  description: 'Makes a link that lets one person join the project within 7 days. It replaces their earlier invite.',
  access: PROJECT_ADMIN,
  route: { method: 'POST', path: '/api/v1/projects/:project/invites', status: 201 },
  input: z.strictObject({ email: emailArgument, role: z.enum(ROLES) }),
  output: inviteRow.extend({ url: z.string().describe('Shown only once') }),
});

export const listInvites = defineOperation({
  name: 'list_invites',
  description: "The project's open invites.",
  access: PROJECT_ADMIN,
  route: { method: 'GET', path: '/api/v1/projects/:project/invites' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(inviteRow) }),
});

export const revokeInvite = defineOperation({
  name: 'revoke_invite',
  description: 'Withdraws an invite.',
  access: PROJECT_ADMIN,
  route: { method: 'DELETE', path: '/api/v1/projects/:project/invites/:id', status: 204 },
  input: z.strictObject({ id: z.guid() }),
  output: z.object({}),
});

// This is a POST so that the code is not in the URL, where an ingress would log it.
export const inspectInvite = defineOperation({
  name: 'inspect_invite',
  description: 'Says what an invite offers, and to whom.',
  access: { by: 'anyone' },
  route: { method: 'POST', path: '/api/v1/invites/inspect' },
  input: z.strictObject({ code: codeArgument }),
  output: inviteRow.omit({ id: true }).extend({ projectName: z.string(), hasAccount: z.boolean() }),
});

export const acceptInvite = defineOperation({
  name: 'accept_invite',
  description: 'Joins the project and signs in.',
  access: { by: 'anyone' },
  route: { method: 'POST', path: '/api/v1/invites/accept' },
  input: z.strictObject({
    code: codeArgument,
    password: passwordArgument
      .optional()
      .describe('A new person chooses one. Someone with an account gives theirs, unless they are signed in'),
  }),
  output: me.extend({ joined: z.string().describe("The project's id") }),
});

export const invitesArea: Area = {
  name: 'invites',
  operations: [createInvite, listInvites, revokeInvite, inspectInvite, acceptInvite],
};
