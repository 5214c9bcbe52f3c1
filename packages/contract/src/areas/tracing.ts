// Following one value through a capture, and reading the secret behind a handle.
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { captureArgument, handles, pageArguments, pageFields, READ, requestRow } from '../traffic.ts';

export const traceValue = defineOperation({
  name: 'trace_value',
  description: 'Where a handle or text first appeared and each place it went, in time order.',
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/trace' },
  tool: { title: 'Trace a value', effect: 'reads' },
  input: z.strictObject({
    capture: captureArgument,
    value: z.string().min(1).max(300).describe('A handle, or text'),
    ...pageArguments,
  }),
  output: z.object({
    capture: z.string(),
    handle: z.string().optional().describe('The value, if it is a handle'),
    ...pageFields,
    items: z.array(
      requestRow.pick({ index: true, method: true, url: true, status: true, timestamp: true }).extend({
        location: z
          .string()
          .describe(
            'url, request header NAME, request body, response header NAME, response body, message POSITION or other fields',
          ),
      }),
    ),
    handles,
  }),
});

export const revealSecret = defineOperation({
  name: 'reveal_secret',
  description:
    "The original behind a handle, while the capture keeps its originals. Only the capture's uploader or a project admin may ask.",
  access: { by: 'project-person', role: 'viewer' },
  route: { method: 'POST', path: '/api/v1/captures/:capture/reveals' },
  input: z.strictObject({ capture: captureArgument, handle: z.string().max(100) }),
  output: z.object({ capture: z.string(), handle: z.string(), value: z.string() }),
});

/** Guards a change against one that someone else made since the caller read the values. */
export const expectedArgument = z
  .record(z.string().max(50), z.unknown())
  .optional()
  .describe('Fields as you last read them, null for none. If one has changed since, nothing is saved');
