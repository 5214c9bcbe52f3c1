// Whether a recorded response arrived whole. Many exporters give no error for one that did not.
import { type Entry, hasContent, headerValue, isBodiless } from '../../entry.ts';
import { sizeOf } from '../../json.ts';
import { isEventStream } from '../../mime.ts';
import { bytesOfBody } from '../../text-encoding.ts';

/** The transfer broke on the way, and not because the client gave it up or had enough of redirects. */
export function isBroken({ status, error }: Entry): boolean {
  return status === 0 || (error !== null && !/abort|cancel|redirect/i.test(error));
}

/** The capture has none of the body, though there was one. */
export function lacksBody({ response: { body, headers }, messages, method, status }: Entry): boolean {
  if (hasContent(body) || messages.length > 0) return false;
  if (status === 304) return true;
  if (status >= 300 || isBodiless(method, status)) return false;
  const length = sizeOf(headerValue(headers, 'content-length'));
  const isPromised = length === null ? headerValue(headers, 'content-encoding') !== undefined : length > 0;
  return body.state !== 'empty' || isPromised;
}

/** The body is missing or only its start is there, as when the client gave up and tried again. */
export function isIncomplete(entry: Entry): boolean {
  const { response, method, status, error, pending } = entry;
  if (lacksBody(entry)) return true;
  if (status >= 300 || isBodiless(method, status) || isEventStream(response.mimeType)) return false;
  const isCompressed = headerValue(response.headers, 'content-encoding') !== undefined;
  const length = isCompressed ? null : sizeOf(headerValue(response.headers, 'content-length'));
  // The recorded size is from before redaction, and the stored body is in the charset that was sent.
  if (length !== null) return (entry.size ?? 0) < length && bytesOfBody(entry, 'response').length < length;
  // No JSON document is empty.
  return error !== null || pending || (response.body.state === 'empty' && /json/i.test(response.mimeType ?? ''));
}
