// Builds the parts of sentences that several findings share.

import { clip } from '../base/clip.ts';
import { inlineCode } from '../base/format.ts';
import { counted } from '../base/plural.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import { isCancelled } from '../models/entry-kinds.ts';
import type { Failure } from '../models/journey/journey.ts';
import type { WithheldCookie } from '../models/sign-in/cookie-sources.ts';

/** Puts a server's words in quotation marks. */
export function quote(text: string, length = 160): string {
  return `"${clip(text, length).replaceAll('`', "'")}"`;
}

/** Names a request at the start of a sentence, such as `Request 3 (GET shop.test/cart)`. */
export function describeRequest({ index, name }: DiagnosisEntry): string {
  return `Request ${index} (${name})`;
}

/** Describes how a request ended, such as `got 401 ("token expired")`. Only the server's words are quoted. */
export function describeOutcome(entry: DiagnosisEntry): string {
  const { status, source, message } = entry;
  if (message) return `got ${status} (${quote(message, 140)})`;
  // A browser also reports a cancellation when it discards the body of an error response.
  const isTelling = source.error !== null && !(status > 0 && isCancelled(entry));
  return `got ${status || 'no response'}${isTelling ? ` (${inlineCode(source.error ?? '', 140)})` : ''}`;
}

/** Describes a failed step in a full sentence without its full stop, also if it failed under a successful status. */
export function describeFailure({ request, reply, text }: Failure): string {
  const said = text && ` (${quote(text, 220)})`;
  if (reply.status === 0 || (reply.status >= 400 && !text))
    return `${describeRequest(reply)} ${describeOutcome(reply)}`;
  return request === reply || request.method === 'GET'
    ? `${describeRequest(reply)} got ${reply.status}${said}`
    : `${describeRequest(request)} ended at request ${reply.index}, with ${reply.status}${said}`;
}

/**
 * Returns a sentence that counts a group's other requests, with a leading space. Returns an empty string if there are
 * none.
 */
export function describeOthers(subjects: readonly number[]): string {
  return subjects.length > 1 ? ` The same happened to ${counted(subjects.length - 1, 'more request')}.` : '';
}

export function capitalised(text: string): string {
  // A product's name keeps its own spelling, as in "nginx".
  return text.replace(/^(?:a|an|the) /, (article) => article.charAt(0).toUpperCase() + article.slice(1));
}

/** Says how a request was turned away. The text follows "The request". */
export function describeRefusal(entry: DiagnosisEntry): string {
  if (entry.status >= 400) return describeOutcome(entry);
  return entry.location() ? 'was redirected to sign in again' : 'got the sign-in form again';
}

/** Says why a cookie is missing, in a full sentence without its full stop. */
export function describeWithheld({ cookie, setter, obstacle }: WithheldCookie): string {
  return `Request ${setter.index} set ${inlineCode(cookie.name, 40)} ${obstacle.because}, so the browser did not send it`;
}
