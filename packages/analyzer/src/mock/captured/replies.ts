// Converts a recorded response into one that a mock can serve.

import { type Facts, HANDLE } from '../../base/handles.ts';
import type { Json, JsonObject } from '../../base/json.ts';
import { decodeBody } from '../../http/binary/decode.ts';
import { type Entry, type Header, headerValue, type Message } from '../../http/entry.ts';
import { essenceOf, isEventStream } from '../../http/mime.ts';
import { bytesOfBody } from '../../http/text-encoding.ts';
import type { Expectation } from '../expectation.ts';
import type { Pair } from '../pairs.ts';
import { HEADER_NAME, HEADER_VALUE, MAX_DELAY_MS } from '../response.ts';
import { corsHeaders } from './cors.ts';
import { isBroken } from './incomplete.ts';
import type { Relink } from './links.ts';

export interface ResponseOptions {
  readonly factsOf: (handle: string) => Facts | undefined;
  readonly relink: Relink;
  readonly origin?: string;
  readonly keepDelays?: boolean;
}

/**
 * Matches the headers to drop. They describe the recorded transfer or bytes, or they tie a browser to the recorded
 * host.
 */
const STALE =
  /^(?:content-(?:length|encoding|md5|digest|security-policy.*)|transfer-encoding|connection|keep-alive|upgrade|trailer|date|age|digest|repr-digest|alt-svc|strict-transport-security|report-to|reporting-endpoints|nel|cross-origin-\w+-policy|access-control-allow-.*)$/i;

const base64url = (value: Json): string => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Replaces each JWT's handle with an unsigned token that has the known claims, so that a page can still read them. */
function withTokens(text: string, factsOf: ResponseOptions['factsOf']): string {
  return text.replace(HANDLE, (handle) => {
    const { jwt } = factsOf(handle) ?? {};
    return jwt
      ? `${base64url({ alg: 'none', typ: 'JWT' })}.${base64url({ ...jwt, alg: undefined, kid: undefined })}.`
      : handle;
  });
}

/**
 * Removes a cookie's Domain and future Expires, so that it applies to the mock's host and has not expired since the
 * recording.
 */
function portableCookie(line: string, startedAt: number | null): string {
  const isStale = (attribute: string): boolean =>
    /^\s*domain=/i.test(attribute) ||
    (/^\s*expires=/i.test(attribute) && Date.parse(attribute.split('=')[1] ?? '') > (startedAt ?? 0));
  return line
    .split(';')
    .filter((attribute, at) => at === 0 || !isStale(attribute))
    .join(';');
}

function eventText({ eventName, eventId, body }: Message): string {
  const data = body.state === 'text' ? body.text.split('\n').map((line) => `data: ${line}\n`) : [];
  return `${eventName ? `event: ${eventName}\n` : ''}${eventId ? `id: ${eventId}\n` : ''}${data.join('')}\n`;
}

function textOfReply({ response: { body, mimeType }, messages }: Entry): string | undefined {
  if (body.state === 'text') return body.text;
  return isEventStream(mimeType) && messages.length > 0 ? messages.map(eventText).join('') : undefined;
}

function headersOf(entry: Entry, text: string | undefined, { factsOf, relink, origin }: ResponseOptions): Pair[] {
  const { headers, mimeType } = entry.response;
  const declared =
    headerValue(headers, 'content-type') ?? (/^[\w.+-]+\/(?!unknown)/.test(mimeType ?? '') ? mimeType : null);
  // The text was decoded when it was stored, so it is served as UTF-8.
  const type =
    declared && text !== undefined && /[^\t-~]/.test(text) ? `${essenceOf(declared)}; charset=utf-8` : declared;
  const repaired = ({ name, value }: Header): Pair[] => {
    const lower = name.toLowerCase();
    if (lower === 'set-cookie') return value.split('\n').map((line) => [lower, portableCookie(line, entry.startedAt)]);
    // Keep these headers for HEAD. There is no body that they could contradict, and they are the purpose of the
    // request.
    if (entry.method === 'HEAD' && /^content-(?:length|encoding)$/.test(lower)) return [[lower, value]];
    return STALE.test(lower) || lower === 'content-type'
      ? []
      : [[lower, lower === 'location' ? relink(value, true, new URL(entry.url).host) : value]];
  };
  const recorded = headerValue(headers, 'access-control-allow-credentials')
    ? headerValue(headers, 'access-control-allow-origin')
    : undefined;
  return [
    ...(type ? [['content-type', type] as const] : []),
    ...headers.flatMap(repaired),
    ...corsHeaders(origin ?? recorded),
  ]
    .map(([name, value]): Pair => [name, withTokens(value, factsOf)])
    .filter(([name, value]) => HEADER_NAME.test(name) && HEADER_VALUE.test(value));
}

export function replyOf(entry: Entry, serving: ResponseOptions): Pick<Expectation, 'httpResponse' | 'httpError'> {
  const waited = Math.round(Math.min(entry.duration ?? 0, MAX_DELAY_MS));
  const delay = serving.keepDelays && waited > 0 ? { timeUnit: 'MILLISECONDS', value: waited } : undefined;
  if (isBroken(entry)) return { httpError: { dropConnection: true, delay } };
  const { body } = entry.response;
  // A partial response must keep its exact bytes, or it would no longer match its Content-Range. So must a binary
  // format that was stored as text, or its lengths would be wrong.
  const isBytes =
    body.state === 'binary' ||
    (body.state === 'text' && (entry.status === 206 || decodeBody(entry.response) !== undefined));
  const text = isBytes ? undefined : textOfReply(entry);
  const headers: Record<string, string[]> = Object.create(null) as Record<string, string[]>;
  for (const [name, value] of headersOf(entry, text, serving)) (headers[name] ??= []).push(value);
  const content: Json | undefined = isBytes
    ? { type: 'BINARY', base64Bytes: bytesOfBody(entry, 'response').toString('base64') }
    : text && serving.relink(withTokens(text, serving.factsOf), false, new URL(entry.url).host);
  // Serve a 304 as 200, because the mock's client has no cached copy.
  const httpResponse: JsonObject = {
    statusCode: entry.status === 304 ? 200 : entry.status,
    headers: { ...headers },
    body: content || undefined,
    delay,
  };
  return { httpResponse };
}
