// Collects the fields of a HAR entry that `Entry` has no property for. They are kept in `extras`, nested as in the
// file.

import {
  fieldsOtherThan,
  type Json,
  type JsonObject,
  numberOf,
  objectOf,
  objectsOf,
  textOf,
} from '../../../base/json.ts';
import { requestCookies, responseCookies } from '../../../http/cookies.ts';
import { type Entry, type Header, headerValue, PHASES } from '../../../http/entry.ts';
import { errorFrames } from './messages.ts';

const SIDE = ['httpVersion', 'headers', 'cookies', 'headersSize', 'bodySize'];
const ENTRY = new Set([
  'startedDateTime',
  'time',
  'pageref',
  'request',
  'response',
  'cache',
  'timings',
  'serverIPAddress',
  '_webSocketMessages',
  '_eventSourceMessages',
  '_harken',
]);
const REQUEST = new Set([...SIDE, 'method', 'url', 'queryString', 'postData', '_content']);
const RESPONSE = new Set([...SIDE, 'status', 'statusText', 'content', 'redirectURL', '_transferSize']);
// These body fields are not kept. `_file` and `_sha1` are hashes of the unredacted body, which could be used to test
// guesses at a password.
const BODY = new Set(['size', 'mimeType', 'text', 'params', 'encoding', '_encoding', '_isBinary', '_file', '_sha1']);
const TIMINGS = new Set<string>(PHASES);

function withField(object: JsonObject | undefined, name: string, value: Json | undefined): JsonObject | undefined {
  return value === undefined ? object : { ...object, [name]: value };
}

/**
 * Returns the HAR's cookie list only if it has cookies that are not in the headers. Cookies are normally read from the
 * headers.
 */
function underivedCookies(listed: Json | undefined, derive: () => readonly Header[]): Json | undefined {
  const cookies = objectsOf(listed).filter(({ name }) => name !== undefined);
  if (cookies.length === 0) return undefined;
  const derived = new Set(derive().map(({ name, value }) => `${name}=${value}`));
  return cookies.every(({ name, value }) => derived.has(`${textOf(name)}=${textOf(value)}`)) ? undefined : cookies;
}

/**
 * Returns the request's cookie list if it adds information. A Cookie header has only names and values, so any attribute
 * counts.
 */
function listedRequestCookies(listed: Json | undefined, entry: Entry): Json | undefined {
  const cookies = objectsOf(listed).filter(({ name }) => name !== undefined);
  const hasAttributes = (cookie: JsonObject): boolean =>
    Object.entries(cookie).some(([field, value]) => field !== 'name' && field !== 'value' && Boolean(value));
  return cookies.some(hasAttributes) ? cookies : underivedCookies(listed, () => requestCookies(entry.request.headers));
}

function requestExtras(raw: JsonObject, entry: Entry, rebuilt: boolean): JsonObject | undefined {
  const postData = withField(fieldsOtherThan(objectOf(raw.postData), BODY), '_rebuilt', rebuilt || undefined);
  const query = entry.url.includes('?') ? [] : objectsOf(raw.queryString);
  let extras = withField(fieldsOtherThan(raw, REQUEST), 'postData', postData);
  extras = withField(extras, 'queryString', query.length > 0 ? query : undefined);
  return withField(extras, 'cookies', listedRequestCookies(raw.cookies, entry));
}

function responseExtras(raw: JsonObject, entry: Entry): JsonObject | undefined {
  const { headers } = entry.response;
  const redirect = textOf(raw.redirectURL);
  let extras = withField(fieldsOtherThan(raw, RESPONSE), 'content', fieldsOtherThan(objectOf(raw.content), BODY));
  extras = withField(
    extras,
    'redirectURL',
    redirect && redirect !== headerValue(headers, 'location') ? redirect : undefined,
  );
  extras = withField(extras, '_rawStatus', entry.status === 0 ? numberOf(raw.status) || undefined : undefined);
  return withField(
    extras,
    'cookies',
    underivedCookies(raw.cookies, () => responseCookies(headers)),
  );
}

export function readExtras(
  raw: JsonObject,
  entry: Entry,
  flags: { rebuilt: boolean; oddDate: boolean },
): JsonObject | null {
  const cache = objectOf(raw.cache);
  const socketErrors = errorFrames(raw._webSocketMessages);
  let extras = fieldsOtherThan(raw, ENTRY);
  extras = withField(extras, '_webSocketMessages', socketErrors.length > 0 ? socketErrors : undefined);
  extras = withField(extras, 'request', requestExtras(objectOf(raw.request), entry, flags.rebuilt));
  extras = withField(extras, 'response', responseExtras(objectOf(raw.response), entry));
  extras = withField(extras, 'timings', fieldsOtherThan(objectOf(raw.timings), TIMINGS));
  extras = withField(extras, 'cache', Object.keys(cache).length > 0 ? cache : undefined);
  return withField(extras, '_rawStartedDateTime', flags.oddDate ? raw.startedDateTime : undefined) ?? null;
}
