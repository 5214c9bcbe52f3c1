// Builds the parts of sentences that several findings share.
import { clip } from '../base/clip.ts';
import { counted } from '../base/plural.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';

/** Describes how a request ended, such as `got 401 ("token expired")`. */
export function describeOutcome({ status, source, message }: DiagnosisEntry): string {
  const said = source.error ?? message;
  return `got ${status || 'no response'}${said ? ` ("${clip(said, 140).replaceAll('`', "'")}")` : ''}`;
}

/**
 * Returns a sentence that counts a group's other requests, with a leading space. Returns an empty string if there are
 * none.
 */
export function describeOthers(subjects: readonly number[]): string {
  return subjects.length > 1 ? ` The same happened to ${counted(subjects.length - 1, 'more request')}.` : '';
}
