// Builds the parts of sentences that several findings share.
import { clip } from '../base/clip.ts';
import { counted } from '../base/plural.ts';
import type { Call } from '../models/diagnosis-entry.ts';

/** Describes how a request ended, such as `got 401 ("token expired")`. */
export function outcome({ status, entry, message }: Call): string {
  const said = entry.error ?? message;
  return `got ${status || 'no response'}${said ? ` ("${clip(said, 140).replaceAll('`', "'")}")` : ''}`;
}

/**
 * Returns a sentence that counts a group's other requests, with a leading space. Returns an empty string if there are
 * none.
 */
export function likewise(subjects: readonly number[]): string {
  return subjects.length > 1 ? ` The same happened to ${counted(subjects.length - 1, 'more request')}.` : '';
}
