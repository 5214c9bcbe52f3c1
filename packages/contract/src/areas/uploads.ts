import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { notes, WRITE } from '../traffic.ts';
import { labelsArgument, testAttempt } from './captures.ts';

const uploadOptions = {
  name: z.string().max(200).optional(),
  branch: z.string().max(200).optional(),
  commit: z.string().max(200).optional(),
  labels: labelsArgument,
  keepOriginals: z.boolean().optional().describe('Keep the secrets, encrypted, for 7 days'),
  run: z.guid().optional().describe('A UUID that joins several uploads into one test run'),
  combine: z.boolean().optional().describe('Make one capture of all traces in a report'),
};

const uploaded = z.object({
  id: z.string(),
  name: z.string(),
  url: z.string(),
  entryCount: z.number(),
  partial: z.boolean(),
  warnings: z.array(z.string()),
  test: testAttempt.optional(),
  run: z.string().optional(),
  captures: z
    .array(z.string())
    .optional()
    .describe('For a test run, the ids of all its captures. The other fields describe the first that failed'),
});

export type Uploaded = z.output<typeof uploaded>;

export const uploadCapture = defineOperation({
  name: 'upload_capture',
  description:
    'Redacts and stores a HAR file, Playwright trace, Chrome NetLog, Fiddler archive or mitmproxy flow file, sent as the raw body or the multipart field `file`; several such fields make one capture. A zipped Playwright report or `test-results` folder makes one capture for each trace. A repeat with the same `Idempotency-Key` header gets the first answer.',
  access: WRITE,
  route: { method: 'POST', path: '/api/v1/captures', status: 201, file: 'upload' },
  input: z.strictObject(uploadOptions),
  output: uploaded,
});

export const importCapture = defineOperation({
  name: 'import_capture',
  description:
    'Redact and store a capture. Pass a small HAR as `har`. For a file, such as a Playwright trace or report, NetLog, .saz or mitmproxy flows, omit `har` and POST the file to the one-time uploadUrl, which keeps its secrets out of your context.',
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

export const uploadsArea: Area = { name: 'uploads', operations: [uploadCapture, importCapture, uploadByLink] };
