// Defines the entry: one captured request with its response, in the same form whichever program recorded it. Unknown
// numbers are null.
import type { JsonObject } from '../base/json.ts';

export interface Header {
  readonly name: string;
  readonly value: string;
}

/** A decoded body, or the reason why there is none. */
export type Body =
  | { readonly state: 'text'; readonly text: string }
  | { readonly state: 'binary'; readonly bytes: Buffer }
  | { readonly state: 'empty' | 'not captured' | 'too large' | 'deleted' };

export const SIDES = ['request', 'response'] as const;
export type SideName = (typeof SIDES)[number];

/** The request or the response of an entry. */
export interface Side {
  httpVersion: string;
  /** The headers are an ordered list, because a name may repeat. */
  headers: readonly Header[];
  /** The MIME type as it was declared, including its parameters. */
  mimeType: string | null;
  body: Body;
  headersSize: number | null;
  bodySize: number | null;
}

export const PHASES = ['blocked', 'dns', 'connect', 'ssl', 'send', 'wait', 'receive'] as const;

/** The duration of each phase. The phases do not overlap: unlike in a HAR file, `connect` does not include `ssl`. */
export type Timings = Record<(typeof PHASES)[number], number | null>;

/** A WebSocket frame or a server-sent event. */
export interface Message {
  readonly direction: 'send' | 'receive';
  /** The time in milliseconds since 1970. */
  readonly time: number | null;
  /** The opcode of a WebSocket frame. It is null for a server-sent event. */
  readonly opcode: number | null;
  readonly eventName: string | null;
  readonly eventId: string | null;
  readonly body: Body;
}

/** One captured request together with its response. Users see it called a "request". */
export interface Entry {
  /** The entry's position in the file, counted from 0. */
  index: number;
  /** The start time in milliseconds since 1970. */
  startedAt: number | null;
  duration: number | null;
  pageRef: string | null;
  method: string;
  url: string;
  /** The HTTP status, or 0 if no response arrived. */
  status: number;
  statusText: string;
  /** Why the transfer failed. It can fail even after a status has arrived. */
  error: string | null;
  /** True if the request was still open when the capture ended. */
  pending: boolean;
  request: Side;
  response: Side;
  /** The size in bytes of the decoded response body, before redaction. */
  size: number | null;
  transferSize: number | null;
  timings: Timings;
  serverAddress: string | null;
  messages: Message[];
  /** All other fields of the entry, nested as they were in the file. */
  extras: JsonObject | null;
}

/** Returns all values of a header. `name` must be in lower case. */
export function headerValues(headers: readonly Header[], name: string): string[] {
  const values: string[] = [];
  for (const header of headers) {
    if (header.name.length === name.length && header.name.toLowerCase() === name) values.push(header.value);
  }
  return values;
}

export function headerValue(headers: readonly Header[], name: string): string | undefined {
  return headerValues(headers, name)[0];
}

export function hasContent(body: Body): body is Extract<Body, { state: 'text' | 'binary' }> {
  return body.state === 'text' || body.state === 'binary';
}

export function byteLength(body: Body): number {
  if (body.state === 'text') return Buffer.byteLength(body.text);
  return body.state === 'binary' ? body.bytes.length : 0;
}

/** Returns whether the response can have no body, which holds for HEAD and for the statuses 1xx, 204, 205 and 304. */
export function isBodiless(method: string, status: number): boolean {
  return method === 'HEAD' || status === 204 || status === 205 || status === 304 || (status >= 100 && status < 200);
}

/** Returns the text of a text body, and an empty string for any other body. */
export function bodyText(body: Body): string {
  return body.state === 'text' ? body.text : '';
}

/**
 * Returns a body as text. A binary body gets one character per byte, so that a token inside protobuf or an uploaded
 * file can be found too.
 */
export function contentOf(body: Body): string {
  if (body.state === 'binary') return body.bytes.toString('latin1');
  return body.state === 'text' ? body.text : '';
}

/** Returns a body of the same kind with new content. This is the inverse of `contentOf`. */
export function withContent(body: Body, content: string): Body {
  return body.state === 'binary'
    ? { state: 'binary', bytes: Buffer.from(content, 'latin1') }
    : { state: 'text', text: content };
}
