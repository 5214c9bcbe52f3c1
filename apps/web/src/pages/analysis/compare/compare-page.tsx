import { listCaptures } from '@harken/contract';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useOperation } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { CAPTURES_OFFERED, CaptureOptions } from '../../../shared/captures/capture-options.tsx';
import { Field, onFormSubmit, Select } from '../../../ui/form.tsx';
import { Empty, Loaded } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';
import { Changes } from './changes.tsx';
import { RequestDiff } from './request-diff.tsx';
import { route, useRuns } from './runs.ts';
import { Waterfalls } from './waterfalls.tsx';

const TITLES = { base: 'Base, which worked', head: 'Head' };
const CLOSED = { baseIndex: undefined, headIndex: undefined };

function Chooser(): ReactNode {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const captures = useOperation(listCaptures, { project: useProject().id, limit: CAPTURES_OFFERED });
  const { base, head, baseFilter, headFilter, hosts } = search;
  return (
    <Loaded query={captures}>
      {({ items }) => (
        <form
          key={JSON.stringify([baseFilter, headFilter, hosts])}
          className="chooser"
          onSubmit={onFormSubmit(({ text }) =>
            navigate({
              search: {
                ...search,
                ...CLOSED,
                baseFilter: text('baseFilter'),
                headFilter: text('headFilter'),
                hosts: text('hosts'),
              },
            }),
          )}
        >
          {(['base', 'head'] as const).map((run) => {
            const chosen = search[run] ?? '';
            return (
              <div key={run}>
                <Select
                  label={TITLES[run]}
                  value={chosen}
                  onChange={({ target }) => void navigate({ search: { ...search, ...CLOSED, [run]: target.value } })}
                >
                  <option value="">Choose a capture…</option>
                  <CaptureOptions captures={items} chosen={chosen} />
                </Select>
                <Field
                  label={`Filter of the ${run}`}
                  name={`${run}Filter`}
                  className="mono"
                  placeholder={`${run === 'base' ? 'before' : 'after'}:2026-03-02T10:05:00Z`}
                  spellCheck={false}
                  defaultValue={search[`${run}Filter`]}
                />
              </div>
            );
          })}
          <div>
            <Field
              label="Hosts to treat as one"
              name="hosts"
              data-argument="hostMap"
              className="mono"
              placeholder="*.staging.test=*.shop.test"
              pattern="\s*([^\s,=]+\s*=\s*[^\s,=]+[\s,]*)*"
              title="Pairs such as from=to, with commas between them"
              spellCheck={false}
              defaultValue={hosts}
            />
            <div className="row">
              <button type="submit">Apply</button>
              <button
                type="button"
                onClick={() =>
                  void navigate({
                    search: {
                      ...search,
                      ...CLOSED,
                      base: head,
                      head: base,
                      baseFilter: headFilter,
                      headFilter: baseFilter,
                    },
                  })
                }
              >
                Swap sides
              </button>
            </div>
          </div>
        </form>
      )}
    </Loaded>
  );
}

export function ComparePage(): ReactNode {
  const search = route.useSearch();
  const navigate = route.useNavigate();
  const runs = useRuns();
  const { show, baseIndex, headIndex } = search;
  useTitle('Compare');
  return (
    <div className="page comparison">
      <h1>Compare</h1>
      <Chooser />
      {runs ? (
        <>
          <nav className="views" aria-label="Views of this comparison">
            {([undefined, 'waterfalls'] as const).map((view) => (
              <Link
                key={view ?? 'changes'}
                from="/projects/$project/compare"
                search={{ ...search, show: view }}
                activeOptions={{ explicitUndefined: true }}
              >
                {view ? 'Waterfalls' : 'Changes'}
              </Link>
            ))}
          </nav>
          {show ? <Waterfalls runs={runs} /> : <Changes runs={runs} />}
          {baseIndex && headIndex && (
            <RequestDiff
              {...{
                project: runs.project,
                base: runs.base,
                head: runs.head,
                baseIndex: Number(baseIndex),
                headIndex: Number(headIndex),
              }}
              onChange={(indexes) => void navigate({ search: { ...search, ...CLOSED, ...indexes } })}
            />
          )}
        </>
      ) : (
        <Empty title="Choose two captures">
          To compare two parts of one capture, choose it twice and give each side a filter.
        </Empty>
      )}
    </div>
  );
}
