import { listBrowsers, searchRequests, startRecording, stopRecording } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, usePages } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { escapeBidi, formatDuration, formatTimeOfDay } from '../../../ui/format.ts';
import { Empty, ErrorNotice, Paged } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import type { ConnectedTab } from './browser-page.tsx';

export function Requests({ target: { id: target, recording } }: { target: ConnectedTab }): ReactNode {
  const project = useProject().id;
  const requests = usePages(searchRequests, { project, target, sort: '-time', limit: 100 }, { every: 1500 });
  const start = useAction(startRecording, () => refresh(listBrowsers));
  const stop = useAction(stopRecording, () => refresh(listBrowsers));
  const capture = requests.data?.pages[0]?.capture;
  const isBusy = start.isPending || stop.isPending;
  const toggle = (): void =>
    recording ? stop.mutate({ project, capture: recording }) : start.mutate({ project, target });
  const empty = (
    <Empty title="No requests yet">
      {recording ? 'Reload the tab, or use it.' : 'Start recording, and then use the tab.'}
    </Empty>
  );
  return (
    <section aria-label="Requests">
      <div className="row target-tools">
        <h2 className="grow">Requests</h2>
        {capture && capture !== '*' && (
          <Link to="/captures/$capture" params={{ capture }}>
            Open the capture
          </Link>
        )}
        <button
          type="button"
          className={recording ? undefined : 'primary'}
          aria-disabled={isBusy}
          onClick={() => isBusy || toggle()}
        >
          {recording ? 'Stop recording' : 'Start recording'}
        </button>
      </div>
      <ErrorNotice error={start.error ?? stop.error} />
      <div className="target-rows">
        {capture === '*' ? (
          empty
        ) : (
          <Paged query={requests} empty={empty}>
            {(items) => (
              <table className="table" aria-label="The tab's requests">
                <tbody>
                  {items.map(({ capture: within, index, timestamp, status, method, url, duration, error }) => (
                    <tr key={index}>
                      <td className="muted optional">{formatTimeOfDay(timestamp)}</td>
                      <td>
                        <Status status={status} error={error} pending={duration === null} />
                      </td>
                      <td>{escapeBidi(method)}</td>
                      <td className="wide mono" title={escapeBidi(url)}>
                        <Link
                          to="/captures/$capture/requests/$index"
                          params={{ capture: within, index: String(index) }}
                        >
                          {escapeBidi(url)}
                        </Link>
                      </td>
                      <td className="number muted">{formatDuration(duration)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
          </Paged>
        )}
      </div>
    </section>
  );
}
