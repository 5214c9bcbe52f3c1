// A handle stands for a secret without its escapes, so the text alone does not say how it was written. Usually
// the place tells: a URL escapes it, and a header does not. The entry keeps a note of each place that did otherwise.
import { type Entry, type Header, hasContent, SIDES, type Side, type SideName } from '../entry.ts';
import { objectOf, objectsOf } from '../json.ts';
import { ENCODED_TWICE, HANDLE, identityOf, kindOf } from './handles.ts';

/** `percent` has percent escapes. `bare` has a `+`, `/` or `=` that a URL would normally escape. */
type Spelling = 'percent' | 'bare';

/** An entry's texts before redaction, which replaces headers and bodies and does not change them. */
export type Unredacted = Pick<Entry, 'url' | SideName>;

const HANDLES = new RegExp(`(${HANDLE.source})(?:${ENCODED_TWICE})?`);
/** A secret in these is escaped as in any URL, which needs no note. */
const HOLDS_URL = /^(?::path|referer|location)$/i;
/** So that a body with thousands of secrets does not double its entry. */
const MAX_NOTES = 200;

export const placeOf = ({ name }: Pick<Header, 'name'>): string => `header ${name.toLowerCase()}`;

function textOfBody({ body }: Side): string {
  if (!hasContent(body)) return '';
  return body.state === 'text' ? body.text : body.bytes.toString('latin1');
}

/** Counts how often a secret has come up in a place, since one place can write it in two ways. */
export function counter(): (place: string, handle: string) => { place: string; identity: string; occurrence: number } {
  const counts = new Map<string, number>();
  return (place, handle) => {
    const identity = identityOf(handle);
    const occurrence = counts.get(place + identity) ?? 0;
    counts.set(place + identity, occurrence + 1);
    return { place, identity, occurrence };
  };
}

/** Each handle of a redacted text, with what stood there before. */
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
  // A password may hold a percent sign of its own.
  return /%[\da-f]{2}/i.test(written) && (kindOf(handle) !== 'password' || place.endsWith('cookie'))
    ? 'percent'
    : undefined;
}

export function unredacted({ url, request, response }: Entry): Unredacted {
  return { url, request: { ...request }, response: { ...response } };
}

/** Call it with each entry that has just been redacted. It adds the notes to the entry's extra fields. */
export function noteSpellings(before: Unredacted, entry: Entry): void {
  for (const side of SIDES) noteSide(before, entry, side);
}

function noteSide(before: Unredacted, entry: Entry, side: SideName): void {
  const [old, now] = [before[side], entry[side]];
  const texts: [place: string, before: string, after: string][] = [];
  if (side === 'request' && before.url !== entry.url) texts.push(['url', before.url, entry.url]);
  if (old.body !== now.body) texts.push(['body', textOfBody(old), textOfBody(now)]);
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
