import type { getRequest } from '@harken/contract';
import { getRouteApi } from '@tanstack/react-router';
import { createContext, use } from 'react';
import type { OutputOf } from '../../data/hooks.ts';
import { useCaptureLocation } from './capture-location.ts';
import type { DetailSearch } from './request-search.ts';

export type EntryDetail = OutputOf<typeof getRequest>;
export type Side = 'request' | 'response';

/** The entry that the pane shows. It lags behind the URL until everything that the next view needs has loaded. */
export interface OpenEntry {
  readonly detail: EntryDetail;
  readonly search: DetailSearch;
  /** The operation arguments that identify this request. */
  readonly target: { readonly project: string; readonly capture: string; readonly index: number };
}

export const requestRoute = getRouteApi('/app/captures/$capture/requests/$index');
export const OpenEntryContext = createContext<OpenEntry | undefined>(undefined);

export function useOpenEntry(): OpenEntry {
  const shown = use(OpenEntryContext);
  if (!shown) throw new Error('This view must be inside the request pane.');
  return shown;
}

/** Returns a function that changes the open request's URL parameters without adding a history entry. */
export function useUpdateDetailSearch(): (part: DetailSearch) => void {
  const { change } = useCaptureLocation();
  return (part) => void change(part, true);
}
