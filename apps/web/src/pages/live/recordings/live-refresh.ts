// Keeps what the page shows of an open recording up to date.
import {
  type CaptureRecord,
  getCapture,
  getProxyAccess,
  getRequest,
  getTimeline,
  listCaptures,
  listMessages,
  listTableRows,
} from '@harken/contract';
import { useEffect } from 'react';
import { api, queryClient, refresh } from '../../../data/client.ts';

const POLL_MS = 700;
/** The views that read every request, such as the findings, follow more slowly than the rows. */
const SLOW_REFRESH_MS = 5000;
const FAST_OPERATIONS: string[] = [getCapture, listTableRows, getTimeline, getRequest, listMessages].map(
  ({ name }) => name,
);

function refetch(isWanted: (operation: string) => boolean): Promise<void> {
  return queryClient.invalidateQueries(
    {
      predicate: ({ queryKey: [name, input] }) =>
        typeof input === 'object' && input !== null && 'capture' in input && isWanted(String(name)),
    },
    { cancelRefetch: false },
  );
}

export function useLiveRefresh({ id: capture, project }: CaptureRecord): void {
  useEffect(() => {
    const leaving = new AbortController();
    const seen = { rows: -1, whole: -1, wholeAt: Date.now() };
    let timer: ReturnType<typeof setTimeout>;
    const poll = async (): Promise<void> => {
      // While the service is away, what is shown stays.
      const now = document.hidden
        ? undefined
        : await api.call(getCapture, { project, capture }, { signal: leaving.signal }).catch(() => undefined);
      if (now?.state === 'closed') return void Promise.all([refetch(() => true), refresh(listCaptures)]);
      if (now && now.revision !== seen.whole && Date.now() - seen.wholeAt > SLOW_REFRESH_MS) {
        [seen.whole, seen.wholeAt] = [now.revision, Date.now()];
        void refetch((name) => !FAST_OPERATIONS.includes(name) && name !== getProxyAccess.name);
      }
      if (now && now.revision !== seen.rows) {
        seen.rows = now.revision;
        await refetch((name) => FAST_OPERATIONS.includes(name));
      }
      if (!leaving.signal.aborted) timer = setTimeout(() => void poll(), POLL_MS);
    };
    void poll();
    return () => {
      leaving.abort();
      clearTimeout(timer);
      // Whichever answer showed that it had closed, the last sweep may have changed any other.
      void refetch(() => true);
    };
  }, [project, capture]);
}
