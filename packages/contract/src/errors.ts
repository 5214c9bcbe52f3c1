import { z } from 'zod';

/** The body of every failed REST call. `code` is for programs, and `message` names the cause and the fix. */
export const errorBody = z.object({ error: z.object({ code: z.string(), message: z.string() }) });
export type ErrorBody = z.output<typeof errorBody>;
