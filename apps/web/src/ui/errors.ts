import { CallError } from '@harken/contract/client';

export function hasStatus(error: unknown, status: number): error is CallError {
  return error instanceof CallError && error.status === status;
}

/** Returns true if a save was refused because someone else had changed the same value. */
export const isConflict = (error: unknown): boolean => hasStatus(error, 409) && error.code === 'edit_conflict';

/** Removes advice that only a program can follow, such as "Pass includeNoise:true to list them too." */
export function withoutApiAdvice(text: string): string {
  return text.replace(/(?:^|(?<=\.) )Pass (?:`|\w+:).*?\.(?= |$)|, or pass `[^`]*`/g, '').trim();
}

/** Returns the text to show for an error. */
export function messageOf(error: Error): string {
  // The client's own message for a response of the wrong shape names the operation.
  if (error instanceof CallError && error.code === 'unexpected_response' && error.status < 300)
    return 'Harken sent a response that this page does not understand. Reload the page.';
  return withoutApiAdvice(error.message) || 'The service refused this request. Check what you entered.';
}
