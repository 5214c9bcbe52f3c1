import type { Incoming } from '../request.ts';
import type { Answer } from '../response.ts';
import { reflectCors } from './cors.ts';
import { cutToRange } from './ranges.ts';

/** What the built-in mock does to a recorded answer, so that it suits the request at hand. */
export function fitToRequest(answer: Answer, { method, headers }: Incoming): Answer {
  return reflectCors(cutToRange(answer, method, headers), headers);
}
