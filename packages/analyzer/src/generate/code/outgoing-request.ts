// Converts a captured request into a form that a client can send again. All code generators and replay start from this
// form.

import { clip } from '../../base/clip.ts';
import { type Entry, type Header, hasContent, headerValue, type Side } from '../../http/entry.ts';
import { bodyFor, type OutgoingBody } from './body.ts';
import { escapingRestorerOf } from './spellings.ts';
import {
  type Encoding,
  guessSyntax,
  isPlaceholder,
  type Placeholder,
  type Template,
  templateFrom,
} from './template.ts';

/** The error for a request that the chosen target cannot send. The message gives the cause and the fix. */
export class CodeError extends Error {
  override readonly name = 'CodeError';
}

export interface OutgoingHeader {
  readonly name: string;
  readonly value: Template;
}

export interface OutgoingRequest {
  readonly method: string;
  readonly scheme: string;
  /** The host, including its port. */
  readonly host: string;
  /** The path, including the query. */
  readonly path: Template;
  readonly url: Template;
  /** True if the URL has a user name, which clients turn into an Authorization header. */
  readonly hasUser: boolean;
  readonly headers: readonly OutgoingHeader[];
  readonly body?: OutgoingBody;
  readonly notes: readonly string[];
}

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const URL_PARTS = /^(https?):\/\/(?:([^/?#]*)@)?([^/?#]*)([^#]*)/is;
/**
 * Matches the headers that describe one connection or transfer encoding. They are dropped, because each client sets
 * them itself.
 */
const SET_BY_CLIENT =
  /^(?::.*|content-length|accept-encoding|connection|keep-alive|transfer-encoding|te|upgrade|expect|http2-settings|proxy-(?:connection|authorization))$/i;

const escaped = (text: string, unsafe: RegExp): string => text.toWellFormed().replace(unsafe, encodeURIComponent);

function addressFor(entry: Entry): Pick<OutgoingRequest, 'scheme' | 'host' | 'path' | 'url' | 'hasUser'> {
  const { url, status, request } = entry;
  if (status === 101 || /^wss?:/i.test(url))
    throw new CodeError(
      'This request opens a WebSocket, which an HTTP client cannot repeat. Read it with list_messages.',
    );
  const [, written = '', user, authority = '', rest = ''] = URL_PARTS.exec(url) ?? [];
  const scheme = written.toLowerCase();
  const host = URL.canParse(`${scheme}://${authority}`) ? new URL(`${scheme}://${authority}`).host : '';
  if (!/^(?:[\w.-]+|\[[\da-f:.]+\])(?::\d+)?$/.test(host))
    throw new CodeError('Only an http or https URL with a valid host can be requested. Choose another request.');
  if (authority.includes('REDACTED_'))
    throw new CodeError(
      "This request's host name contains a redacted secret, so the host cannot be reached. Choose another request.",
    );
  const path = escaped(rest.startsWith('/') ? rest : `/${rest}`, /[^!-~]|["<>\\]/gu);
  const hasUser = Boolean(user) && headerValue(request.headers, 'authorization') === undefined;
  const login = hasUser ? `${escaped(user ?? '', /[^\w.~%:-]/gu)}@` : '';
  return {
    scheme,
    host,
    hasUser,
    path: escapingRestorerOf(entry)('url', templateFrom(path, 'url')),
    url: escapingRestorerOf(entry)('url', templateFrom(`${scheme}://${login}${host}${path}`, 'url')),
  };
}

/** Joins headers with the same name into one, which means the same in HTTP. With `only`, it joins just that header. */
export function joinRepeatedHeaders(headers: readonly OutgoingHeader[], only?: string): OutgoingHeader[] {
  const lines = new Map<string | number, { name: string; value: (string | Placeholder)[] }>();
  for (const [position, { name, value }] of headers.entries()) {
    const lower = name.toLowerCase();
    const key = only === undefined || only === lower ? lower : position;
    const first = lines.get(key);
    if (first) first.value.push(lower === 'cookie' ? '; ' : ', ', ...value);
    else lines.set(key, { name, value: [...value] });
  }
  return [...lines.values()];
}

/**
 * Returns the Content-Type to send. Some exporters omit the header or a form's boundary, so these are recovered from
 * the body's fields.
 */
function contentTypeOf({ headers, mimeType, body }: Side): string | undefined {
  const type = headerValue(headers, 'content-type') ?? (hasContent(body) && mimeType ? mimeType : undefined);
  if (!type || !/^multipart\//i.test(type) || /boundary=/i.test(type) || body.state !== 'text') return type;
  const boundary = /^--([\w.-]{1,70})\r\n/.exec(body.text)?.[1];
  return boundary ? `${type}; boundary=${boundary}` : type;
}

function headersFor(entry: Entry, host: string, notes: string[]): OutgoingHeader[] {
  const { request } = entry;
  const spell = escapingRestorerOf(entry);
  const type = contentTypeOf(request);
  const isNeeded = ({ name, value }: Header): boolean => {
    const lower = name.toLowerCase();
    if (lower === 'host') return value.toLowerCase().replace(/:(?:80|443)$/, '') !== host;
    if (lower !== 'content-encoding' || !/gzip|deflate|br|zstd/i.test(value))
      return lower !== 'content-type' && !SET_BY_CLIENT.test(name);
    notes.push('The body was compressed. The code sends it uncompressed, without Content-Encoding.');
    return false;
  };
  const lines = [...request.headers.filter(isNeeded), ...(type ? [{ name: 'Content-Type', value: type }] : [])]
    // Some exporters join the values of a repeated header with newlines.
    .flatMap(({ name, value }) => value.split(/\r?\n/).map((line) => ({ name, value: line.trim() })));
  const isValid = ({ name, value }: Header): boolean => TOKEN.test(name) && !/[^\P{Cc}\t]/u.test(value);
  const invalid = lines.filter((line) => !isValid(line)).map(({ name }) => JSON.stringify(name));
  if (invalid.length > 0)
    notes.push(`Headers that HTTP does not allow are left out: ${clip(invalid.join(', '), 200)}.`);
  const headers = lines.filter(isValid).map(({ name, value }) => ({
    name,
    value: spell({ name }, templateFrom(value, name.toLowerCase() === 'cookie' ? 'cookie' : guessSyntax(value))),
  }));
  // Join the Cookie headers. HTTP/2 may split cookies over many headers, but HTTP/1.1 allows only one.
  return joinRepeatedHeaders(headers, 'cookie');
}

export function outgoingRequestOf(entry: Entry): OutgoingRequest {
  const { method, request } = entry;
  const address = addressFor(entry);
  if (!/^[a-z][\w-]{0,39}$/i.test(method))
    throw new CodeError("This request's method is not a valid HTTP method. Choose another request.");
  const notes: string[] = [];
  return {
    method,
    ...address,
    headers: headersFor(entry, address.host, notes),
    body: bodyFor(entry, contentTypeOf(request) ?? '', notes),
    notes,
  };
}

export function hasHeader({ headers }: OutgoingRequest, lowerName: string): boolean {
  return headers.some(({ name }) => name.toLowerCase() === lowerName);
}

function inCookies(line: Template): (Placeholder & { place: string })[] {
  let name = '';
  return line.flatMap((part) => {
    if (isPlaceholder(part)) return [{ ...part, place: `cookie ${name}`.trim() }];
    if (name === '' || part.includes(';'))
      name = clip(
        part
          .slice(part.lastIndexOf(';') + 1)
          .replace(/=.*/, '')
          .trim(),
        60,
      );
    return [];
  });
}

/** Returns every placeholder in the request, with the place where it occurs. */
export function placeholdersOf({ url, headers, body }: OutgoingRequest): (Placeholder & { place: string })[] {
  const at = (place: string, template: Template = []): (Placeholder & { place: string })[] =>
    template.filter(isPlaceholder).map((placeholder) => ({ ...placeholder, place }));
  return [
    ...at('url', url),
    ...headers.flatMap(({ name, value }) =>
      name.toLowerCase() === 'cookie' ? inCookies(value) : at(`header ${clip(name, 60)}`, value),
    ),
    ...at('body', body?.content),
  ];
}

/** Returns the escaping functions that the request needs, from a target's definitions for all encodings. */
export function escapesNeededBy<Definition>(
  request: OutgoingRequest,
  definitions: Record<Encoding, Definition>,
): Definition[] {
  return [...new Set(placeholdersOf(request).flatMap(({ encodings }) => encodings))].map(
    (encoding) => definitions[encoding],
  );
}
