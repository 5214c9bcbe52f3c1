// Budgets and histories count an error in the body of a 2xx response as a failure, just as a comparison does.
import { bodySummaryIn } from '../http/deleted-bodies.ts';
import { errorIn } from '../diagnosis/rules/error-in-success.ts';
import type { Body, Entry } from '../http/entry.ts';
import type { Row } from '../http/traits.ts';
import { type EndpointCall, endpointCallOf } from './table.ts';

const textIn = (body: Body): string => (body.state === 'text' ? body.text : '');

/** Returns the kind of error in the body of a 2xx response, such as `GraphQL errors`. */
export function errorInBodyOf({ status, request, response }: Entry): string | undefined {
  if (status < 200 || status >= 300) return undefined;
  return errorIn({ body: textIn(response.body), payload: textIn(request.body) })?.kind;
}

export function countsAsFailure({ entry, traits }: Row): boolean {
  return traits.failed || (errorInBodyOf(entry) ?? bodySummaryIn(entry.extras)?.error) !== undefined;
}

/** Converts an entry for an endpoint's history, where an error inside a 2xx response counts as a failure. */
export function historyCallOf(row: Row): EndpointCall {
  return { ...endpointCallOf(row), failed: countsAsFailure(row) };
}
