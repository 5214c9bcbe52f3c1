import { getRouteApi, useNavigate, useParams } from '@tanstack/react-router';
import { useMemo } from 'react';
import { useProject } from '../../data/session.ts';
import { filterOf } from '../../shared/filter/filter-state.ts';
import { type CaptureSearch, captureSearch, type View } from './capture-search.ts';
import type { DetailSearch } from './request-search.ts';

const route = getRouteApi('/app/captures/$capture');

/** The capture, view and open request that the current URL identifies. */
export interface CaptureLocation {
  /** The operation arguments that identify this capture. */
  readonly target: { readonly project: string; readonly capture: string };
  readonly search: CaptureSearch & { readonly view: View };
  /** The index of the open request, if one is open. */
  readonly open: number | undefined;
  /** Changes part of the URL's query string. An open request stays open. */
  readonly change: (part: CaptureSearch & DetailSearch, replace?: boolean) => Promise<void>;
}

/** Returns the capture page's URL parameters, with the view filled in. */
export function useCaptureSearch(): CaptureLocation['search'] {
  const written = route.useSearch();
  const isOpen = useParams({ strict: false }).index !== undefined;
  return useMemo(() => {
    const own = captureSearch.parse(written);
    // If the URL names no view, open the overview, unless it has a filter or a sort order.
    const defaultView: View = (filterOf(own) ?? own.sort) ? 'requests' : 'overview';
    return { ...own, view: isOpen ? 'requests' : (own.view ?? defaultView) };
  }, [written, isOpen]);
}

export function useCaptureLocation(): CaptureLocation {
  const navigate = useNavigate();
  const search = useCaptureSearch();
  const { index } = useParams({ strict: false });
  const isOpen = index !== undefined;
  return {
    target: { project: useProject().id, capture: route.useParams().capture },
    search,
    open: isOpen ? Number(index) : undefined,
    change: (part, replace) =>
      navigate({ to: '.', search: (old) => ({ ...old, view: search.view, ...part }), replace }),
  };
}
