import type { getRequest } from '@harken/contract';
import { getRouteApi } from '@tanstack/react-router';
import { createContext, use } from 'react';
import type { Answer } from '../../data/hooks.ts';
import { usePlace } from './capture-location.ts';
import type { DetailSearch } from './request-search.ts';

export type Detail = Answer<typeof getRequest>;
export type Side = 'request' | 'response';

/** What the pane shows. It trails the URL until all that the next view needs has loaded. */
export interface Shown {
  readonly detail: Detail;
  readonly search: DetailSearch;
  /** The arguments that name this request. */
  readonly target: { readonly project: string; readonly capture: string; readonly index: number };
}

export const requestRoute = getRouteApi('/app/captures/$capture/requests/$index');
export const ShownContext = createContext<Shown | undefined>(undefined);

export function useShown(): Shown {
  const shown = use(ShownContext);
  if (!shown) throw new Error('This view must be inside the request pane.');
  return shown;
}

/** Changes how the open request is read, without a step in the browser's history. */
export function useAdjust(): (part: DetailSearch) => void {
  const { change } = usePlace();
  return (part) => void change(part, true);
}
