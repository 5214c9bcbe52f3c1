import { z } from 'zod';
import type { Area } from '../operation.ts';
import { defineOperation } from '../operation.ts';
import { captureArgument } from '../traffic.ts';

export const revealSecret = defineOperation({
  name: 'reveal_secret',
  description:
    "The original behind a handle, while the capture keeps its originals. Only the capture's uploader or a project admin may ask.",
  access: { by: 'project-person', role: 'viewer' },
  route: { method: 'POST', path: '/api/v1/captures/:capture/reveals' },
  input: z.strictObject({ capture: captureArgument, handle: z.string().max(100) }),
  output: z.object({ capture: z.string(), handle: z.string(), value: z.string() }),
});

export const originalsArea: Area = { name: 'originals', operations: [revealSecret] };
