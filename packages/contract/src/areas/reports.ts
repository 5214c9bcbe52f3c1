import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument, READ } from '../traffic.ts';

export const getReport = defineOperation({
  name: 'get_report',
  description: "A capture's totals, duration, statuses, findings and notes, as Markdown for a ticket.",
  access: READ,
  route: { method: 'GET', path: '/api/v1/captures/:capture/report' },
  input: z.strictObject({ capture: captureArgument }),
  output: z.object({ capture: z.string(), markdown: z.string() }),
});

export const reportsArea: Area = { name: 'reports', operations: [getReport] };
