import { listSavedFilters, type SavedFilter } from '@harken/contract';
import { lazy, type ReactNode } from 'react';
import { useOperation } from '../../data/hooks.ts';
import { useProject } from '../../data/session.ts';
import { OnDemand } from '../../ui/on-demand.tsx';
import { useCommands } from '../keyboard/commands.ts';
import type { FilterStateProps } from './chips.tsx';
import { filterOf, NO_FILTERS } from './filter-state.ts';

const SavedPopover = lazy(async () => ({ default: (await import('./saved-popover.tsx')).SavedPopover }));

export function SavedFilters({ filters: narrowing, onChange }: FilterStateProps): ReactNode {
  const saved = useOperation(listSavedFilters, { project: useProject().id });
  // The time range is not saved, because it would be meaningless in another capture.
  const current = filterOf({ ...narrowing, from: undefined, to: undefined });
  const use = ({ filter }: SavedFilter): unknown => onChange({ ...NO_FILTERS, filter });
  useCommands(
    (saved.data?.items ?? []).map((each) => ({ group: 'Saved filters', title: each.name, run: () => use(each) })),
  );
  return (
    <OnDemand button={{ children: 'Saved' }}>
      <SavedPopover saved={saved} current={current} onUse={use} />
    </OnDemand>
  );
}
