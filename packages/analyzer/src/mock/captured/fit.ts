import type { Incoming } from '../request.ts';
import type { Answer } from '../response.ts';
import { reflectCors } from './cors.ts';
import { cutToRange } from './ranges.ts';

/**
 * Adapts a recorded response to the current request, by applying its Range header and allowing its origin. Only the
 * built-in mock does this.
 */
export function fitToRequest(answer: Answer, { method, headers }: Incoming): Answer {
  return reflectCors(cutToRange(answer, method, headers), headers);
}
