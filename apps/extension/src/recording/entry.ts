// A request and its response while they are being recorded, and their conversion to a HAR entry. This is plain data, so
// that it can be saved.
import type { JsonObject, RecordingOptions } from '@harken/analyzer/recorder';

export type Pairs = [name: string, value: string][];

/** A HAR `content` or `postData` object, or the reason why there is no body. */
export type Content = JsonObject | 'too large' | 'not captured';

export interface PendingEntry {
  readonly id: number;
  readonly capture: string;
  readonly tabId: number;
  readonly target: string;
  /** The recording's options at the time that the request began. */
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
  /** The body's content type. A 304's headers omit it, although the browser provides the cached body. */
  contentType?: string;
  size?: number;
  transferSize?: number;
  address?: string;
  timings?: Record<string, number>;
  duration?: number;
  error?: string;
  /** True for a WebSocket or an event stream. Stopping a recording does not wait for these to end. */
  isStream?: boolean;
  isEnded?: boolean;
  /** Additional fields of the HAR entry, such as `_initiator`. */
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
      // A value of -1 marks a request that is still open, as in Playwright's HAR files.
      _rawStatus: entry.isEnded ? undefined : -1,
    },
    timings: entry.timings ?? {},
    serverIPAddress: entry.address,
    _harken: { requestBody: absence(requestBody), responseBody: absence(responseBody) },
    ...entry.fields,
  };
}
