import type { ReactNode } from 'react';
import { formatTimeOfDay } from '../../ui/format.ts';
import { useCommands } from '../keyboard/commands.ts';
import { chosenTypes, type FilterState, filterOf, NO_FILTERS, TYPE_CHIPS } from './filter-state.ts';

export interface FilterStateProps {
  readonly filters: FilterState;
  readonly onChange: (part: FilterState) => unknown;
}

export function Chips({ filters: narrowing, onChange }: FilterStateProps): ReactNode {
  const { only, from, to } = narrowing;
  const chosen = chosenTypes(narrowing).map(({ id }) => id);
  const toggleFailed = (): unknown => onChange({ only: only ? undefined : 'failed' });
  const toggleType = (id: string): unknown =>
    onChange({ type: (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]).join(',') });
  useCommands([
    { group: 'Requests', title: only ? 'Show requests that succeeded too' : 'Show only failures', run: toggleFailed },
    { group: 'Requests', title: 'Clear every filter', run: () => onChange(NO_FILTERS) },
  ]);
  return (
    <div className="chips" role="group" aria-label="Quick filters">
      <button type="button" className="chip failures" aria-pressed={only !== undefined} onClick={toggleFailed}>
        Failures
      </button>
      {TYPE_CHIPS.map(({ id, label }) => (
        <button
          key={id}
          type="button"
          className="chip"
          aria-pressed={chosen.includes(id)}
          onClick={() => toggleType(id)}
        >
          {label}
        </button>
      ))}
      {(from ?? to) && (
        <button
          type="button"
          className="chip"
          aria-pressed
          title="Clear the time range"
          onClick={() => onChange({ from: undefined, to: undefined })}
        >
          {from ? formatTimeOfDay(from) : 'Start'} to {to ? formatTimeOfDay(to) : 'the end'} <span aria-hidden>✕</span>
        </button>
      )}
      {filterOf(narrowing) && (
        <button type="button" className="chip quiet" onClick={() => onChange(NO_FILTERS)}>
          Clear filters
        </button>
      )}
    </div>
  );
}
