import { CallError } from '@harken/contract/client';

export function hasStatus(error: unknown, status: number): error is CallError {
  return error instanceof CallError && error.status === status;
}

/** Returns true if a save was refused because someone else had changed the same value. */
export const isConflict = (error: unknown): boolean => hasStatus(error, 409) && error.code === 'edit_conflict';
