// Recognises ids in paths that look too much like words for `templateOf`. They are treated as ids only where that pairs
// endpoints of the two runs.
import { isRouteWord } from '../endpoints/slugs.ts';
import { isId } from '../endpoints/template.ts';
import type { GroupAddress } from './names.ts';

const ASSET =
  /^(.+?)((?:\.(?:chunk|bundle|min|module|p))*\.(?:m?js|css|wasm|woff2?|[ot]tf|eot|svg|png|jpe?g|gif|webp|avif|ico|mp4|webm|json|html?|pdf)(?:\.map)?)$/;
const IDS_SEEN = 3;
const LANGUAGE = 'ar|cs|da|de|el|en|es|fi|fr|he|hu|it|ja|ko|nb|nl|pl|pt|ro|ru|sv|th|tr|uk|vi|zh';
const LOCALE = new RegExp(`^(?:${LANGUAGE})(?:[-_](?:[a-zA-Z]{2}|Han[st]))?$`);
const VALUES = [
  // This matches times, coordinates, versions and lists of numbers.
  /^-?\d[\d.,:;+TZ -]*$/,
  /^v\d+\.\d+\.\d+$/,
  // This matches ticket numbers, booking codes and short prefixed ids, such as PROJ-12, QXKTPL and u_7.
  /^[A-Z][A-Z\d]*-[A-Z\d-]+$|^[A-Z\d]{6,}$|^[a-z]{1,4}_(?!v\d+$)[a-z]*\d[a-z\d]*$/,
  // This matches base64, URNs and similar names, and text that a person typed.
  /^[\w+/-]{6,}==?$|^(?:urn|gid|arn|did):|[| ]/,
];
/**
 * Matches camelCase words, including acronyms and small numbers. The lookaheads consume each run of capitals or digits
 * at once, which prevents slow backtracking.
 */
const WORDS = /^[a-z]*(?:[A-Z][a-z]{2,}|[A-Z]{2,5}(?![A-Z]{2}|[a-z])|[Vv]?\d{1,3}(?!\d))*$/;

const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{6}|q[a-km-tv-z]|j[b-df-hj-mp-rt-z]|[A-Z][b-df-hj-np-tv-xz]{4}/;
/** Matches letter patterns that are rare in words but occur in nearly all random text. */
const ODD = /[\dA-Zjqxz]|[^aeiouy_-]{4}|^[a-f]+$/;

function isRandom(text: string): boolean {
  if (!/^[\w-]{6,64}$/.test(text)) return false;
  const isWord = (part: string): boolean =>
    part.length < 3 ||
    /^[a-z]\d+[a-z]$/.test(part) ||
    (part.length < 40 && WORDS.test(part) && !UNPRONOUNCEABLE.test(part));
  return /^(?=.*\d)[\da-f]+$/.test(text) || !text.split(/[-_]/).every(isWord);
}

function decoded(segment: string): string {
  return segment.replace(/%[2-7][\da-f]/gi, decodeURIComponent);
}

function looseFile(stem: string, extension: string): string {
  if (LOCALE.test(stem)) return `{id}${extension}`;
  const parts = stem
    .replace(/(?<=[.-])v?\d+(?:\.\d+)+$/, '{id}')
    .split(/([.-])/)
    .map((part) => (/^\d+$|^[\da-f]{8,}$/.test(part) || isRandom(part) ? '{id}' : part))
    .join('');
  // Nuxt names a chunk by its hash alone, and the hash may contain a hyphen.
  return (/^(?=.*[A-Z])[\w-]{8}$/.test(stem) && !WORDS.test(stem) ? '{id}' : parts) + extension;
}

function looseSegment(segment: string, position: number, segments: readonly string[]): string {
  if (position === 0) return segment;
  const text = decoded(segment);
  if (segments[position - 2] === '_next' && /^[\w-]{21}$/.test(text)) return '{id}';
  const [, stem, extension] = ASSET.exec(text) ?? [];
  if (stem && extension) return looseFile(stem, extension);
  if (LOCALE.test(text) || isRandom(text) || VALUES.some((value) => value.test(text))) return '{id}';
  // Handle OData keys such as `(7)`, servlet sessions after `;`, and the id before a custom method such as `:cancel`.
  return segment
    .replace(/\(.+\)$/, '({id})')
    .replace(/;.*/, '')
    .replace(/^[^:]+(?=:)/, (start) => (isId(start) ? '{id}' : start));
}

/** Replaces the likely ids in an address, which is a host followed by a templated path. */
function loosened(address: string): string {
  return address
    .replace(/(?<=\/.+)\/$/, '')
    .split('/')
    .map(looseSegment)
    .join('/');
}

/**
 * Replaces random ids that happen to look like words. They are recognised by having the same length as known ids at the
 * same position.
 */
function replaceLookalikes(all: readonly GroupAddress[]): void {
  const templates = new Map<string, string>();
  const placeOf = ({ segments }: GroupAddress, at: number, text: string): string =>
    `${segments.slice(0, at).join('/')} ${text.length}`;
  for (const each of all)
    for (const { url } of each.group.entries.slice(0, IDS_SEEN))
      for (const [at, text] of url
        .replace(/^[^/]*\/\/|[?#].*/g, '')
        .split('/')
        .entries())
        if (text.length >= 6 && /\D/.test(text) && each.segments[at]?.includes('{id}'))
          templates.set(placeOf(each, at, text), each.segments[at]);
  for (const each of all)
    for (const [at, text] of each.segments.entries()) {
      const template = text.includes('{') || isRouteWord(text) ? undefined : templates.get(placeOf(each, at, text));
      if (template === undefined) continue;
      const [start = '', ...rest] = template.split('{id}');
      const end = rest.at(-1) ?? '';
      const middle = text.slice(start.length, text.length - end.length);
      if (text.startsWith(start) && text.endsWith(end) && !middle.includes('.') && (start !== '' || ODD.test(middle)))
        each.segments[at] = template;
    }
}

export function withWordLikeIds(all: readonly GroupAddress[]): GroupAddress[] {
  const loose = all.map((each) => ({ ...each, segments: loosened(each.segments.join('/')).split('/') }));
  replaceLookalikes(loose);
  return loose;
}
