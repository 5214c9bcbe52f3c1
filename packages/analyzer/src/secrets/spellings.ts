// Records how each secret was escaped, so that replay and generated code can write it the same way. A handle represents
// the unescaped secret. Usually a URL escapes it and a header does not, and the entry gets a note for each exception.

import { ENCODED_TWICE, HANDLE, identityOf, kindOf } from '../base/handles.ts';
import { objectOf, objectsOf } from '../base/json.ts';
import { contentOf, type Entry, type Header, SIDES, type SideName } from '../http/entry.ts';

/**
 * `percent` means that the secret had percent escapes. `bare` means that it had a `+`, `/` or `=` that a URL would
 * normally escape.
 */
type Spelling = 'percent' | 'bare';

/**
 * The texts of an entry before redaction. A shallow copy is enough, because redaction replaces headers and bodies and
 * does not modify them.
 */
export type UnredactedParts = Pick<Entry, 'url' | SideName>;

const HANDLES = new RegExp(`(${HANDLE.source})(?:${ENCODED_TWICE})?`);
/** These headers hold URLs, so a secret in them is escaped normally and needs no note. */
const HOLDS_URL = /^(?::path|referer|location)$/i;
/** The number of notes is limited, so that a body with thousands of secrets does not double the entry's size. */
const MAX_NOTES = 200;

export const placeOf = ({ name }: Pick<Header, 'name'>): string => `header ${name.toLowerCase()}`;

/**
 * Returns a function that numbers the occurrences of a secret in each place, because one place can escape it in two
 * ways.
 */
export function counter(): (place: string, handle: string) => { place: string; identity: string; occurrence: number } {
  const counts = new Map<string, number>();
  return (place, handle) => {
    const identity = identityOf(handle);
    const occurrence = counts.get(place + identity) ?? 0;
    counts.set(place + identity, occurrence + 1);
    return { place, identity, occurrence };
  };
}

/** Yields each handle in a redacted text, with the original text that it replaced. */
function* replacements(before: string, after: string): Generator<[handle: string, written: string]> {
  const pieces = after.split(HANDLES);
  let start = pieces[0]?.length ?? 0;
  for (let at = 1; at < pieces.length; at += 2) {
    const following = pieces[at + 1] ?? '';
    const end = at + 2 === pieces.length ? before.length - following.length : before.indexOf(following, start + 1);
    if (end < start) return;
    yield [pieces[at] ?? '', before.slice(start, end)];
    start = end + following.length;
  }
}

function spellingOf(written: string, handle: string, place: string, isInUrl: boolean): Spelling | undefined {
  if (isInUrl) return /[+/=]/.test(written) && !/%(?:2b|2f|3d)/i.test(written) ? 'bare' : undefined;
  // A password may contain a literal percent sign.
  return /%[\da-f]{2}/i.test(written) && (kindOf(handle) !== 'password' || place.endsWith('cookie'))
    ? 'percent'
    : undefined;
}

export function unredacted({ url, request, response }: Entry): UnredactedParts {
  return { url, request: { ...request }, response: { ...response } };
}

/** Adds notes about escaping to the entry's `extras`. Call this right after redacting the entry. */
export function noteSpellings(before: UnredactedParts, entry: Entry): void {
  for (const side of SIDES) noteSide(before, entry, side);
}

function noteSide(before: UnredactedParts, entry: Entry, side: SideName): void {
  const [old, now] = [before[side], entry[side]];
  const texts: [place: string, before: string, after: string][] = [];
  if (side === 'request' && before.url !== entry.url) texts.push(['url', before.url, entry.url]);
  if (old.body !== now.body) texts.push(['body', contentOf(old.body), contentOf(now.body)]);
  const escaping = new Set(
    old.headers
      .filter(({ name, value }, at) => value !== now.headers[at]?.value && value.includes('%') && !HOLDS_URL.test(name))
      .map(placeOf),
  );
  for (const [at, header] of escaping.size > 0 ? old.headers.entries() : [])
    if (escaping.has(placeOf(header))) texts.push([placeOf(header), header.value, now.headers[at]?.value ?? '']);
  if (texts.length === 0) return;

  const count = counter();
  const notes = texts.flatMap(([place, was, is]) => {
    const isInUrl =
      place === 'url' || (place === 'body' && /urlencoded/i.test(now.mimeType ?? '') && !/^\s*[[{]/.test(is));
    return [...replacements(was, is)].flatMap(([handle, written]) => {
      const [where, spelling] = [count(place, handle), spellingOf(written, handle, place, isInUrl)];
      return spelling ? [{ ...where, spelling }] : [];
    });
  });
  if (notes.length === 0) return;
  const fields = objectOf(entry.extras?.[side]);
  const _spellings = [...objectsOf(fields._spellings), ...notes].slice(0, MAX_NOTES);
  entry.extras = { ...entry.extras, [side]: { ...fields, _spellings } };
}
