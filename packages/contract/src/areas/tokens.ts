import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation, SCOPES } from '../operation.ts';
import { projectRow } from './accounts.ts';

const IN_PERSON = { by: 'project-person', role: 'viewer' } as const;

export const tokenRow = z.object({
  id: z.string(),
  name: z.string(),
  scopes: z.array(z.enum(SCOPES)),
  owner: z.string().describe("An email address, or a service account's name"),
  createdAt: z.string(),
  expiresAt: z.string(),
  lastUsedAt: z.string().nullable().describe('To the minute'),
});
export type TokenRow = z.output<typeof tokenRow>;

export const createToken = defineOperation({
  name: 'create_token',
  description: 'Makes a token that acts for the caller in one project. A viewer may give it only `read`.',
  access: IN_PERSON,
  route: { method: 'POST', path: '/api/v1/tokens', status: 201 },
  input: z.strictObject({
    name: z.string().trim().min(1).max(100),
    scopes: z.array(z.enum(SCOPES)).min(1),
    expiresAt: z.iso.datetime({ offset: true }).optional().describe('Default 90 days from now'),
    serviceAccount: z
      .guid()
      .optional()
      .describe('For a project admin: the id of the service account that the token acts for, instead of the caller'),
  }),
  output: tokenRow.extend({ token: z.string().describe('A JWT, shown only once') }),
});

export const listTokens = defineOperation({
  name: 'list_tokens',
  description: "The caller's tokens in the project, newest first; for a project admin, everyone's.",
  access: IN_PERSON,
  route: { method: 'GET', path: '/api/v1/tokens' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(tokenRow) }),
});

export const revokeToken = defineOperation({
  name: 'revoke_token',
  description:
    "Ends a token or a connected client, and its links, at once. People may revoke their own, project admins anyone's.",
  access: IN_PERSON,
  route: { method: 'DELETE', path: '/api/v1/tokens/:id', status: 204 },
  input: z.strictObject({ id: z.guid() }),
  output: z.object({}),
});

export const getCurrentToken = defineOperation({
  name: 'get_current_token',
  description: "The calling token's project, and the scopes that it can use now.",
  access: { by: 'token' },
  route: { method: 'GET', path: '/api/v1/tokens/current' },
  input: z.strictObject({}),
  output: tokenRow.extend({ project: projectRow }),
});

export const tokensArea: Area = { name: 'tokens', operations: [createToken, listTokens, revokeToken, getCurrentToken] };
