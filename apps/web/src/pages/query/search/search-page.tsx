import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Chips, type NarrowingProps } from '../../../shared/filter/chips.tsx';
import { FilterBox } from '../../../shared/filter/filter-box.tsx';
import { filterOf, type Narrowing, selectionOf } from '../../../shared/filter/filter-state.ts';
import { SavedFilters } from '../../../shared/filter/saved-filters.tsx';
import { useProject } from '../../../data/session.ts';
import { RequestTable } from '../../../request/table/request-table.tsx';
import { useFirstPage } from '../../../request/table/rows.ts';
import { Empty } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';

const route = getRouteApi('/app/projects/$project/search');

function Results({ narrowing, onChange }: NarrowingProps): ReactNode {
  const rows = useFirstPage({
    project: useProject().id,
    capture: '*',
    ...selectionOf(narrowing),
    sort: narrowing.sort ?? '-time',
  });
  return <RequestTable kind="project" rows={rows} narrowing={narrowing} onChange={onChange} search={narrowing} />;
}

export function SearchPage(): ReactNode {
  const narrowing = route.useSearch();
  const navigate = route.useNavigate();
  const onChange = (part: Narrowing): Promise<void> => navigate({ search: (old) => ({ ...old, ...part }) });
  useTitle('Search');
  return (
    <div className="workspace">
      <header className="capture-header">
        <h1>Search every capture</h1>
      </header>
      <FilterBox
        capture="*"
        value={narrowing.filter}
        isNarrowed={filterOf(narrowing) !== undefined}
        onChange={(filter) => onChange({ filter })}
        autoFocus={!narrowing.filter}
      >
        <SavedFilters narrowing={narrowing} onChange={onChange} />
      </FilterBox>
      <Chips narrowing={narrowing} onChange={onChange} />
      {filterOf(narrowing) ? (
        <Results narrowing={narrowing} onChange={onChange} />
      ) : (
        <Empty title="Find a request in any capture of this project">
          Type part of a URL, or a filter such as <code>status:5xx</code> or <code>body:"card declined"</code>, and
          press Enter.
        </Empty>
      )}
    </div>
  );
}
