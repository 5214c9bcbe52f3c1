// Identifies what cannot be compared in a run whose bodies were deleted without a summary.
import { isSuccess } from './change.ts';
import type { Match, RunName } from './match.ts';
import type { Exchange } from './profile.ts';

export const hasErrorInBody = ({ status, failure }: Exchange): boolean =>
  failure?.startsWith(`${status} with `) ?? false;

/** Returns whether the run has successful responses whose deleted bodies may have contained errors. */
export const hasLostBodies = (match: Match, run: RunName): boolean =>
  match[run].finished.some((exchange) => exchange.isBodyLost && isSuccess(exchange));

/** Returns whether the deleted bodies could have shown a regression. The bodies of images and scripts could not. */
export function isUncompared(match: Match, run: RunName): boolean {
  if (match.isIncidental || !hasLostBodies(match, run)) return false;
  const other = match[run === 'base' ? 'head' : 'base'];
  const mayBeJson = other.shapes.response.count > 0 || /^(?:fetch|xhr)$/.test(match.resourceType);
  const hasBodies = match[run].finished.some(({ sample }) => sample?.format !== undefined);
  return other.finished.some(hasErrorInBody) || (mayBeJson && !hasBodies);
}
