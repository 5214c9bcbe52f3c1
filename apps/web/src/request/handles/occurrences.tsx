import { counted } from '@harken/analyzer/plural';
import type { traceValue } from '@harken/contract';
import type { ReactNode } from 'react';
import type { OutputOf } from '../../data/hooks.ts';
import type { Pages } from '../../ui/states.tsx';
import { ErrorNotice, ShowMore } from '../../ui/states.tsx';
import { Status } from '../../ui/status.tsx';
import { useCaptureLocation } from '../location/capture-location.ts';
import { RequestLink } from '../location/request-link.tsx';
import type { DetailSearch } from '../location/request-search.ts';

type TraceResult = OutputOf<typeof traceValue>;

/** A session cookie occurs in every request. Beyond this many occurrences, filtering the table is more useful. */
const MAX_LISTED = 200;

/** Returns the URL parameters that open the tab where an occurrence is, and highlight the value there. */
function viewOf(location: string, value: string): DetailSearch {
  if (location === 'request body') return { tab: 'payload', find: value };
  if (location === 'response body') return { tab: 'response', find: value };
  if (location.startsWith('message ')) return { tab: 'messages', message: location.slice('message '.length) };
  return { tab: / (set-)?cookie$/i.test(location) ? 'cookies' : 'headers' };
}

interface OccurrencesProps {
  readonly value: string;
  readonly query: Pages<TraceResult>;
  readonly onFollow?: () => void;
}

export function Occurrences({ value, query, onFollow }: OccurrencesProps): ReactNode {
  const { open } = useCaptureLocation();
  const places = query.data?.pages.flatMap(({ items }) => items) ?? [];
  const total = query.data?.pages[0]?.total;
  return (
    <section className="trail">
      <h3 aria-live="polite">
        {total === undefined
          ? 'Where it occurs'
          : `Occurs in ${counted(total, 'place')}${total > 1 ? ', earliest first' : ''}`}
      </h3>
      <ul aria-label="Places">
        {places.map(({ index, location, method, url, status }, position) => (
          <li key={position} className={index === open ? 'here' : undefined}>
            <RequestLink index={index} search={viewOf(location, value)} title={url} onClick={onFollow}>
              <Status status={status} />
              <span className="mono">
                {method} {url.replace(/^\w+:\/\/|[?#].*/gs, '')}
              </span>
              <span className="muted">#{index}</span>
              <small>{location}</small>
            </RequestLink>
          </li>
        ))}
      </ul>
      <ErrorNotice error={query.error} retry={query.refetch} />
      {places.length < MAX_LISTED ? (
        <ShowMore query={query} />
      ) : (
        query.hasNextPage && (
          <p className="note">
            These are the first {places.length}. To see the rest, filter the requests by this value.
          </p>
        )
      )}
    </section>
  );
}
