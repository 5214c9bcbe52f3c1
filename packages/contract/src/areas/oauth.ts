// The consent operations for OAuth clients. The OAuth protocol's own routes are not operations.
import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation, SCOPES } from '../operation.ts';
import { tokenRow } from './tokens.ts';

const request = z.string().max(100).describe("The last part of the consent page's address");
const next = z.object({ url: z.string().describe('To open in the browser that the client sent here') });

export const getConnectionRequest = defineOperation({
  name: 'get_connection_request',
  description: 'Which client asks to be connected, and where the answer goes.',
  access: { by: 'person' },
  route: { method: 'GET', path: '/api/v1/connection-requests/:request' },
  input: z.strictObject({ request }),
  output: z.object({
    name: z.string().describe('As the client gives it, unchecked'),
    publisher: z.string().nullable().describe("The host that serves the client's metadata document, if it has one"),
    redirectUri: z.string(),
    askedScopes: z.array(z.enum(SCOPES)),
  }),
});

export const allowConnection = defineOperation({
  name: 'allow_connection',
  description: 'Lets the client that asks act for the caller in one project. A viewer may give it only `read`.',
  access: { by: 'project-person', role: 'viewer' },
  route: { method: 'POST', path: '/api/v1/connection-requests/:request/allowance' },
  input: z.strictObject({ request, scopes: z.array(z.enum(SCOPES)).min(1) }),
  output: next,
});

export const denyConnection = defineOperation({
  name: 'deny_connection',
  description: 'Turns down the client that asks.',
  access: { by: 'person' },
  route: { method: 'POST', path: '/api/v1/connection-requests/:request/denial' },
  input: z.strictObject({ request }),
  output: next,
});

const connectedClient = tokenRow.extend({ redirectUri: z.string() });

export const listConnectedClients = defineOperation({
  name: 'list_connected_clients',
  description:
    "The clients that the caller connected to the project, newest first; for a project admin, everyone's. revoke_token takes their ids.",
  access: { by: 'project-person', role: 'viewer' },
  route: { method: 'GET', path: '/api/v1/connected-clients' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(connectedClient) }),
});

export const oauthArea: Area = {
  name: 'oauth',
  operations: [getConnectionRequest, allowConnection, denyConnection, listConnectedClients],
};
