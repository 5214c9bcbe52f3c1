import { allFilters } from '@harken/analyzer/syntax';
import { filterOf } from '../../shared/filter/filter-state.ts';
import { useCaptureLocation } from './capture-location.ts';
import type { CaptureSearch } from './capture-search.ts';

export interface OverviewScope {
  /** The operation arguments for the overview: the capture and the active filter. */
  readonly input: { readonly project: string; readonly capture: string; readonly filter: string | undefined };
  /** Returns the URL parameters of the table, with `filter` added to the active filter. */
  readonly requests: (filter?: string, more?: CaptureSearch) => CaptureSearch;
}

export function useOverviewScope(): OverviewScope {
  const { target, search } = useCaptureLocation();
  return {
    input: { ...target, filter: filterOf(search) },
    requests: (filter, more) => ({ ...search, view: 'requests', filter: allFilters(search.filter, filter), ...more }),
  };
}
