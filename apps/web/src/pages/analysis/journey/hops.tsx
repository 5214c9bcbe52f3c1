import { counted } from '@harken/analyzer/plural';
import type { JourneyStep } from '@harken/contract';
import type { CSSProperties, ReactNode } from 'react';
import { RequestLink } from '../../../request/location/request-link.tsx';
import { CapturedUrl } from '../../../ui/captured-url.tsx';
import { escapeBidi } from '../../../ui/format.ts';
import { Status } from '../../../ui/status.tsx';

type Hop = NonNullable<JourneyStep['hops']>[number];

/** If there are more hosts than this, the remaining hosts share the last lane. */
const MAX_LANES = 4;

/** The service shortens long URLs, which can make them invalid, so this does not use the URL parser. */
const hostOf = ({ url }: Hop): string => /^\w+:\/\/([^/?#]*)/.exec(url)?.[1] ?? '';

/** Shows a request's method and URL, its part in a sign-in, and the cookies that it set. */
export function HopText({ method, url, signIn, cookies }: Omit<Hop, 'index' | 'status'>): ReactNode {
  return (
    <span className="hop-text">
      <span className="mono" title={escapeBidi(url)}>
        {escapeBidi(method)} <CapturedUrl url={url} />
      </span>
      {signIn && <span className="tag">{signIn}</span>}
      {cookies && <small>sets {escapeBidi(cookies.join(', '))}</small>}
    </span>
  );
}

function Lanes({ from, to, count }: { from: number; to: number; count: number }): ReactNode {
  const centre = (lane: number): string => `${(100 * (lane + 0.5)) / count}%`;
  return (
    <span className="lanes optional">
      {from !== to && (
        <i
          className={from < to ? 'arrow' : 'arrow back'}
          style={{ left: centre(Math.min(from, to)), width: `${(100 * Math.abs(to - from)) / count}%` }}
        />
      )}
      <i className="stop" style={{ left: centre(to) }} />
    </span>
  );
}

/**
 * Shows the requests of a step that was redirected. If they cross hosts, each host has a lane, and each hop is a dot
 * with an arrow from the previous hop's lane.
 */
export function Hops({ hops, hasFailed }: { hops: readonly Hop[]; hasFailed: boolean }): ReactNode {
  const visited = hops.map(hostOf);
  const hosts = [...new Set(visited)];
  const lanes = hosts.length > MAX_LANES ? [...hosts.slice(0, MAX_LANES - 1), 'other hosts'] : hosts;
  const laneAt = (position: number): number => Math.min(hosts.indexOf(visited[position] ?? ''), MAX_LANES - 1);
  const crossesHosts = hosts.length > 1;
  const size: CSSProperties & { '--lanes': number } = { '--lanes': lanes.length };
  return (
    <details className="hops" style={size} open={hasFailed || crossesHosts}>
      <summary>
        {counted(hops.length, 'hop')}
        {crossesHosts && ` across ${hosts.length} hosts`}
      </summary>
      {crossesHosts && (
        <div className="lane-names mono muted optional" aria-hidden>
          {lanes.map((host) => (
            <span key={host} title={host}>
              {escapeBidi(host)}
            </span>
          ))}
        </div>
      )}
      <ol aria-label="Hops">
        {hops.map((hop, position) => (
          <li key={hop.index} className={hasFailed && position === hops.length - 1 ? 'broken' : undefined}>
            <RequestLink index={hop.index}>
              {crossesHosts && (
                <Lanes from={laneAt(Math.max(position - 1, 0))} to={laneAt(position)} count={lanes.length} />
              )}
              <Status status={hop.status} />
              <HopText {...hop} />
            </RequestLink>
          </li>
        ))}
      </ol>
    </details>
  );
}
