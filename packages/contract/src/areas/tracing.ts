// The operation that follows one value through a capture.
import { z } from 'zod';
import type { Area } from '../operation.ts';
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

export const tracingArea: Area = { name: 'tracing', operations: [traceValue] };
