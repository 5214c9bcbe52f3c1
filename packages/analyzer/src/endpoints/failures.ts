// Budgets and histories count an error in the body of a 2xx response as a failure, just as a comparison does.
import { bodySummaryIn } from '../http/deleted-bodies.ts';
import { errorInBodyOf } from '../http/error-in-body.ts';
import type { Row } from '../http/traits.ts';
import { type EndpointCall, endpointCallOf } from './table.ts';

export function countsAsFailure({ entry, traits }: Row): boolean {
  return traits.failed || (errorInBodyOf(entry) ?? bodySummaryIn(entry.extras)?.error) !== undefined;
}

/** Converts an entry for an endpoint's history, where an error inside a 2xx response counts as a failure. */
export function historyCallOf(row: Row): EndpointCall {
  return { ...endpointCallOf(row), failed: countsAsFailure(row) };
}
