import { parseInstant } from '../../../base/dates.ts';
import { type JsonObject, numberOf, objectOf, objectsOf, sizeOf, textOf } from '../../../base/json.ts';
import {
  type Body,
  type Entry,
  type Header,
  headerValue,
  isBodiless,
  type Message,
  PHASES,
  type Side,
  type SideName,
} from '../../../http/entry.ts';
import { isStillCompressed, STILL_COMPRESSED } from '../../../http/still-compressed.ts';
import { extrasWithEncoding } from '../../../http/text-encoding.ts';
import type { RawEntry, Reader } from '../read/reader.ts';
import { type BodyContext, readBody, type SizedBody } from './body.ts';
import { readExtras } from './extras.ts';
import { readHeaders } from './headers.ts';
import { framesOfLines, readEvents, readFrames } from './messages.ts';
import { isPending, readAddress, readError, readStatus, readTransferSize } from './outcome.ts';
import { readPostData } from './request-body.ts';
import { readTimings } from './timings.ts';

const EMPTY: Body = { state: 'empty' };
const NOT_CAPTURED: Body = { state: 'not captured' };
/** The headers of the last entry from each reader. */
const lastHeaders = new WeakMap<Reader, Record<SideName, readonly Header[]>>();

function readSide(raw: JsonObject, content: JsonObject, previous: readonly Header[] | undefined): Side {
  const headers = readHeaders(raw.headers, previous);
  const declared = textOf(content.mimeType);
  return {
    httpVersion: textOf(raw.httpVersion),
    headers,
    mimeType: (declared === 'x-unknown' ? '' : declared) || headerValue(headers, 'content-type') || null,
    body: EMPTY,
    headersSize: sizeOf(raw.headersSize),
    bodySize: sizeOf(raw.bodySize),
  };
}

function contextOf(reader: Reader, index: number, side: Side, creator: string): BodyContext {
  return {
    creator,
    reader,
    index,
    mimeType: side.mimeType,
    contentEncoding: headerValue(side.headers, 'content-encoding') ?? '',
  };
}

async function readRequestBody(raw: JsonObject, entry: Entry, context: BodyContext): ReturnType<typeof readPostData> {
  const side = entry.request;
  // HTTP Toolkit keeps a binary request body in `_content`.
  const postData = raw._content ?? raw.postData;
  const read = postData ? await readPostData(objectOf(postData), side, context) : undefined;
  if (read) side.body = read.body;
  else if (entry.method !== 'GET' && (side.bodySize || sizeOf(headerValue(side.headers, 'content-length'))))
    side.body = NOT_CAPTURED;
  return read;
}

async function readResponseBody(
  content: JsonObject,
  entry: Entry,
  context: BodyContext,
): Promise<SizedBody | undefined> {
  const read = await readBody(content, context);
  let declared = sizeOf(content.size);
  // mitmproxy writes the compressed size, so add the bytes that compression saved.
  if (declared !== null && context.creator?.includes('mitmproxy'))
    declared = sizeOf(declared + (numberOf(content.compression) ?? 0));
  entry.size = read?.size ?? declared;
  const isEmpty =
    entry.size === 0 || entry.status === 0 || isBodiless(entry.method, entry.status) || content.text === '';
  entry.response.body = read?.body ?? (isEmpty && !entry.size ? EMPTY : NOT_CAPTURED);
  return read;
}

async function readMessages(raw: JsonObject, entry: Entry, reader: Reader): Promise<Message[]> {
  const context = { reader, index: entry.index, mimeType: null, contentEncoding: '' };
  let frames = objectsOf(raw._webSocketMessages);
  const { body } = entry.response;
  if (entry.status === 101 && body.state === 'text' && frames.length === 0) {
    frames = framesOfLines(body.text);
    if (frames.length > 0) [entry.response.body, entry.size] = [EMPTY, 0];
  }
  return [...(await readFrames(frames, context)), ...(await readEvents(raw, context))];
}

/** Restores the values that Harken's export had to invent or change to produce a valid HAR. */
function restoreExported(notes: JsonObject, entry: Entry): void {
  const unknown = Array.isArray(notes.unknown) ? notes.unknown : [];
  if (unknown.includes('startedDateTime')) entry.startedAt = null;
  if (unknown.includes('time')) entry.duration = null;
  for (const phase of PHASES) if (unknown.includes(phase)) entry.timings[phase] = null;
  if (notes.size !== undefined) entry.size = sizeOf(notes.size);
  if (typeof notes.url === 'string') entry.url = textOf(notes.url);
  for (const [side, state] of [
    [entry.request, notes.requestBody],
    [entry.response, notes.responseBody],
  ] as const) {
    if (state === 'too large' || state === 'not captured' || state === 'deleted') side.body = { state };
  }
}

/**
 * Converts a raw HAR entry into an `Entry`. `creator` is the exporter's name in lower case. It is needed because
 * exporters use a few fields differently.
 */
export async function normalise({ index, raw }: RawEntry, reader: Reader, creator: string): Promise<Entry> {
  const request = objectOf(raw.request);
  const response = objectOf(raw.response);
  const content = objectOf(response.content);
  const method = textOf(request.method);
  const url = textOf(request.url);
  const status = readStatus(response);
  const error = readError(raw, response, method, status);
  const started = parseInstant(raw.startedDateTime);
  const { timings, duration } = readTimings(objectOf(raw.timings), raw.time, url, creator);
  const previous = lastHeaders.get(reader);
  const requestSide = readSide(request, objectOf(request.postData), previous?.request);
  const responseSide = readSide(response, content, previous?.response);
  lastHeaders.set(reader, { request: requestSide.headers, response: responseSide.headers });
  const entry: Entry = {
    index,
    startedAt: started?.time ?? null,
    duration,
    pageRef: textOf(raw.pageref) || null,
    method,
    url,
    status,
    statusText: textOf(response.statusText),
    error,
    pending: isPending(response, error),
    request: requestSide,
    response: responseSide,
    size: null,
    transferSize: readTransferSize(response, responseSide, creator),
    timings,
    serverAddress: readAddress(raw.serverIPAddress),
    messages: [],
    extras: null,
  };
  if (!started) reader.warnings.add('A start time is missing or unreadable', index);
  if (started?.zoneAssumed) reader.warnings.add('A start time has no time zone, and was read as UTC', index);

  const sent = await readRequestBody(request, entry, contextOf(reader, index, requestSide, creator));
  const received = await readResponseBody(content, entry, contextOf(reader, index, responseSide, creator));
  if (raw._webSocketMessages || raw._eventSourceMessages || status === 101)
    entry.messages = await readMessages(raw, entry, reader);
  if (raw._harken) restoreExported(objectOf(raw._harken), entry);
  entry.extras = readExtras(raw, entry, {
    rebuilt: sent?.isRebuilt ?? false,
    oddDate: !started || started.zoneAssumed,
  });
  if (sent?.encoding) entry.extras = extrasWithEncoding(entry, 'request', sent.encoding);
  if (received?.encoding) entry.extras = extrasWithEncoding(entry, 'response', received.encoding);
  if (isStillCompressed(content, responseSide.mimeType, creator))
    entry.extras = { ...entry.extras, [STILL_COMPRESSED]: true };
  return entry;
}
