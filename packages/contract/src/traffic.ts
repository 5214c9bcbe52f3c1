// The schemas that the operations on captures and requests share.
import { z } from 'zod';
import type { Access } from './operation.ts';

export const READ = { by: 'project', role: 'viewer', scope: 'read' } as const satisfies Access;
export const WRITE = { by: 'project', role: 'member', scope: 'write' } as const satisfies Access;

export const captureArgument = z.string().min(1).optional().describe('Id, link or name; default latest');
export const exactCapture = z.string().describe('Id or link; never a name or latest');
export const indexArgument = z.int32().min(0).describe("The request's index");
export const filterArgument = z.string().max(4000).optional();

export const pageArguments = {
  limit: z.int().min(1).max(1000).optional(),
  cursor: z.string().optional(),
};

export const notes = z.array(z.string()).optional();
export const pageFields = { total: z.number(), nextCursor: z.string().nullable(), notes };

export const includeNoise = z.boolean().optional().describe("Ignore the project's noise filters");

/**
 * A list of requests includes this whenever a noise filter is enabled. A hidden row is counted for the first filter
 * that matches it.
 */
export const noise = z
  .object({ hidden: z.number(), filters: z.array(z.object({ name: z.string(), hidden: z.number() })) })
  .optional()
  .describe('The rows that noise filters hid, which `total` leaves out');
export type Noise = NonNullable<z.output<typeof noise>>;

const phase = z.number().nullable();
export const phases = z
  .object({ blocked: phase, dns: phase, connect: phase, ssl: phase, send: phase, wait: phase, receive: phase })
  .describe('The phases follow each other: connect does not include ssl');

/** The facts about each handle in an answer, such as a JWT's expiry. */
export const handles = z
  .record(
    z.string(),
    z.object({
      key: z.string().describe('Handles under different keys are not comparable'),
      length: z.number().optional(),
      jwt: z.record(z.string(), z.unknown()).optional(),
      saml: z.record(z.string(), z.unknown()).optional(),
    }),
  )
  .optional();

export const requestRow = z.object({
  capture: z.string(),
  index: z.number(),
  method: z.string(),
  url: z.string(),
  status: z.number(),
  duration: z.number().nullable(),
  size: z.number().nullable(),
  timestamp: z.string().nullable(),
  error: z.string().optional().describe('Why the transfer failed'),
  location: z.string().optional().describe('The absolute URL that a redirect leads to'),
});
export type RequestRow = z.output<typeof requestRow>;

export const confirmArgument = z
  .boolean()
  .optional()
  .describe(
    'True once the person has agreed. REST needs it only for a pinned baseline. An MCP client that can ask them is made to',
  );

export const timeArgument = z.iso
  .datetime({ offset: true, error: 'must be a time with its zone, such as 2026-01-05T09:00:00Z' })
  .optional();
