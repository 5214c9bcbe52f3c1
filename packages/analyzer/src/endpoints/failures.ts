// Budgets and histories count an error in the body of a 2xx response as a failure, just as a comparison does.
import { bodySummaryIn } from '../http/deleted-bodies.ts';
import { errorInBodyOf } from '../http/error-in-body.ts';
import type { EntryWithTraits } from '../http/traits.ts';
import { type EndpointEntry, endpointEntryOf } from './table.ts';

export function countsAsFailure({ entry, traits }: EntryWithTraits): boolean {
  return traits.failed || (errorInBodyOf(entry) ?? bodySummaryIn(entry.extras)?.error) !== undefined;
}

/** Converts an entry for an endpoint's history, where an error inside a 2xx response counts as a failure. */
export function historyEntryOf(item: EntryWithTraits): EndpointEntry {
  return { ...endpointEntryOf(item), failed: countsAsFailure(item) };
}
