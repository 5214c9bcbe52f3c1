// Defines the few fields that a comparison reads from every entry, even in a very large run.

import { endpointEntryOf } from '../endpoints/table.ts';
import { type BodySummary, bodySummaryIn } from '../http/deleted-bodies.ts';
import type { Body, Entry } from '../http/entry.ts';
import { errorInBodyOf } from '../http/error-in-body.ts';
import { isStream } from '../http/streams.ts';
import type { EntryWithTraits, Traits } from '../http/traits.ts';

/** The fields of an entry that can be loaded without its headers and bodies. */
export interface EntryOverview
  extends Pick<
      Entry,
      'index' | 'method' | 'url' | 'status' | 'error' | 'pending' | 'startedAt' | 'duration' | 'size' | 'transferSize'
    >,
    Pick<Traits, 'host' | 'path' | 'resourceType' | 'failed' | 'fromCache'> {
  readonly operation: string | undefined;
  /** The milliseconds spent queueing and connecting. */
  readonly setup: number;
  readonly isStream: boolean;
  /** The kind of error in the body of a 2xx response, such as `GraphQL errors`. */
  readonly errorInBody: string | undefined;
  readonly requestState: Body['state'];
  readonly responseState: Body['state'];
  /** The summary that was kept when the entry's bodies were deleted. */
  readonly summary: BodySummary | undefined;
}

export function overviewOf({ entry, traits }: EntryWithTraits): EntryOverview {
  const { request, response, timings } = entry;
  return {
    ...entry,
    ...traits,
    operation: endpointEntryOf({ entry, traits }).operation,
    errorInBody: errorInBodyOf(entry),
    requestState: request.body.state,
    responseState: response.body.state,
    summary: bodySummaryIn(entry.extras),
    setup: (timings.blocked ?? 0) + (timings.dns ?? 0) + (timings.connect ?? 0) + (timings.ssl ?? 0),
    isStream: isStream(traits, response.mimeType),
  };
}
