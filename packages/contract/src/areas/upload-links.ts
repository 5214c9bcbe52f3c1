// Upload links let someone without an account send a capture. They give no read access.
import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { WRITE } from '../traffic.ts';

const offer = z.object({ ticket: z.string(), maxBytes: z.number(), uploadsLeft: z.number(), expiresAt: z.string() });
const linkRow = offer.extend({ id: z.string(), createdBy: z.string(), received: z.number() });
export type UploadLinkRow = z.output<typeof linkRow>;

const BY_LINK = { ...WRITE, by: 'link' } as const;

export const createUploadLink = defineOperation({
  name: 'create_upload_link',
  description:
    'Make a link to a page where a customer with no account can send a HAR file, and read nothing. The capture gets the ticket as its label, and never keeps its originals.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/upload-links', status: 201 },
  tool: { title: 'Make an upload link for a customer', effect: 'adds' },
  input: z.strictObject({
    ticket: z.string().trim().min(1).max(50).describe('Such as SUP-4821; the customer sees it'),
    expiresAt: z.iso.datetime({ offset: true }).optional().describe('Default in 7 days; at most in 90'),
    maxBytes: z.int().min(1).optional().describe('Of each file, decompressed; default 250 MB'),
    maxUploads: z.int().min(1).max(100).optional().describe('Default 5'),
  }),
  output: linkRow.extend({ url: z.string().describe('Shown only once') }),
});

export const listUploadLinks = defineOperation({
  name: 'list_upload_links',
  description: "The project's upload links that have not expired, newest first.",
  access: WRITE,
  route: { method: 'GET', path: '/api/v1/upload-links' },
  input: z.strictObject({}),
  output: z.object({ items: z.array(linkRow) }),
});

export const revokeUploadLink = defineOperation({
  name: 'revoke_upload_link',
  description: "Ends an upload link. Members may end their own, project admins anyone's.",
  access: WRITE,
  route: { method: 'DELETE', path: '/api/v1/upload-links/:id', status: 204 },
  input: z.strictObject({ id: z.guid() }),
  output: z.object({}),
});

export const inspectUploadLink = defineOperation({
  name: 'inspect_upload_link',
  description: 'The limits of an upload link.',
  access: BY_LINK,
  route: { method: 'GET', path: '/api/v1/inbox/:link' },
  isRoutine: true,
  input: z.strictObject({ id: z.string() }),
  output: offer,
});

export const sendToUploadLink = defineOperation({
  name: 'send_to_upload_link',
  description: "Receives a customer's file. The answer describes only that file.",
  access: BY_LINK,
  route: { method: 'POST', path: '/api/v1/inbox/:link', status: 201, file: 'upload' },
  input: z.strictObject({ id: z.string() }),
  output: z.object({
    entryCount: z.number(),
    partial: z.boolean(),
    hasCookies: z.boolean(),
    warnings: z.array(z.string()),
    uploadsLeft: z.number(),
  }),
});

export const uploadLinksArea: Area = {
  name: 'upload-links',
  operations: [createUploadLink, listUploadLinks, revokeUploadLink, inspectUploadLink, sendToUploadLink],
};
