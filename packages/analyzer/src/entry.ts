// One HTTP exchange, the same whichever program wrote it. An unknown number is null.
import type { JsonObject } from './json.ts';

export interface Header {
  readonly name: string;
  readonly value: string;
}

export type Body =
  | { readonly state: 'text'; readonly text: string }
  | { readonly state: 'binary'; readonly bytes: Buffer }
  | { readonly state: 'empty' | 'not captured' | 'too large' | 'deleted' };

export const SIDES = ['request', 'response'] as const;
export type SideName = (typeof SIDES)[number];

export interface Side {
  httpVersion: string;
  /** Ordered pairs, since a name may repeat. */
  headers: readonly Header[];
  /** As declared, parameters included. */
  mimeType: string | null;
  body: Body;
  headersSize: number | null;
  bodySize: number | null;
}

export const PHASES = ['blocked', 'dns', 'connect', 'ssl', 'send', 'wait', 'receive'] as const;

/** The phases follow each other: unlike in a HAR file, `connect` does not include `ssl`. */
export type Timings = Record<(typeof PHASES)[number], number | null>;

export interface Message {
  readonly direction: 'send' | 'receive';
  /** Milliseconds since 1970. */
  readonly time: number | null;
  /** A WebSocket frame's opcode; null for a server-sent event. */
  readonly opcode: number | null;
  readonly eventName: string | null;
  readonly eventId: string | null;
  readonly body: Body;
}

export interface Entry {
  /** The 0-based position in the file. */
  index: number;
  /** Milliseconds since 1970. */
  startedAt: number | null;
  duration: number | null;
  pageRef: string | null;
  method: string;
  url: string;
  /** 0 when no HTTP response came. */
  status: number;
  statusText: string;
  /** Why the transfer failed, which it can do after a status arrived. */
  error: string | null;
  /** The request was still open when the capture ended. */
  pending: boolean;
  request: Side;
  response: Side;
  /** Of the decoded response body, before redaction. */
  size: number | null;
  transferSize: number | null;
  timings: Timings;
  serverAddress: string | null;
  messages: Message[];
  /** Every other field of the entry, nested as in the file. */
  extras: JsonObject | null;
}

/** The values of a header, whose name is given in lower case. */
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

/** HEAD, 204, 304 and 1xx replies end at their headers. */
export function isBodiless(method: string, status: number): boolean {
  return method === 'HEAD' || status === 204 || status === 205 || status === 304 || (status >= 100 && status < 200);
}
