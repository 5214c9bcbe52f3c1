import { z } from 'zod';

/** The values that the caller last read. If someone else has changed one since, the save is refused. */
export const expectedArgument = z
  .record(z.string().max(50), z.unknown())
  .optional()
  .describe('Fields as you last read them, null for none. If one has changed since, nothing is saved');
