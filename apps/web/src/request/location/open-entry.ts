import type { getRequest } from '@harken/contract';
import { getRouteApi } from '@tanstack/react-router';
import { createContext, use } from 'react';
import type { Output } from '../../data/hooks.ts';
import { useCaptureLocation } from './capture-location.ts';
import type { DetailSearch } from './request-search.ts';

export type EntryDetail = Output<typeof getRequest>;
export type Side = 'request' | 'response';

/** What the pane shows. It trails the URL until all that the next view needs has loaded. */
export interface OpenEntry {
  readonly detail: EntryDetail;
  readonly search: DetailSearch;
  /** The arguments that name this request. */
  readonly target: { readonly project: string; readonly capture: string; readonly index: number };
}

export const requestRoute = getRouteApi('/app/captures/$capture/requests/$index');
export const OpenEntryContext = createContext<OpenEntry | undefined>(undefined);

export function useOpenEntry(): OpenEntry {
  const shown = use(OpenEntryContext);
  if (!shown) throw new Error('This view must be inside the request pane.');
  return shown;
}

/** Changes how the open request is read, without a step in the browser's history. */
export function useUpdateDetailSearch(): (part: DetailSearch) => void {
  const { change } = useCaptureLocation();
  return (part) => void change(part, true);
}
