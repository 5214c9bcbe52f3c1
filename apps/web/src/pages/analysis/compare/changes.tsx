import { counted } from '@harken/analyzer/plural';
import { compareCaptures } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type OutputOf, usePages } from '../../../data/hooks.ts';
import { FindingText } from '../../../request/findings/finding-text.tsx';
import { escapeBidi } from '../../../ui/format.ts';
import { Empty, Notes, Paged } from '../../../ui/states.tsx';
import { EntryLink, Examples } from './examples.tsx';
import { type Runs, route } from './runs.ts';

type Comparison = OutputOf<typeof compareCaptures>;

function Summary({ regressions, total, matchedEndpoints, divergence, findings, base, head }: Comparison): ReactNode {
  const changed = [
    ...(findings?.new ?? []).map((finding) => ({ ...finding, state: 'new', capture: head })),
    ...(findings?.gone ?? []).map((finding) => ({ ...finding, state: 'gone', capture: base })),
  ];
  const search = route.useSearch();
  return (
    <section className="opening" aria-label="Summary">
      <p>
        <strong className={regressions > 0 ? 'bad' : undefined}>
          {regressions > 0 ? counted(regressions, 'regression') : 'No regression'}
        </strong>{' '}
        <span className="muted">
          and {counted(total - regressions, 'other change')}, with {counted(matchedEndpoints, 'endpoint')} in both runs
        </span>
      </p>
      {divergence && (
        <p>
          The runs first differ at <span className="mono">{escapeBidi(divergence.endpoint)}</span>.{' '}
          <FindingText text={divergence.detail} />{' '}
          <Examples search={search} baseIndex={divergence.baseIndex} headIndex={divergence.headIndex} />
        </p>
      )}
      {changed.length > 0 && (
        <ul aria-label="Findings that are new or gone">
          {changed.map(({ state, severity, title, capture, entries: [index = 0] }, position) => (
            <li key={position}>
              <span className={state === 'new' && severity === 'error' ? 'tag bad' : 'tag'}>
                {state} {severity}
              </span>{' '}
              <EntryLink capture={capture} index={index}>
                <FindingText text={title} />
              </EntryLink>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function Changes({ runs }: { runs: Runs }): ReactNode {
  const search = route.useSearch();
  const query = usePages(compareCaptures, { ...runs, limit: 500 });
  const [first, second] = query.data?.pages ?? [];
  return (
    <div>
      {first && <Summary {...first} />}
      <Paged
        query={query}
        empty={
          <Empty title="Nothing changed">
            Differences in ids, tokens, order and small timing variations are ignored.
          </Empty>
        }
      >
        {(changes) => (
          <table className="table changes stacked" aria-label="Changes">
            <thead>
              <tr>
                <th>Kind</th>
                <th>Endpoint and change</th>
                <th>Requests</th>
              </tr>
            </thead>
            <tbody>
              {changes.map(({ kind, regression, endpoint, detail, baseEntries, headEntries }, position) => (
                <tr key={position}>
                  <td>
                    <span className={regression ? 'tag bad' : 'tag'}>{regression ? `${kind} regression` : kind}</span>
                  </td>
                  <td className="wide wrap">
                    <Link
                      className="mono"
                      to="/projects/$project/history"
                      params={{ project: runs.project }}
                      search={{ endpoint }}
                      title="Show the history of this endpoint"
                    >
                      {escapeBidi(endpoint)}
                    </Link>
                    <p>
                      <FindingText text={detail} />
                    </p>
                  </td>
                  <td>
                    <Examples search={search} baseIndex={baseEntries[0]} headIndex={headEntries[0]} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Paged>
      {/* `Paged` shows the notes of the last page, but only the first page has notes. */}
      {second && <Notes notes={first?.notes} />}
    </div>
  );
}
