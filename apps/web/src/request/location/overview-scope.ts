import { allFilters } from '@harken/analyzer/syntax';
import { filterOf } from '../../shared/filter/filter-state.ts';
import { useCaptureLocation } from './capture-location.ts';
import type { CaptureSearch } from './capture-search.ts';

export interface OverviewScope {
  /** The arguments for what the overview is about: the capture, within any filter that is set. */
  readonly input: { readonly project: string; readonly capture: string; readonly filter: string | undefined };
  /** The view of the requests in that which also match `filter`. */
  readonly requests: (filter?: string, more?: CaptureSearch) => CaptureSearch;
}

export function useOverviewScope(): OverviewScope {
  const { target, search } = useCaptureLocation();
  return {
    input: { ...target, filter: filterOf(search) },
    requests: (filter, more) => ({ ...search, view: 'requests', filter: allFilters(search.filter, filter), ...more }),
  };
}
