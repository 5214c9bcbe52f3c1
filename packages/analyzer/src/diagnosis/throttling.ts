import type { DiagnosisEntry } from '../models/diagnosis-entry.ts';
import type { Models } from '../models/models.ts';
import { authorOf } from '../models/responder/responders.ts';

/**
 * Returns whether a proxy's own rate limit refused a request with a status other than 429. The proxy also sends that
 * status when it is told that the site is down, so other requests must have passed at about the same time.
 */
export function isThrottledByProxy(
  entry: DiagnosisEntry,
  { responders, contrast }: Pick<Models, 'responders' | 'contrast'>,
): boolean {
  return (
    responders.of(entry).product?.statuses?.[entry.status] === 'quota' &&
    !contrast.sample
      .at(entry.origin)
      .some(
        (other) => other.status === entry.status && authorOf(other) && authorOf(other) !== responders.of(entry).product,
      ) &&
    contrast.successesAt(entry.origin).some(({ start }) => Math.abs(start - entry.start) < 1000)
  );
}
