// How much of an edited request may have its secrets back. Whoever edits it cannot read them, and must not be able to
// steer one to where they could: another host, a field that the server echoes, a page that stores what it is sent.
import { type Entry, headerValue, headerValues, type Side } from '../entry.ts';
import { isObject, type Json, parseJson } from '../json.ts';
import { HANDLE } from '../secrets/handles.ts';
import { originIn } from './edits.ts';

/** Servers and their ingresses take these in the place of the host, or of the method and path. */
const NAMES_HOST = /^(?:host|:authority|forwarded|x-(?:forwarded-|original-|http-)?(?:host|server)(?:-override)?)$/i;
const NAMES_ROUTE = /^x-(?:(?:http-)?method(?:-override)?|(?:original|rewrite|forwarded)-(?:url|uri|prefix))$/i;
/** A letter written as an escape could spell a handle for the parser that the text does not have. */
const ESCAPED_WORD = /\\u00(?:3\d|[46][1-9a-f]|[57][\da]|5f)/i;

export interface Reach {
  readonly secrets: 'all' | 'header credentials' | 'none';
  /** Why not all. */
  readonly because?: 'a handle was moved' | 'the host was edited' | 'the method or path was edited';
  /** For a request that was pointed at another origin: the reach of what that origin itself has just given out. */
  readonly ownSecrets?: Reach['secrets'];
}

const countHandles = (text: string): number => text.match(HANDLE)?.length ?? 0;

/** Each string that holds a handle, with its path. */
export function* jsonLeaves(
  value: Json | undefined,
  path: (string | number)[] = [],
): Generator<[path: (string | number)[], text: string]> {
  if (typeof value === 'string' && value.includes('REDACTED_')) yield [path, value];
  if (path.length >= 100) return;
  if (Array.isArray(value)) for (const [at, item] of value.entries()) yield* jsonLeaves(item, [...path, at]);
  else if (isObject(value)) for (const [key, item] of Object.entries(value)) yield* jsonLeaves(item, [...path, key]);
}

/** A body whose fields cannot be told apart for certain is one place. */
function placesInBody({ body, headers }: Side): string[] {
  const text = body.state === 'text' ? body.text : body.state === 'binary' ? body.bytes.toString('latin1') : '';
  const type = headerValues(headers, 'content-type').join();
  const leaves = ESCAPED_WORD.test(text) ? [] : [...jsonLeaves(parseJson(text))];
  const isJson = leaves.reduce((sum, [, leaf]) => sum + countHandles(leaf), 0) === countHandles(text);
  const places = isJson
    ? leaves.map((leaf) => JSON.stringify(leaf))
    : /urlencoded/i.test(type) && !/^\s*[[{<]/.test(text)
      ? text.split('&')
      : [text];
  return places.map((place) => `body ${type} ${place}`);
}

/** A place is a field with its whole value, since the text around a handle can decide where it ends up. */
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

export function reachOfRequest(original: Entry, edited: Entry): Reach {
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
  // A server answers TRACE with the request's own headers.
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

export function reachOfResponse(original: Entry, edited: Entry): Reach {
  return hasMoved(placesIn(original.response), placesIn(edited.response))
    ? { secrets: 'none', because: 'a handle was moved' }
    : { secrets: 'all' };
}

/** `header` is its name, for a place in a header. A Referer repeats a URL, and is no credential. */
export function isReached({ secrets }: Reach, header?: string): boolean {
  return (
    secrets === 'all' ||
    (secrets === 'header credentials' && header !== undefined && !/^(?:referer|origin|:path)$/i.test(header))
  );
}
