import { listCaptures } from '@harken/contract';
import { getRouteApi, Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { usePages } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { chooseFiles } from '../../../shared/uploads/add-files.ts';
import { Icon } from '../../../ui/icon.tsx';
import { Empty, Paged } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';
import { CaptureTable } from './capture-table.tsx';
import { FirstCapture } from './first-capture.tsx';
import { SearchBox } from './search-box.tsx';
import { UploadOptionsForm } from './upload-options.tsx';

const route = getRouteApi('/app/projects/$project/');

function Heading(): ReactNode {
  const project = useProject();
  const [hasOptions, setOptions] = useState(false);
  return (
    <>
      <header className="row">
        <h1 className="grow">Captures</h1>
        {project.role !== 'viewer' && (
          <>
            <span className="muted optional">Drop HAR files on any page, or</span>
            <button type="button" className="primary" onClick={() => chooseFiles(project.id)}>
              Choose files
            </button>
            <button type="button" aria-expanded={hasOptions} onClick={() => setOptions(!hasOptions)}>
              Options
            </button>
            <Link className="button optional" to="/projects/$project/upload-links" params={{ project: project.id }}>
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

function Finder(): ReactNode {
  const project = useProject().id;
  const { search = '' } = route.useSearch();
  const navigate = route.useNavigate();
  return (
    <div className="row finder" role="search">
      <SearchBox
        value={search}
        onChange={(next) => navigate({ search: (old) => ({ ...old, search: next }), replace: true })}
      />
      <ActiveFilter by="branch" />
      <ActiveFilter by="label" />
      <Link className="push" to="/projects/$project/search" params={{ project }} search={{ filter: search.trim() }}>
        Search requests in all captures
      </Link>
    </div>
  );
}

export function CapturesPage(): ReactNode {
  const project = useProject();
  const { search, branch, label, sort = '-added' } = route.useSearch();
  const navigate = route.useNavigate();
  const captures = usePages(
    listCaptures,
    { project: project.id, search, branch, labels: label ? [label] : undefined, sort, pinnedFirst: true, limit: 50 },
    { keepPrevious: true },
  );
  // An empty list may be the previous search's result, which is shown until the unfiltered list has loaded.
  const isUnfiltered = !search && !branch && !label && !captures.isPlaceholderData;
  const isNew = isUnfiltered && captures.data?.pages[0]?.total === 0;
  useTitle(project.name);
  return (
    <div className="page library">
      <Heading />
      {isNew ? (
        <FirstCapture />
      ) : (
        <>
          <Finder />
          <div>
            <Paged
              query={captures}
              empty={
                <Empty title="No capture matches">Try fewer words, or search the requests inside the captures.</Empty>
              }
            >
              {(items) => (
                <CaptureTable
                  captures={items}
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
