// Defines the parts of an entry that a diagnosis reads. The service loads only these parts, and a file is reduced to
// them, so that both give the same findings.
import { type JsonObject, objectOf } from '../base/json.ts';
import { BLOCKED_COOKIES } from '../http/blocked-cookies.ts';
import { CONNECTION_REPORT, isStripped } from '../http/connection-report.ts';
import { type Body, type Entry, hasContent, type Message, type Side } from '../http/entry.ts';
import { endOf, isGrpcType } from '../http/grpc-status.ts';
import { STILL_COMPRESSED } from '../http/still-compressed.ts';
import type { EntryWithTraits } from '../http/traits.ts';

/** Rules read at most this many characters of a body. */
export const BODY_START = 32_768;
/** They read more of a page, because its text often comes after long inline styles. */
export const PAGE_START = 131_072;
/** Of a binary body they read only enough bytes to find the signature of its format. */
export const BINARY_START = 300;
export const MESSAGE_START = 1000;
/** Rules read this many of a stream's first messages, of its last messages, and of those that mention an error. */
export const MESSAGES_READ = 20;
/** Matches a message that may report an error, within its first 200 characters. It must also be valid in Postgres. */
export const MESSAGE_HINT: RegExp = /error|fail|denied|forbidden|unauthori/i;
export const CLOSE_FRAME = 8;
const VIA_WORKER = '_fetchedViaServiceWorker';
/** An entry's extras matter to a diagnosis only if their JSON contains one of these texts. */
export const EXTRAS_READ: readonly string[] = [
  `"${BLOCKED_COOKIES}"`,
  `"${CONNECTION_REPORT}"`,
  `"${VIA_WORKER}":true`,
  `"${STILL_COMPRESSED}"`,
  '"_wasAborted":true',
  '"_wasFulfilled":true',
];

export const UNREAD: Body = { state: 'not captured' };

export function isViaServiceWorker({ extras }: Pick<Entry, 'extras'>): boolean {
  return extras !== null && (extras[VIA_WORKER] === true || objectOf(extras.response)[VIA_WORKER] === true);
}

/** Returns what a Playwright test's `route` did with a request, if it kept the request from the server. */
export function routeOf({ extras }: Pick<Entry, 'extras'>): 'aborted' | 'fulfilled' | undefined {
  return extras?._wasAborted === true ? 'aborted' : extras?._wasFulfilled === true ? 'fulfilled' : undefined;
}

export function isPageType(mimeType: string | null): boolean {
  return mimeType !== null && /html/i.test(mimeType);
}

function startOf(body: Body, length: number): Body {
  if (body.state === 'binary') return { state: 'binary', bytes: Buffer.from(body.bytes.subarray(0, BINARY_START)) };
  if (body.state !== 'text') return body.state === 'empty' ? body : UNREAD;
  return body.text.length > length ? { state: 'text', text: body.text.slice(0, length) } : body;
}

function messagesRead(messages: readonly Message[]): Message[] {
  let hinted = 0;
  return messages.flatMap((message, position) => {
    const { body } = message;
    const isHinted = body.state === 'text' && MESSAGE_HINT.test(body.text.slice(0, 200)) && ++hinted <= MESSAGES_READ;
    if (!isHinted && position >= MESSAGES_READ && position < messages.length - MESSAGES_READ) return [];
    return [{ ...message, body: startOf(body, MESSAGE_START) }];
  });
}

function extrasRead(entry: Entry): JsonObject | null {
  const { extras } = entry;
  const isViaWorker = isViaServiceWorker(entry);
  if (!extras) return null;
  const isRead = extras[BLOCKED_COOKIES] || extras[CONNECTION_REPORT] || extras[STILL_COMPRESSED];
  if (!(isRead || isViaWorker || routeOf(entry))) return null;
  return {
    [CONNECTION_REPORT]: extras[CONNECTION_REPORT],
    [BLOCKED_COOKIES]: extras[BLOCKED_COOKIES],
    [STILL_COMPRESSED]: extras[STILL_COMPRESSED],
    [VIA_WORKER]: isViaWorker,
    _wasAborted: extras._wasAborted,
    _wasFulfilled: extras._wasFulfilled,
  };
}

function responseRead(response: Side): Side {
  const { body, mimeType } = response;
  if (hasContent(body) && isGrpcType(mimeType)) return { ...response, body: endOf(body) };
  return { ...response, body: startOf(body, isPageType(mimeType) ? PAGE_START : BODY_START) };
}

/** Rules would take what a NetLog leaves of a stripped header for a malformed cookie or token. */
function withoutStripped(side: Side): Side {
  return { ...side, headers: side.headers.filter((header) => !isStripped(header)) };
}

export function trimForDiagnosis({ entry: whole, traits }: EntryWithTraits): EntryWithTraits {
  const entry = whole.extras?.[CONNECTION_REPORT]
    ? { ...whole, request: withoutStripped(whole.request), response: withoutStripped(whole.response) }
    : whole;
  return {
    traits,
    entry: {
      ...entry,
      request: { ...entry.request, body: startOf(entry.request.body, BODY_START) },
      response: responseRead(entry.response),
      messages: entry.messages.length > 0 ? messagesRead(entry.messages) : entry.messages,
      extras: extrasRead(entry),
    },
  };
}
