import { findAuthorizationFailures } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { CapturedText, handlesOf } from '../../../request/handles/captured-text.tsx';
import { HandlePopovers } from '../../../request/handles/popovers.tsx';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { useOverviewScope } from '../../../request/location/overview-scope.ts';
import { NoiseNote } from '../../../shared/filter/noise-note.tsx';
import { CapturedUrl } from '../../../ui/captured-url.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { ErrorNotice, ShowMore } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import { SummaryCard } from '../../../ui/summary-card.tsx';

/** Lists the requests that got a 401 or 403, each with the credentials that it sent. */
export function AuthorizationFailures(): ReactNode {
  const { search, change } = useCaptureLocation();
  const { input, requests } = useOverviewScope();
  const query = usePages(findAuthorizationFailures, { ...input, includeNoise: search.noise && true, limit: 3 });
  const pages = query.data?.pages ?? [];
  const rows = pages.flatMap(({ items }) => items);
  const { total = 0, noise } = pages[0] ?? {};
  if (total === 0 && !noise?.hidden && !query.error) return null;
  return (
    <SummaryCard title="Refused credentials" className="whole">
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
                <Status status={status} /> {method} <CapturedUrl url={url} />
              </Link>
              {credentials.length === 0 && (
                <p className="muted">The file shows no credentials. Chrome's sanitized export removes them.</p>
              )}
              {[...credentials, ...(challenge ? [`WWW-Authenticate: ${challenge}`] : [])].map((line, position) => (
                <p key={position} className="mono">
                  <CapturedText
                    text={line.replace(/: see get_request$/, '')}
                    handles={handlesOf(pages)}
                    at={timestamp}
                  />
                </p>
              ))}
            </li>
          ))}
        </ul>
      </HandlePopovers>
      <ErrorNotice error={query.error} retry={query.refetch} />
      {(query.hasNextPage || noise) && (
        <div className="row muted">
          {formatNumber(rows.length)} of {formatNumber(total)}
          <ShowMore query={query} />
          <NoiseNote noise={noise} filters={search} onChange={change} />
        </div>
      )}
    </SummaryCard>
  );
}
