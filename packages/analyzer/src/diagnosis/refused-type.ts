// Detects responses that a browser refuses to use because of their Content-Type.
import { essenceOf } from '../http/mime.ts';
import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';

/**
 * Returns the response's MIME type. Chrome records none for a response that it discarded, so the header is the
 * fallback.
 */
export function typeOf({ mimeType, received }: DiagnosisEntry): string {
  return mimeType === '' || mimeType === 'x-unknown' ? essenceOf(received.get('content-type') ?? '') : mimeType;
}

export function codeWantedBy({ sent, traits }: DiagnosisEntry): 'script' | 'style' | undefined {
  const destination = sent.get('sec-fetch-dest') ?? traits.resourceType;
  if (destination === 'script' || destination.endsWith('worker')) return 'script';
  return destination === 'style' || destination === 'stylesheet' ? 'style' : undefined;
}

/**
 * Returns whether a browser refuses the response's type. Browsers run a classic script with most types, but require the
 * correct type for modules, style sheets and `nosniff` responses.
 */
export function hasRefusedType(entry: DiagnosisEntry): boolean {
  const wanted = entry.status === 200 ? codeWantedBy(entry) : undefined;
  const type = wanted ? typeOf(entry) : '';
  if (type === '') return false;
  const { sent, received, source } = entry;
  if (wanted === 'style') return type !== 'text/css' && (sent.has('sec-fetch-dest') || source.error !== null);
  const isStrict =
    received.get('x-content-type-options') === 'nosniff' ||
    (sent.get('sec-fetch-mode') === 'cors' && sent.get('sec-fetch-dest') === 'script') ||
    /BLOCKED_BY_ORB/.test(source.error ?? '');
  return isStrict && !/(?:java|ecma|j)script/.test(type);
}
