// Chrome's default HAR export removes Cookie, Set-Cookie and Authorization, and does not say that it did. So a file may
// be sanitized if no entry has such a header and it may come from Chrome. There are two tests for the second part,
// because a diagnosis sees only the entries, while a comparison also reads the name of the file's creator.

import { type Json, objectOf, textOf } from '../base/json.ts';
import type { Traits } from './traits.ts';

/** Headers, keyed by lower-case name. */
type HeadersByName = ReadonlyMap<string, string>;

/** Returns whether an entry has a header that a sanitized export would have removed. */
export function hasSensitiveHeader(sent: HeadersByName, received: HeadersByName): boolean {
  return sent.has('cookie') || sent.has('authorization') || received.has('set-cookie');
}

/**
 * Returns whether an entry may come from a DevTools that sanitizes its exports. Only DevTools records a priority, and it
 * has sanitized since Chrome 130.
 */
export function isFromChrome({ priority }: Traits, sent: HeadersByName): boolean {
  return priority !== null && !(Number(/Chrome\/(\d+)/.exec(sent.get('user-agent') ?? '')?.[1]) < 130);
}

/**
 * Returns whether the program that wrote a file may leave credentials out of its exports. This is assumed if the file
 * names no program.
 */
export function creatorMaySanitize(log: Json | undefined): boolean {
  const name = textOf(objectOf(objectOf(log).creator).name);
  return name === '' || /webinspector|chrom|edge|saniti/i.test(name);
}
