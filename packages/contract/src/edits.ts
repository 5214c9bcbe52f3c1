import { z } from 'zod';
import { notes } from './traffic.ts';

const TOKEN = /^[\w!#$%&'*+.^`|~-]{1,200}$/;

export const edits = {
  method: z
    .string()
    .regex(/^(?!CONNECT$)[A-Z-]{1,20}$/, 'must be a method in capitals, such as POST')
    .optional(),
  url: z
    .string()
    .max(8000)
    .regex(/^(?:https?|wss?):\/\/[!-~]+$/i, 'must be a whole URL, with spaces and accents percent-encoded')
    .optional(),
  headers: z
    .record(
      z.string().regex(TOKEN, "must be a header's name"),
      z
        .string()
        .max(16_000)
        .regex(/^[\t -~\u00a0-\u00ff]*$/, 'must be one line of Latin-1 text'),
    )
    .optional()
    .describe('To set, by name'),
  removeHeaders: z.array(z.string().max(200)).max(100).optional(),
  body: z
    .string()
    .max(100_000)
    .optional()
    .describe('The whole new body. A handle is replaced by its secret only in its original place'),
};

export const awaiting = {
  status: z.enum(['done', 'awaiting approval']),
  approval: z.string().optional(),
  approvalUrl: z.string().optional().describe('Where a person approves it'),
  notes,
};
