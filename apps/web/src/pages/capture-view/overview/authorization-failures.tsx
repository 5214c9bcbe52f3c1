import { findAuthorizationFailures } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { usePlace } from '../../../request/location/capture-location.ts';
import { NoiseNote } from '../../../shared/filter/noise-note.tsx';
import { Captured, handlesOf } from '../../../request/handles/captured-text.tsx';
import { HandlePopovers } from '../../../request/handles/popovers.tsx';
import { Address } from '../../../ui/captured-url.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { Problem, ShowMore } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import { Card } from '../../../ui/summary-card.tsx';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';

/** The 401s and 403s, each with the credentials that it sent. */
export function Refusals(): ReactNode {
  const { search, change } = usePlace();
  const { input, requests } = useOverviewScope();
  const query = usePages(findAuthorizationFailures, { ...input, includeNoise: search.noise && true, limit: 3 });
  const pages = query.data?.pages ?? [];
  const rows = pages.flatMap(({ items }) => items);
  const { total = 0, noise } = pages[0] ?? {};
  if (total === 0 && !noise?.hidden && !query.error) return null;
  return (
    <Card title="Refused credentials" className="whole">
      <HandlePopovers handles={handlesOf(pages)}>
        <ul className="refusals">
          {rows.map(({ index, status, method, url, credentials, challenge, timestamp }) => (
            <li key={index}>
              <Link
                className="mono"
                to="/captures/$capture/requests/$index"
                params={{ capture: input.capture, index: String(index) }}
                search={requests('(status:401 OR status:403)', { tab: undefined })}
              >
                <Status status={status} /> {method} <Address url={url} />
              </Link>
              {credentials.length === 0 && (
                <p className="muted">The file shows no credentials. Chrome's sanitized export removes them.</p>
              )}
              {[...credentials, ...(challenge ? [`WWW-Authenticate: ${challenge}`] : [])].map((line, position) => (
                <p key={position} className="mono">
                  <Captured text={line.replace(/: see get_request$/, '')} handles={handlesOf(pages)} at={timestamp} />
                </p>
              ))}
            </li>
          ))}
        </ul>
      </HandlePopovers>
      <Problem error={query.error} retry={query.refetch} />
      {(query.hasNextPage || noise) && (
        <div className="row muted">
          {formatNumber(rows.length)} of {formatNumber(total)}
          <ShowMore query={query} />
          <NoiseNote noise={noise} narrowing={search} onChange={change} />
        </div>
      )}
    </Card>
  );
}
