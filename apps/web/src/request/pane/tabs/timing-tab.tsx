import { serverMetrics } from '@harken/analyzer/server-timing';
import { headerValues } from '@harken/analyzer/syntax';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { formatDuration } from '../../../ui/format.ts';
import { Empty } from '../../../ui/states.tsx';
import { useOpenEntry } from '../../location/open-entry.ts';
import { Pairs, Section } from './section.tsx';

const PHASES = [
  ['blocked', 'Queued or stalled'],
  ['dns', 'DNS lookup'],
  ['connect', 'Connecting'],
  ['ssl', 'TLS handshake'],
  ['send', 'Sending'],
  ['wait', 'Waiting for the server'],
  ['receive', 'Receiving'],
] as const;

function Phases(): ReactNode {
  const { timings, duration, timestamp } = useOpenEntry().detail;
  const known = PHASES.flatMap(([phase, label]) =>
    timings[phase] === null ? [] : [{ phase, label, ms: timings[phase] }],
  );
  if (known.length === 0) {
    return (
      <Empty title="No timing phases were captured">
        {duration !== null && `The request took ${formatDuration(duration)}.`}
      </Empty>
    );
  }
  const sumBefore = (end: number): number => known.slice(0, end).reduce((sum, { ms }) => sum + ms, 0);
  const share = (ms: number): number => (100 * ms) / (sumBefore(known.length) || 1);
  const longest = Math.max(...known.map(({ ms }) => ms));
  const missing = PHASES.filter(([phase]) => timings[phase] === null).map(([, label]) => label);
  return (
    <>
      <table className="timing" aria-label="Timing">
        <tbody>
          {known.map(({ phase, label, ms }, position) => (
            <tr key={phase} className={ms > 0 && ms === longest ? 'longest' : undefined}>
              <th scope="row">{label}</th>
              <td className="timing-track">
                <span
                  style={{
                    marginLeft: `${share(sumBefore(position))}%`,
                    width: `${share(ms)}%`,
                    background: `var(--phase-${phase})`,
                  }}
                />
              </td>
              <td>{formatDuration(ms)}</td>
              <td className="muted">{Math.round(share(ms))}%</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              Total
            </th>
            <td>{formatDuration(duration)}</td>
            <td />
          </tr>
        </tfoot>
      </table>
      <p className="note">
        {timestamp && `Started at ${timestamp}. `}
        {missing.length > 0 && `Not needed or not recorded: ${missing.join(', ')}.`}
      </p>
    </>
  );
}

export function TimingTab(): ReactNode {
  const { capture, index, response } = useOpenEntry().detail;
  const metrics = serverMetrics(headerValues(response.headers, 'server-timing'));
  return (
    <>
      <Phases />
      <p className="note">
        <Link to="/captures/$capture" params={{ capture }} search={{ view: 'performance', ending: String(index) }}>
          What did it wait for?
        </Link>
      </p>
      {metrics.length > 0 && (
        <Section title="Server timing">
          <Pairs
            pairs={metrics.map(({ name, description, ms }) => ({
              name: description ? `${name}: ${description}` : name,
              value: formatDuration(ms),
            }))}
          />
        </Section>
      )}
    </>
  );
}
