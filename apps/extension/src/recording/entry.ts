// One request and its response, as far as they have got, and their HAR entry. It is plain data, so that it can be saved.
import type { JsonObject, RecordingOptions } from '@harken/analyzer/recorder';

export type Pairs = [name: string, value: string][];

/** A HAR `content` or `postData`, or why there is none. */
export type Content = JsonObject | 'too large' | 'not captured';

export interface PendingEntry {
  readonly id: number;
  readonly capture: string;
  readonly tabId: number;
  readonly target: string;
  /** As they were when it began. */
  readonly options: RecordingOptions;
  readonly startedAt: number;
  readonly method: string;
  readonly url: string;
  requestHeaders: Pairs;
  requestBody?: Content;
  version?: string;
  status?: number;
  statusText?: string;
  responseHeaders?: Pairs;
  responseBody?: Content;
  /** The body's, which the headers of a 304 leave out though the browser gives its cached copy. */
  contentType?: string;
  size?: number;
  transferSize?: number;
  address?: string;
  timings?: Record<string, number>;
  duration?: number;
  error?: string;
  /** A WebSocket or an event stream, which a stop does not wait for. */
  isStream?: boolean;
  isEnded?: boolean;
  /** Others of the entry, such as `_initiator`. */
  readonly fields: JsonObject;
}

export function valueOf(headers: Pairs | undefined, wanted: string): string | undefined {
  return headers?.find(([name]) => name.toLowerCase() === wanted)?.[1];
}

export function typeOf(entry: PendingEntry, side: 'request' | 'response'): string | undefined {
  return valueOf(entry[`${side}Headers`], 'content-type') ?? (side === 'response' ? entry.contentType : undefined);
}

const listed = (pairs: Pairs = []): JsonObject[] => pairs.map(([name, value]) => ({ name, value }));
const kept = (content: Content | undefined): JsonObject | undefined =>
  typeof content === 'object' ? content : undefined;
const absence = (content: Content | undefined): string | undefined =>
  typeof content === 'string' ? content : undefined;

export function toHarEntry(entry: PendingEntry): JsonObject {
  const { requestHeaders, requestBody, responseHeaders, responseBody, version: httpVersion } = entry;
  return {
    pageref: entry.target,
    startedDateTime: new Date(entry.startedAt).toISOString(),
    time: entry.duration ?? -1,
    request: {
      method: entry.method,
      url: entry.url,
      httpVersion,
      headers: listed(requestHeaders),
      postData: requestBody && { mimeType: typeOf(entry, 'request'), ...kept(requestBody) },
    },
    response: {
      status: entry.status ?? 0,
      statusText: entry.statusText,
      httpVersion,
      headers: listed(responseHeaders),
      content: { size: entry.size ?? -1, mimeType: typeOf(entry, 'response'), ...kept(responseBody) },
      _transferSize: entry.transferSize,
      _error: entry.error,
      // As Playwright marks a request that is still open.
      _rawStatus: entry.isEnded ? undefined : -1,
    },
    timings: entry.timings ?? {},
    serverIPAddress: entry.address,
    _harken: { requestBody: absence(requestBody), responseBody: absence(responseBody) },
    ...entry.fields,
  };
}
