import { listRequestPairs } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type OutputOf, usePages } from '../../../data/hooks.ts';
import { escapeBidi, formatDuration } from '../../../ui/format.ts';
import { Empty, Paged } from '../../../ui/states.tsx';
import { Status } from '../../../ui/status.tsx';
import { EntryLink } from './examples.tsx';
import { type Runs, route } from './runs.ts';

type Pair = OutputOf<typeof listRequestPairs>['items'][number];

/**
 * Returns the length of the time axis that both sides share. A long-lived socket is clipped at the edge, so that the
 * other bars stay readable.
 */
function lengthOf(pairs: readonly Pair[]): number {
  const all = pairs.flatMap(({ base, head }) => [base ?? [], head ?? []].flat());
  const lastStart = all.reduce((latest, { start }) => Math.max(latest, start ?? 0), 0);
  return all.reduce(
    (end, { start, duration }) => Math.max(end, (start ?? 0) + Math.min(duration ?? 0, Math.max(lastStart, 10_000))),
    1,
  );
}

function Side({ request, capture, length }: { request: Pair['base']; capture: string; length: number }): ReactNode {
  if (!request) return <td className="side muted">not requested</td>;
  const { index, status, failed, start, duration } = request;
  return (
    <td className="side">
      <EntryLink capture={capture} index={index}>
        <Status status={status} error={failed && status < 400 ? 'It failed' : undefined} />
        <span className="track" title={`Started after ${formatDuration(start)}`}>
          {start !== null && (
            <span
              className={failed ? 'failed' : undefined}
              style={{
                marginLeft: `min(${(100 * start) / length}%, 100% - 2px)`,
                width: `${(100 * (duration ?? 0)) / length}%`,
              }}
            />
          )}
        </span>
        <span className="number">{formatDuration(duration)}</span>
      </EntryLink>
    </td>
  );
}

export function Waterfalls({ runs }: { runs: Runs }): ReactNode {
  const search = route.useSearch();
  const query = usePages(listRequestPairs, { ...runs, limit: 200 });
  return (
    <div>
      <Paged query={query} empty={<Empty title="No requests to pair">Change or clear the filters.</Empty>}>
        {(pairs) => {
          const length = lengthOf(pairs);
          return (
            <table className="table paired" aria-label="Paired requests">
              <thead>
                <tr>
                  <th>Endpoint</th>
                  <th>Base, over {formatDuration(length)}</th>
                  <th>Head, over {formatDuration(length)}</th>
                  <td />
                </tr>
              </thead>
              <tbody>
                {pairs.map(({ endpoint, base, head }, position) => (
                  <tr key={position}>
                    <td className="mono" title={endpoint}>
                      {escapeBidi(endpoint)}
                    </td>
                    <Side request={base} capture={runs.base} length={length} />
                    <Side request={head} capture={runs.head} length={length} />
                    <td>
                      {base && head && (
                        <Link
                          from="/projects/$project/compare"
                          search={{ ...search, baseIndex: String(base.index), headIndex: String(head.index) }}
                        >
                          Diff
                        </Link>
                      )}
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          );
        }}
      </Paged>
    </div>
  );
}
