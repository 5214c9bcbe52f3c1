// Decides which secrets may be restored in an edited request. The editor is not allowed to read them, and must not be
// able to send one to a place where they could: another host, a field that the server echoes, or a page that stores its
// input.

import { HANDLE } from '../../base/handles.ts';
import { isObject, type Json, parseJson } from '../../base/json.ts';
import { contentWithTexts } from '../../http/binary/decode.ts';
import { type Entry, headerValue, headerValues, type Side } from '../../http/entry.ts';
import { originIn } from './edits.ts';

/** Servers and their proxies accept these headers as overrides of the host, or of the method and path. */
const NAMES_HOST = /^(?:host|:authority|forwarded|x-(?:forwarded-|original-|http-)?(?:host|server)(?:-override)?)$/i;
const NAMES_ROUTE = /^x-(?:(?:http-)?method(?:-override)?|(?:original|rewrite|forwarded)-(?:url|uri|prefix))$/i;
/**
 * Matches a letter or digit written as a JSON escape. Such escapes could hide a handle that appears only after parsing.
 */
const ESCAPED_WORD = /\\u00(?:3\d|[46][1-9a-f]|[57][\da]|5f)/i;

/** Says which secrets may be restored in an edited request or response. */
export interface SecretScope {
  readonly secrets: 'all' | 'header credentials' | 'none';
  /** The reason why not all secrets may be restored. */
  readonly because?: 'a handle was moved' | 'the host was edited' | 'the method or path was edited';
  /**
   * For a request that was redirected to another origin by an edit, the scope of the secrets that this origin has just
   * issued.
   */
  readonly ownSecrets?: SecretScope['secrets'];
}

const countHandles = (text: string): number => text.match(HANDLE)?.length ?? 0;

/** Yields each JSON string that contains a handle, with its path. */
export function* jsonLeaves(
  value: Json | undefined,
  path: (string | number)[] = [],
): Generator<[path: (string | number)[], text: string]> {
  if (typeof value === 'string' && value.includes('REDACTED_')) yield [path, value];
  if (path.length >= 100) return;
  if (Array.isArray(value)) for (const [at, item] of value.entries()) yield* jsonLeaves(item, [...path, at]);
  else if (isObject(value)) for (const [key, item] of Object.entries(value)) yield* jsonLeaves(item, [...path, key]);
}

/** Lists the places in a body. If the body cannot safely be split into fields, the whole body is one place. */
function placesInBody(side: Side): string[] {
  const text = contentWithTexts(side);
  const type = headerValues(side.headers, 'content-type').join();
  const leaves = ESCAPED_WORD.test(text) ? [] : [...jsonLeaves(parseJson(text))];
  const isJson = leaves.reduce((sum, [, leaf]) => sum + countHandles(leaf), 0) === countHandles(text);
  const places = isJson
    ? leaves.map((leaf) => JSON.stringify(leaf))
    : /urlencoded/i.test(type) && !/^\s*[[{<]/.test(text)
      ? text.split('&')
      : [text];
  return places.map((place) => `body ${type} ${place}`);
}

/**
 * Lists the places that contain handles. A place is a field together with its whole value, because the text around a
 * handle can decide where the secret ends up.
 */
function placesIn(side: Side, url = ''): string[] {
  const [, path = '', query = ''] = /^(?:[^/]*\/\/[^/?#]*)?([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const inHeaders = side.headers.flatMap(({ name, value }) =>
    (name.toLowerCase() === 'cookie' ? value.split(/; */) : [value]).map(
      (part) => `header ${name.toLowerCase()} ${part}`,
    ),
  );
  const authority = /\/\/([^/?#]*)/.exec(url)?.[1] ?? '';
  const places = [
    `authority ${authority}`,
    `path ${path}`,
    ...query.split('&').map((pair) => `query ${pair}`),
    ...inHeaders,
    ...placesInBody(side),
  ];
  return places.filter((place) => place.includes('REDACTED_'));
}

function hasMoved(before: string[], after: string[]): boolean {
  const known = new Set(before);
  return after.some((place) => !known.has(place));
}

export function scopeOfRequest(original: Entry, edited: Entry): SecretScope {
  const differs = (read: (entry: Entry) => unknown): boolean =>
    JSON.stringify(read(original)) !== JSON.stringify(read(edited));
  const named = (names: RegExp) => (entry: Entry) =>
    entry.request.headers.filter(({ name }) => names.test(name)).map(({ name, value }) => [name.toLowerCase(), value]);
  if (hasMoved(placesIn(original.request, original.url), placesIn(edited.request, edited.url)))
    return { secrets: 'none', because: 'a handle was moved' };
  const route = ({ method, url }: Entry): unknown => [
    method,
    url.replace(/^[^/]*\/\/[^/?#]*|[?#].*/gs, '') || '/',
    /[?&]_method=[^&]*/.exec(url)?.[0],
  ];
  // A server responds to TRACE by echoing the request's headers.
  const echoes = /^TRAC[EK]$/i.test(headerValue(edited.request.headers, 'x-http-method-override') ?? edited.method);
  const secrets = !differs(route) && !differs(named(NAMES_ROUTE)) ? 'all' : echoes ? 'none' : 'header credentials';
  if (differs(({ url }) => originIn(url))) {
    const kept = new Set(named(NAMES_HOST)(original).map(String));
    const namesAnother = named(NAMES_HOST)(edited).some((header) => !kept.has(String(header)));
    return { secrets: 'none', because: 'the host was edited', ownSecrets: namesAnother ? 'none' : secrets };
  }
  if (differs(named(NAMES_HOST))) return { secrets: 'none', because: 'the host was edited' };
  return secrets === 'all' ? { secrets } : { secrets, because: 'the method or path was edited' };
}

export function scopeOfResponse(original: Entry, edited: Entry): SecretScope {
  return hasMoved(placesIn(original.response), placesIn(edited.response))
    ? { secrets: 'none', because: 'a handle was moved' }
    : { secrets: 'all' };
}

/**
 * Returns whether a secret may be restored at a place. `header` is the header's name if the place is in one. Headers
 * such as Referer repeat a URL, and do not count as credentials.
 */
export function mayRestore({ secrets }: SecretScope, header?: string): boolean {
  return (
    secrets === 'all' ||
    (secrets === 'header credentials' && header !== undefined && !/^(?:referer|origin|:path)$/i.test(header))
  );
}
