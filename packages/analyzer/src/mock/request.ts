import { isObject, type Json, type JsonObject, objectOf, textOf } from '../base/json.ts';
import { contentOf, type Entry, headerValues } from '../http/entry.ts';
import { bodyAsMatched, cookiesIn, parametersIn } from './as-mockserver.ts';
import { pairsIn } from './expectation.ts';
import type { Pair } from './pairs.ts';
import type { Answer } from './response.ts';

/** A request in the form that matchers see. */
export interface MockRequest {
  readonly method: string;
  /** The path as it was sent, with its percent escapes. */
  readonly path: string;
  readonly queryStringParameters: readonly Pair[];
  readonly headers: readonly Pair[];
  readonly cookies: readonly Pair[];
  readonly body: string;
}

/** A request as it arrived at the mock, before redaction. */
export interface Incoming {
  readonly method: string;
  readonly url: string;
  readonly headers: readonly Pair[];
  readonly body: Uint8Array;
  /** The time in milliseconds since 1970. */
  readonly time: number | null;
}

function firstOfEachName(pairs: readonly Pair[]): Pair[] {
  const seen = new Set<string>();
  return pairs.filter(([name]) => !seen.has(name) && seen.add(name));
}

const partsOf = (url: string): (string | undefined)[] => /^(?:\w+:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/.exec(url) ?? [];

/** Parses an entry's request as MockServer would. */
export function requestOf(entry: Entry): MockRequest {
  const { method, url, request } = entry;
  const [, path, query = ''] = partsOf(url);
  return {
    method,
    path: path || '/',
    queryStringParameters: parametersIn(query),
    headers: request.headers.map(({ name, value }): Pair => [name, value]),
    cookies: firstOfEachName(headerValues(request.headers, 'cookie').flatMap(cookiesIn)),
    body: bodyAsMatched(entry),
  };
}

/** Parses an entry's request for display, without MockServer's quirks. */
export function readableRequestOf(entry: Entry): MockRequest {
  const { body } = entry.request;
  return {
    ...requestOf(entry),
    queryStringParameters: [...new URLSearchParams(`?${partsOf(entry.url)[2] ?? ''}`)],
    body: contentOf(body),
  };
}

function sideFields(headers: readonly Pair[], body: Uint8Array): { headers: JsonObject[]; content: JsonObject } {
  const mimeType = headers.find(([name]) => name.toLowerCase() === 'content-type')?.[1] ?? '';
  return {
    headers: headers.map(([name, value]) => ({ name, value })),
    content: { mimeType, size: body.length, text: Buffer.from(body).toString('base64'), encoding: 'base64' },
  };
}

/** Converts a mock's request and response into a HAR entry. */
export function harEntryOf({ method, url, headers, body, time }: Incoming, answer?: Answer): JsonObject {
  const sent = sideFields(headers, body);
  const request = {
    method,
    url,
    httpVersion: 'HTTP/1.1',
    headers: sent.headers,
    bodySize: body.length,
    postData: body.length > 0 ? sent.content : undefined,
  };
  const startedDateTime = time === null ? undefined : new Date(time).toISOString();
  if (!answer) return { startedDateTime, request };
  const response = answer.isDropped
    ? { status: 0, _error: 'The mock closed the connection' }
    : {
        status: answer.status,
        statusText: answer.reason ?? '',
        httpVersion: 'HTTP/1.1',
        ...sideFields(answer.headers, answer.body),
      };
  return { startedDateTime, time: answer.delay, timings: { wait: answer.delay }, request, response };
}

function loggedBody(body: Json | undefined): Buffer {
  if (!isObject(body)) return Buffer.from(typeof body === 'object' ? JSON.stringify(body) : textOf(body));
  const bytes = body.rawBytes ?? body.base64Bytes;
  if (typeof bytes === 'string') return Buffer.from(bytes, 'base64');
  const content = body.string ?? body.xml ?? body.json ?? body;
  return Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
}

/** Converts a request from an external MockServer's log. */
export function incomingOf(logged: Json, origin: string): Incoming {
  const { method, path, queryStringParameters, headers, body } = objectOf(logged);
  const flat = (written: Json | undefined): [string, string][] =>
    pairsIn(written, 'log').flatMap(([name, values]) =>
      (values.length > 0 ? values : ['']).map((value): [string, string] => [textOf(name), textOf(value)]),
    );
  const query = new URLSearchParams(flat(queryStringParameters)).toString();
  return {
    method: textOf(method),
    url: `${origin}${textOf(path)}${query && `?${query}`}`,
    headers: flat(headers),
    body: loggedBody(body),
    time: null,
  };
}
