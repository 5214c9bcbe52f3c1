import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import {
  captureArgument,
  confirmArgument,
  exactCapture,
  filterArgument,
  notes,
  pageArguments,
  pageFields,
  READ,
  WRITE,
} from '../traffic.ts';
import { expectedArgument } from './tracing.ts';

const labelsArgument = z.array(z.string().min(1).max(50)).max(20).optional();

const uploadOptions = {
  name: z.string().max(200).optional(),
  branch: z.string().max(200).optional(),
  commit: z.string().max(200).optional(),
  labels: labelsArgument,
  keepOriginals: z.boolean().optional().describe('Keep the secrets, sealed, for 7 days'),
};

const uploaded = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string(),
  entryCount: z.number(),
  partial: z.boolean(),
  warnings: z.array(z.string()),
});
export type Uploaded = z.output<typeof uploaded>;

export const uploadCapture = defineOperation({
  name: 'upload_capture',
  description:
    'Redacts and stores a HAR file, sent as the raw body or the multipart field `file`; several such fields make one capture. A repeat with the same `Idempotency-Key` header gets the first answer.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/captures', status: 201, file: 'upload' },
  input: z.strictObject(uploadOptions),
  output: uploaded,
});

export const importCapture = defineOperation({
  name: 'import_capture',
  description:
    'Redact and store a capture. Pass a small HAR as `har`. For a file, omit `har` and POST the file to the one-time uploadUrl, which keeps its secrets out of your context.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/imports' },
  tool: { title: 'Import a capture', effect: 'adds' },
  input: z.strictObject({ har: z.string().optional().describe('HAR JSON text'), ...uploadOptions }),
  output: uploaded.partial().extend({
    capture: z.string().optional(),
    uploadUrl: z.string().optional(),
    expiresAt: z.string().optional(),
    notes,
  }),
});

export const uploadByLink = defineOperation({
  name: 'upload_by_link',
  description: 'Takes one file at a link from `import_capture`.',
  access: { ...WRITE, by: 'link' },
  route: { method: 'POST', path: '/api/v1/uploads/:link', status: 201, file: 'upload' },
  input: z.strictObject(uploadOptions),
  output: uploaded,
});

const captureRow = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string(),
  state: z.enum(['open', 'closed']),
  source: z.string(),
  entryCount: z.number(),
  failedCount: z.number(),
  partial: z.boolean(),
  createdAt: z.string(),
  createdBy: z.string().optional(),
  branch: z.string().optional(),
  commit: z.string().optional(),
  labels: z.array(z.string()).optional(),
  pinned: z.boolean().optional(),
  check: z.enum(['passed', 'failed']).optional().describe('The verdict, if it was checked'),
  baseline: z.boolean().optional().describe('It is pinned as a baseline'),
  statuses: z.record(z.string(), z.number()).describe('Requests by class, such as 2xx; 0 is no response'),
});
export type CaptureRow = z.output<typeof captureRow>;

const CAPTURE_COLUMNS = ['added', 'name', 'uploader', 'source', 'branch', 'requests', 'failed'] as const;
export type CaptureColumn = (typeof CAPTURE_COLUMNS)[number];
export const CAPTURE_SORTS = CAPTURE_COLUMNS.flatMap((column) => [column, `-${column}` as const]);

export const listCaptures = defineOperation({
  name: 'list_captures',
  description: "List the project's captures, newest first.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures' },
  tool: { title: 'List captures', effect: 'reads' },
  input: z.strictObject({
    pattern: z.string().max(200).optional().describe('Name glob, such as checkout-*'),
    branch: z.string().optional(),
    labels: z.array(z.string()).optional().describe('Has all of these'),
    search: z.string().max(200).optional().describe('Words in name, branch, commit, labels or uploader'),
    sort: z.enum(CAPTURE_SORTS).optional(),
    pinnedFirst: z.boolean().optional(),
    ...pageArguments,
  }),
  output: z.object({ ...pageFields, items: z.array(captureRow) }),
});

export const getCapture = defineOperation({
  name: 'get_capture',
  description: "A capture's own record. It reads no request, so it is as quick for a large capture as for a small one.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/record' },
  input: z.strictObject({ capture: captureArgument }),
  output: captureRow.extend({
    project: z.string(),
    warnings: z.array(z.string()),
    revision: z.number().describe('Rises whenever its requests change'),
    originalsExpireAt: z.string().optional().describe('Present while its secrets are kept, sealed'),
  }),
});
export type CaptureRecord = z.output<typeof getCapture.output>;

export const updateCapture = defineOperation({
  name: 'update_capture',
  description: 'Rename, label or pin a capture. What is left out stays as it is.',
  access: WRITE,
  route: { method: 'PATCH', path: '/api/v1/captures/:capture' },
  tool: { title: 'Rename, label or pin a capture', effect: 'adds' },
  input: z.strictObject({
    capture: exactCapture,
    name: z.string().trim().min(1).max(200).optional(),
    labels: labelsArgument.describe('Replaces all its labels'),
    pinned: z.boolean().optional(),
    expected: expectedArgument,
  }),
  output: captureRow.extend({ capture: z.string() }),
});

export const deleteCapture = defineOperation({
  name: 'delete_capture',
  description: "Delete a capture for good. Members may delete their own, project admins anyone's.",
  access: { by: 'project', role: 'member', scope: 'manage' },
  route: { method: 'DELETE', path: '/api/v1/captures/:capture' },
  tool: { title: 'Delete a capture', effect: 'destroys' },
  input: z.strictObject({ capture: exactCapture, confirm: confirmArgument }),
  output: z.object({ capture: z.string(), name: z.string(), deletedEntries: z.number(), notes }),
});

const exportOptions = z.strictObject({
  capture: captureArgument,
  format: z.enum(['har', 'csv', 'jsonl']).optional(),
  compression: z.enum(['none', 'gzip', 'zip']).optional(),
  filter: filterArgument.describe('As in search_requests'),
  includeBodies: z.boolean().optional().describe('Default true; false for csv'),
});
export type ExportOptions = z.output<typeof exportOptions>;

export const exportCapture = defineOperation({
  name: 'export_capture',
  description: 'Get a short-lived link that downloads the redacted capture; plain HAR by default.',
  access: READ,
  route: { method: 'POST', path: '/api/v1/captures/:capture/exports' },
  tool: { title: 'Export a capture', effect: 'reads' },
  input: exportOptions,
  output: z.object({
    capture: z.string(),
    url: z.string(),
    filename: z.string(),
    entryCount: z.number(),
    expiresAt: z.string(),
  }),
});

export const downloadCapture = defineOperation({
  name: 'download_capture',
  description: 'Streams the redacted capture as HAR, CSV or JSON Lines.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/export', file: 'download' },
  input: exportOptions,
  output: z.object({}),
});

export const downloadByLink = defineOperation({
  name: 'download_by_link',
  description: 'Streams the file behind a link from `export_capture`.',
  access: { ...READ, by: 'link' },
  route: { method: 'GET', path: '/api/v1/downloads/:link', file: 'download' },
  input: exportOptions,
  output: z.object({}),
});
