import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useProject } from '../../../data/session.ts';
import { RequestTable } from '../../../request/table/request-table.tsx';
import { useFirstPage } from '../../../request/table/rows.ts';
import { Chips, type FilterStateProps } from '../../../shared/filter/chips.tsx';
import { FilterBox } from '../../../shared/filter/filter-box.tsx';
import { type FilterState, filterOf, selectionOf } from '../../../shared/filter/filter-state.ts';
import { SavedFilters } from '../../../shared/filter/saved-filters.tsx';
import { Empty } from '../../../ui/states.tsx';
import { useTitle } from '../../../ui/title.ts';

const route = getRouteApi('/app/projects/$project/search');

function Results({ filters: narrowing, onChange }: FilterStateProps): ReactNode {
  const rows = useFirstPage({
    project: useProject().id,
    capture: '*',
    ...selectionOf(narrowing),
    sort: narrowing.sort ?? '-time',
  });
  return <RequestTable kind="project" rows={rows} filters={narrowing} onChange={onChange} search={narrowing} />;
}

export function SearchPage(): ReactNode {
  const filters = route.useSearch();
  const navigate = route.useNavigate();
  const onChange = (part: FilterState): Promise<void> => navigate({ search: (old) => ({ ...old, ...part }) });
  useTitle('Search');
  return (
    <div className="workspace">
      <header className="capture-header">
        <h1>Search every capture</h1>
      </header>
      <FilterBox
        capture="*"
        value={filters.filter}
        isFiltered={filterOf(filters) !== undefined}
        onChange={(filter) => onChange({ filter })}
        autoFocus={!filters.filter}
      >
        <SavedFilters filters={filters} onChange={onChange} />
      </FilterBox>
      <Chips filters={filters} onChange={onChange} />
      {filterOf(filters) ? (
        <Results filters={filters} onChange={onChange} />
      ) : (
        <Empty title="Find a request in any capture of this project">
          Type part of a URL, or a filter such as <code>status:5xx</code> or <code>body:"card declined"</code>, and
          press Enter.
        </Empty>
      )}
    </div>
  );
}
