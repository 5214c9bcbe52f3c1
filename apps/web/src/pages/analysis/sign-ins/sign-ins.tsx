import { listSignIns } from '@harken/contract';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { type OutputOf, useOperation } from '../../../data/hooks.ts';
import { type FindingsByIndex, useFindingsByIndex } from '../../../request/findings/marks.ts';
import { useCaptureLocation } from '../../../request/location/capture-location.ts';
import { RequestLink } from '../../../request/location/request-link.tsx';
import { escapeBidi } from '../../../ui/format.ts';
import { ErrorNotice, Notes } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import { SummaryCard } from '../../../ui/summary-card.tsx';

type Hops = OutputOf<typeof listSignIns>['items'][number]['hops'];

/** If there are more hosts than this, the remaining hosts share the last lane. */
const MAX_LANES = 5;

/** Returns the title of the error finding whose first request has this index, if there is one. */
function errorTitleAt(marks: FindingsByIndex | undefined, index: number): string | undefined {
  const finding = marks?.get(index);
  return finding?.severity === 'error' && finding.entries[0] === index ? finding.title.replaceAll('`', '') : undefined;
}

/**
 * Draws a sign-in as a sequence diagram. Each host has a lane, and each hop is a dot with an arrow from the previous
 * hop's lane.
 */
function Diagram({ hops, marks }: { hops: Hops; marks: FindingsByIndex | undefined }): ReactNode {
  const hosts = [...new Set(hops.map(({ host }) => host))];
  const lanes = hosts.length > MAX_LANES ? [...hosts.slice(0, MAX_LANES - 1), 'other hosts'] : hosts;
  const laneOf = (host: string): number => Math.min(hosts.indexOf(host), MAX_LANES - 1);
  const centre = (lane: number): string => `${(100 * (lane + 0.5)) / lanes.length}%`;
  const size: CSSProperties & { '--lanes': number } = { '--lanes': lanes.length };
  return (
    <div className="hops" style={size}>
      <div className="lane-names mono muted" aria-hidden>
        {lanes.map((host) => (
          <span key={host} title={host}>
            {escapeBidi(host)}
          </span>
        ))}
      </div>
      <ol aria-label="Hops">
        {hops.map(({ index, method, host, path, status, error, step, cookies }, position) => {
          const [from, to] = [laneOf(hops[position - 1]?.host ?? host), laneOf(host)];
          const fault = errorTitleAt(marks, index);
          return (
            <li key={index} className={fault || error || status >= 400 ? 'broken' : undefined}>
              <RequestLink index={index}>
                <span className="lanes">
                  {from !== to && (
                    <i
                      className={from < to ? 'arrow' : 'arrow back'}
                      style={{
                        left: centre(Math.min(from, to)),
                        width: `${(100 * Math.abs(to - from)) / lanes.length}%`,
                      }}
                    />
                  )}
                  <i className="stop" style={{ left: centre(to) }} />
                </span>
                <Status status={status} error={error} />
                <span>
                  <span className="mono">
                    {method} <span className="muted">{escapeBidi(host)}</span>
                    {escapeBidi(path)}
                  </span>
                  {step && <span className="tag">{step}</span>}
                  {cookies.length > 0 && <small>sets {escapeBidi(cookies.join(', '))}</small>}
                  {fault && <small className="bad">{escapeBidi(fault)}</small>}
                </span>
              </RequestLink>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

/** Shows the capture's sign-ins, starting with the first one that failed. Renders nothing if there are none. */
export function SignIns(): ReactNode {
  const { target } = useCaptureLocation();
  const query = useOperation(listSignIns, target);
  const { items = [], notes } = query.data ?? {};
  const marks = useFindingsByIndex(target, items.length > 0);
  const [chosen, choose] = useState<number>();
  const broken = items.findIndex(({ hops }) =>
    hops.some(({ index, status }) => status >= 400 || errorTitleAt(marks, index)),
  );
  const position = chosen ?? Math.max(broken, 0);
  const shown = items[position];
  if (!shown) return <ErrorNotice error={query.error} retry={query.refetch} />;
  return (
    <SummaryCard title="Sign-in" className="sign-ins">
      {items.length > 1 && (
        <select aria-label="Which sign-in" value={position} onChange={({ target }) => choose(Number(target.value))}>
          {items.map(({ hops }, at) => (
            <option key={at} value={at}>
              {at + 1} of {items.length}, from request {hops[0]?.index}
            </option>
          ))}
        </select>
      )}
      <Diagram hops={shown.hops} marks={marks} />
      <Notes notes={notes} />
    </SummaryCard>
  );
}
