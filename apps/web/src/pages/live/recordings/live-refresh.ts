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
const WHOLE_MS = 5000;
const QUICK: string[] = [getCapture, listTableRows, getTimeline, getRequest, listMessages].map(({ name }) => name);

function readAgain(isWanted: (operation: string) => boolean): Promise<void> {
  return queryClient.invalidateQueries(
    {
      predicate: ({ queryKey: [name, input] }) =>
        typeof input === 'object' && input !== null && 'capture' in input && isWanted(String(name)),
    },
    { cancelRefetch: false },
  );
}

export function useFollowing({ id: capture, project }: CaptureRecord): void {
  useEffect(() => {
    const leaving = new AbortController();
    const seen = { rows: -1, whole: -1, wholeAt: Date.now() };
    let timer: ReturnType<typeof setTimeout>;
    const look = async (): Promise<void> => {
      // While the service is away, what is shown stays.
      const now = document.hidden
        ? undefined
        : await api.call(getCapture, { project, capture }, { signal: leaving.signal }).catch(() => undefined);
      if (now?.state === 'closed') return void Promise.all([readAgain(() => true), refresh(listCaptures)]);
      if (now && now.revision !== seen.whole && Date.now() - seen.wholeAt > WHOLE_MS) {
        [seen.whole, seen.wholeAt] = [now.revision, Date.now()];
        void readAgain((name) => !QUICK.includes(name) && name !== getProxyAccess.name);
      }
      if (now && now.revision !== seen.rows) {
        seen.rows = now.revision;
        await readAgain((name) => QUICK.includes(name));
      }
      if (!leaving.signal.aborted) timer = setTimeout(() => void look(), POLL_MS);
    };
    void look();
    return () => {
      leaving.abort();
      clearTimeout(timer);
      // Whichever answer showed that it had closed, the last sweep may have changed any other.
      void readAgain(() => true);
    };
  }, [project, capture]);
}
