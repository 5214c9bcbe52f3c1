import { getRouteApi, useNavigate, useParams } from '@tanstack/react-router';
import { useMemo } from 'react';
import { useProject } from '../../data/session.ts';
import { filterOf } from '../../shared/filter/filter-state.ts';
import { type CaptureSearch, captureSearch, type View } from './capture-search.ts';
import type { DetailSearch } from './request-search.ts';

const route = getRouteApi('/app/captures/$capture');

export interface CaptureLocation {
  /** The arguments that name this capture. */
  readonly target: { readonly project: string; readonly capture: string };
  readonly search: CaptureSearch & { readonly view: View };
  /** The index of the open request. */
  readonly open: number | undefined;
  /** Changes part of the URL's query, and leaves an open request open. */
  readonly change: (part: CaptureSearch & DetailSearch, replace?: boolean) => Promise<void>;
}

export function useCaptureLocation(): CaptureLocation {
  const navigate = useNavigate();
  const written = route.useSearch();
  const { index } = useParams({ strict: false });
  const isOpen = index !== undefined;
  const search = useMemo(() => {
    const own = captureSearch.parse(written);
    // A link that says nothing more opens on the overview.
    const defaultView: View = (filterOf(own) ?? own.sort) ? 'requests' : 'overview';
    return { ...own, view: isOpen ? 'requests' : (own.view ?? defaultView) };
  }, [written, isOpen]);
  return {
    target: { project: useProject().id, capture: route.useParams().capture },
    search,
    open: isOpen ? Number(index) : undefined,
    change: (part, replace) =>
      navigate({ to: '.', search: (old) => ({ ...old, view: search.view, ...part }), replace }),
  };
}
