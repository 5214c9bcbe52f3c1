import { z } from 'zod';

/** Guards a change against one that someone else made since the caller read the values. */
export const expectedArgument = z
  .record(z.string().max(50), z.unknown())
  .optional()
  .describe('Fields as you last read them, null for none. If one has changed since, nothing is saved');
