import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useCaptureLocation } from './capture-location.ts';
import type { DetailSearch } from './request-search.ts';

interface RequestLinkProps {
  readonly index: number;
  readonly search?: DetailSearch;
  readonly title?: string;
  readonly onClick?: () => void;
  readonly children: ReactNode;
}

/** A link that opens another request of this capture and keeps the table's filters and sort order. */
export function RequestLink({ index, search, ...link }: RequestLinkProps): ReactNode {
  const place = useCaptureLocation();
  return (
    <Link
      to="/captures/$capture/requests/$index"
      params={{ capture: place.target.capture, index: String(index) }}
      search={{ ...place.search, view: 'requests', ...search }}
      {...link}
    />
  );
}
