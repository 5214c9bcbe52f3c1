import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '../platform/api-error.ts';
import { invalidArgument } from './arguments.ts';
import type { Arguments } from './handler.ts';

/**
 * Refuses a save if someone else has changed one of the `expected` values since the caller read it. The caller must
 * hold a lock from reading `current` until the save is done.
 */
export function requireUnchanged(expected: Arguments | undefined, current: object): void {
  const values = new Map<string, unknown>(Object.entries(current));
  for (const [name, value] of Object.entries(expected ?? {})) {
    if (!values.has(name))
      throw invalidArgument(`\`expected\` has no field \`${name}\`. It takes: ${[...values.keys()].join(', ')}.`);
    if (!isDeepStrictEqual(value, values.get(name) ?? null))
      throw new ApiError(
        409,
        'edit_conflict',
        `Someone changed \`${name}\` after you read it, so nothing was saved. Read it again, and repeat your change.`,
      );
  }
}
