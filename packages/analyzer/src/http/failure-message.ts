// Extracts the error message from a failed response.

import { decodeHTML } from 'entities/decode';
import { clip } from '../base/clip.ts';
import { HANDLE } from '../base/handles.ts';
import { isObject, type Json, parseJson, storable } from '../base/json.ts';
import { decodedJson } from './binary/as-json.ts';
import { bodyText, type Entry, headerValue } from './entry.ts';
import { grpcError, grpcErrorText } from './grpc-status.ts';

const MAX_MESSAGE = 240;
const MAX_READ = 2 ** 18;
/** The JSON fields that hold an error's code. The code is shown first, followed by the text from `TEXT_FIELDS`. */
const CODE_FIELDS = ['error', 'code', 'errorcode', 'type', 'title', 'field'];
const TEXT_FIELDS = [
  'errordescription',
  'message',
  'errormessage',
  'errormsg',
  'msg',
  'detail',
  'description',
  'reason',
  'faultstring',
  'cause',
  'err',
  'info',
];
const NESTED_FIELDS = [
  'error',
  'errors',
  'fault',
  'detail',
  'details',
  'errormessages',
  'message',
  'messages',
  'data',
  'result',
  'status',
  'meta',
];

function messageOfJson(value: Json | undefined, depth: number): string | undefined {
  if (typeof value === 'string') return value || undefined;
  if (depth > 4) return undefined;
  if (Array.isArray(value)) return messageOfJson(value[0], depth + 1);
  if (!isObject(value)) return undefined;
  const fields = new Map(
    Object.entries(value).map(([name, field]) => [name.toLowerCase().replace(/[_-]/g, ''), field]),
  );
  const first = (names: string[]): string | undefined =>
    names
      .map((name) => fields.get(name))
      .find((field): field is string => typeof field === 'string' && field !== '' && !/^(?:https?|about):/.test(field));
  const nested = NESTED_FIELDS.map((name) => fields.get(name)).filter((field) => typeof field === 'object');
  const text = first(TEXT_FIELDS) ?? nested.map((field) => messageOfJson(field, depth + 1)).find(Boolean);
  // Validation errors are often an object that maps each field to its problems.
  const byField = !text && isObject(fields.get('errors')) && JSON.stringify(fields.get('errors'));
  return [...new Set([first(CODE_FIELDS), text || byField])].filter(Boolean).join(': ') || undefined;
}

export function withoutMarkup(text: string): string {
  return text.replace(/<(script|style)\b[\s\S]*?(?:<\/\1>|$)|<[^<>]*>/gi, ' ');
}

function messageOfMarkup(text: string): string {
  const element = (names: string): string | undefined =>
    new RegExp(`<(?:\\w+:)?(?:${names})(?: [^<>]*)?>\\s*([^<\\s][^<]*)`, 'i').exec(text)?.[1];
  const named = [element('code|title'), element('message|faultstring|h1'), element('pre')].map((part) => part?.trim());
  return decodeHTML([...new Set(named)].filter(Boolean).join(': ') || withoutMarkup(text));
}

export function messageOfBody(whole: string): string {
  const text = whole.slice(0, MAX_READ).trim();
  if (text.startsWith('<')) return messageOfMarkup(text);
  const json = parseJson(text);
  return json === undefined
    ? text
    : (messageOfJson(json, 0) ??
        (/^(?:\{\s*\}|\[\s*\]|null|"")$/.test(text) ? '' : text.slice(0, 4 * MAX_MESSAGE).replace(/\n\s*/g, '')));
}

/**
 * Returns the error message of a failed gRPC call, or that of a 4xx or 5xx response, from its body or else from its
 * WWW-Authenticate header.
 */
export function failureMessage({ status, response }: Entry): string | null {
  const grpc = grpcError(response);
  if (status < 400 && !grpc) return null;
  const challenge = /error(?:_description)?="([^"]+)"(?!.*error_description)/.exec(
    headerValue(response.headers, 'www-authenticate')?.slice(0, 2000) ?? '',
  )?.[1];
  const message = grpc
    ? grpcErrorText(grpc)
    : messageOfBody(decodedJson(response) ?? bodyText(response.body)) || challenge || '';
  return storable(clip(message.slice(0, 20_000).replace(/\s+/g, ' ').trim(), MAX_MESSAGE)) || null;
}

/**
 * Replaces the ids, numbers and handles in a message with `#`, so that failures with the same cause get the same
 * pattern.
 */
export function messagePattern(message: string | null): string {
  // JSON without a message often echoes the request, so use only its first key.
  const firstKey = /^\[?\{"[^"]*"/.exec(message ?? '')?.[0];
  if (firstKey) return firstKey;
  return (message ?? '').replace(HANDLE, '#').replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '#' : word));
}

/** Returns whether a transfer error means that the client cancelled the request. */
export function wasCancelled(error: string | null): boolean {
  return (
    error !== null &&
    /abort|cancel|^Client disconnected/i.test(error) &&
    !/CONNECTION_ABORTED|ECONNABORTED/i.test(error)
  );
}
