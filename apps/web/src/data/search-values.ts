// Schemas for URL query parameters. An invalid value is ignored, so that an outdated link still opens.
import { z } from 'zod';

export const text = z.string().optional().catch(undefined);

export function oneOf<const Value extends string>(
  values: readonly Value[],
): z.ZodCatch<z.ZodOptional<z.ZodEnum<{ [Each in Value]: Each }>>> {
  return z.enum(values).optional().catch(undefined);
}

export const position = z
  .string()
  .regex(/^\d{1,9}$/)
  .optional()
  .catch(undefined);
