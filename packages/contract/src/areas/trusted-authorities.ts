import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';

const ADMIN = { by: 'project-person', role: 'admin' } as const;

const authority = z.object({
  id: z.string(),
  subject: z.string(),
  fingerprint: z.string().describe('SHA-256'),
  expiresAt: z.string(),
});

export type TrustedAuthority = z.output<typeof authority>;

export const listTrustedAuthorities = defineOperation({
  name: 'list_trusted_authorities',
  description: 'The certificate authorities that the project trusts in addition to the public ones.',
  access: { by: 'project-person', role: 'viewer' },
  route: { method: 'GET', path: '/api/v1/trusted-authorities' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(authority) }),
});

export const addTrustedAuthorities = defineOperation({
  name: 'add_trusted_authorities',
  description:
    "Trusts certificates when Harken connects to a server for the project's recordings, replays and webhook.",
  access: ADMIN,
  route: { method: 'POST', path: '/api/v1/trusted-authorities' },
  input: z.strictObject({
    pem: z.string().max(500_000).describe('One or more certificates in PEM format. Text around them is ignored'),
  }),
  output: z.object({
    items: z.array(authority).describe('The certificates in `pem` that are now trusted'),
    expired: z.array(z.string()).describe('The subjects of those that were left out because they have expired'),
  }),
});

export const removeTrustedAuthority = defineOperation({
  name: 'remove_trusted_authority',
  description: 'Stops trusting a certificate authority for new connections.',
  access: ADMIN,
  route: { method: 'DELETE', path: '/api/v1/trusted-authorities/:id', status: 204 },
  input: z.strictObject({ id: z.guid() }),
  output: z.object({}),
});

export const trustedAuthoritiesArea: Area = {
  name: 'trusted-authorities',
  operations: [listTrustedAuthorities, addTrustedAuthorities, removeTrustedAuthority],
};
