// Detects responses that were not recorded completely. Many exporters record no error for them.

import { sizeOf } from '../../base/json.ts';
import { type Entry, hasContent, headerValue, isBodiless } from '../../http/entry.ts';
import { isEventStream } from '../../http/mime.ts';
import { bytesOfBody } from '../../http/text-encoding.ts';

/** Returns whether the connection failed. A cancellation by the client or too many redirects does not count. */
export function isBroken({ status, error }: Entry): boolean {
  return status === 0 || (error !== null && !/abort|cancel|redirect/i.test(error));
}

/** Returns whether the response had a body that is missing from the capture. */
export function lacksBody({ response: { body, headers }, messages, method, status }: Entry): boolean {
  if (hasContent(body) || messages.length > 0) return false;
  if (status === 304) return true;
  if (status >= 300 || isBodiless(method, status)) return false;
  const length = sizeOf(headerValue(headers, 'content-length'));
  const isPromised = length === null ? headerValue(headers, 'content-encoding') !== undefined : length > 0;
  return body.state !== 'empty' || isPromised;
}

/** Returns whether the body is missing or truncated, for example because the client cancelled and retried. */
export function isIncomplete(entry: Entry): boolean {
  const { response, method, status, error, pending } = entry;
  if (lacksBody(entry)) return true;
  if (status >= 300 || isBodiless(method, status) || isEventStream(response.mimeType)) return false;
  const isCompressed = headerValue(response.headers, 'content-encoding') !== undefined;
  const length = isCompressed ? null : sizeOf(headerValue(response.headers, 'content-length'));
  // Check both sizes. `size` was measured before redaction, and `bytesOfBody` uses the charset that was sent.
  if (length !== null) return (entry.size ?? 0) < length && bytesOfBody(entry, 'response').length < length;
  // An empty JSON body is incomplete, because valid JSON is never empty.
  return error !== null || pending || (response.body.state === 'empty' && /json/i.test(response.mimeType ?? ''));
}
