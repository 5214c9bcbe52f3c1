// Identifies what cannot be compared in a run whose bodies were deleted without a summary.
import { isSuccess } from './change.ts';
import type { EndpointMatch, RunName } from './match.ts';
import type { ComparedEntry } from './profile.ts';

export const hasErrorInBody = ({ status, failure }: ComparedEntry): boolean =>
  failure?.startsWith(`${status} with `) ?? false;

/** Returns whether the run has successful responses whose deleted bodies may have contained errors. */
export const hasLostBodies = (match: EndpointMatch, run: RunName): boolean =>
  match[run].finished.some((entry) => entry.isBodyLost && isSuccess(entry));

/** Returns whether the deleted bodies could have shown a regression. The bodies of images and scripts could not. */
export function isUncompared(match: EndpointMatch, run: RunName): boolean {
  if (match.isIncidental || !hasLostBodies(match, run)) return false;
  const other = match[run === 'base' ? 'head' : 'base'];
  const mayBeJson = other.shapes.response.count > 0 || /^(?:fetch|xhr)$/.test(match.resourceType);
  const hasBodies = match[run].finished.some(({ sample }) => sample?.format !== undefined);
  return other.finished.some(hasErrorInBody) || (mayBeJson && !hasBodies);
}
