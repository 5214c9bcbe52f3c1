import { listCaptures } from '@harken/contract';
import { getRouteApi, Link } from '@tanstack/react-router';
import { type ReactNode, useEffect, useState } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { SearchBox } from '../../../shared/filter/search-box.tsx';
import { chooseFiles } from '../../../shared/uploads/add-files.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Empty, Paged } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';
import type { RunsShown } from './capture-row.tsx';
import { CaptureTable } from './capture-table.tsx';
import { FirstCapture } from './first-capture.tsx';
import { ProblemFilter } from './problem-filter.tsx';
import { RunHeading } from './run-heading.tsx';
import { UploadOptionsForm } from './upload-options.tsx';

const route = getRouteApi('/app/projects/$project/');

const DIAGNOSIS_POLL_MS = 2000;

function Heading(): ReactNode {
  const project = useProject();
  const [hasOptions, setOptions] = useState(false);
  return (
    <>
      <header className="row">
        <h1 className="grow">Captures</h1>
        {project.role !== 'viewer' && (
          <>
            <span className="muted optional">Drop HAR files, traces, NetLogs or proxy files on any page, or</span>
            <button type="button" className="primary" onClick={() => chooseFiles(project.id)}>
              Choose files
            </button>
            <button type="button" aria-expanded={hasOptions} onClick={() => setOptions(!hasOptions)}>
              Options
            </button>
            <Link className="button" to="/projects/$project/upload-links" params={{ project: project.id }}>
              Ask a customer
            </Link>
          </>
        )}
      </header>
      {hasOptions && <UploadOptionsForm />}
    </>
  );
}

function ActiveFilter({ by }: { by: 'branch' | 'label' }): ReactNode {
  const value = route.useSearch()[by];
  const navigate = route.useNavigate();
  if (!value) return null;
  return (
    <button
      type="button"
      className="narrowing"
      aria-label={`Clear ${by}: ${value}`}
      onClick={() => void navigate({ search: (old) => ({ ...old, [by]: undefined }) })}
    >
      <span>
        {by}: {value}
      </span>
      <Icon name="close" />
    </button>
  );
}

function OutcomeChips(): ReactNode {
  const { outcome } = route.useSearch();
  const navigate = route.useNavigate();
  return (['failed', 'passed'] as const).map((each) => (
    <button
      key={each}
      type="button"
      className="chip"
      aria-pressed={outcome === each}
      onClick={() => void navigate({ search: (old) => ({ ...old, outcome: outcome === each ? undefined : each }) })}
    >
      {each === 'failed' ? 'Failed tests' : 'Passed tests'}
    </button>
  ));
}

function NoCaptures({ isWholeRun }: { isWholeRun: boolean }): ReactNode {
  return isWholeRun ? (
    <Empty title="This run has no captures">
      They were deleted, or they belong to another project. Choose All captures to see the rest.
    </Empty>
  ) : (
    <Empty title="No capture matches">Try fewer words, or search the requests inside the captures.</Empty>
  );
}

function Finder({ hasTests }: { hasTests: boolean }): ReactNode {
  const project = useProject().id;
  const { search = '', sort } = route.useSearch();
  const navigate = route.useNavigate();
  return (
    <div className="row finder" role="search">
      <SearchBox
        group="Captures"
        label="Search captures"
        placeholder="Name, test file, branch, commit, label, uploader"
        value={search}
        onChange={(next) => navigate({ search: (old) => ({ ...old, search: next }), replace: true })}
      />
      {hasTests && <OutcomeChips />}
      <button
        type="button"
        className="chip"
        aria-pressed={sort === '-size'}
        onClick={() => void navigate({ search: (old) => ({ ...old, sort: sort === '-size' ? undefined : '-size' }) })}
      >
        Largest first
      </button>
      <ActiveFilter by="branch" />
      <ActiveFilter by="label" />
      <ProblemFilter />
      <Link className="push" to="/projects/$project/search" params={{ project }} search={{ filter: search.trim() }}>
        Search requests in all captures
      </Link>
    </div>
  );
}

export function CapturesPage(): ReactNode {
  const project = useProject();
  const { search, branch, label, run, problem, outcome, ...order } = route.useSearch();
  // Without a sort, the service lists a run's failed tests first.
  const sort = order.sort ?? (run ? undefined : '-added');
  // A search looks for single tests, so it does not group them.
  const groupRuns = !run && !problem && !outcome && !search?.trim();
  const navigate = route.useNavigate();
  const captures = usePages(
    listCaptures,
    {
      project: project.id,
      search,
      branch,
      labels: label ? [label] : undefined,
      run,
      problem,
      outcome,
      groupRuns,
      sort,
      pinnedFirst: true,
      limit: 50,
    },
    { keepPrevious: true },
  );
  // An empty list may be the previous search's result, which is shown until the unfiltered list has loaded.
  const isUnfiltered = !search && !branch && !label && !problem && !outcome && !captures.isPlaceholderData;
  const isNew = isUnfiltered && !run && captures.data?.pages[0]?.total === 0;
  const hasTests = captures.data?.pages.some(({ items }) => items.some(({ test }) => test)) ?? false;
  // The previous list stays visible while the next one loads, and must be drawn in the way that it was asked for.
  const wanted: RunsShown = groupRuns ? 'grouped' : run ? 'inside' : 'linked';
  const [runs, setRuns] = useState(wanted);
  if (runs !== wanted && !captures.isPlaceholderData) setRuns(wanted);
  const isDiagnosing = captures.data?.pages[0]?.items.some((capture) => capture.isDiagnosing) ?? false;
  const { refetch } = captures;
  useEffect(() => {
    if (!isDiagnosing) return undefined;
    const timer = setInterval(() => void refetch({ cancelRefetch: false }), DIAGNOSIS_POLL_MS);
    return () => clearInterval(timer);
  }, [isDiagnosing, refetch]);
  useTitle(project.name);
  return (
    <div className="page library">
      {run ? <RunHeading id={run} /> : <Heading />}
      {isNew ? (
        <FirstCapture />
      ) : (
        <>
          <Finder hasTests={hasTests || outcome !== undefined} />
          <div>
            <Paged query={captures} empty={<NoCaptures isWholeRun={isUnfiltered && run !== undefined} />}>
              {(items) => (
                <CaptureTable
                  captures={items}
                  runs={runs}
                  sort={sort}
                  onSort={(next) => navigate({ search: (old) => ({ ...old, sort: next }) })}
                />
              )}
            </Paged>
          </div>
        </>
      )}
    </div>
  );
}
