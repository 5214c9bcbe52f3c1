import type { ReactNode } from 'react';
import { useCommands } from '../keyboard/commands.ts';
import { formatClock } from '../../ui/format.ts';
import { chosenTypes, filterOf, type Narrowing, TYPE_CHIPS, UNNARROWED } from './filter-state.ts';

export interface NarrowingProps {
  readonly narrowing: Narrowing;
  readonly onChange: (part: Narrowing) => unknown;
}

export function Chips({ narrowing, onChange }: NarrowingProps): ReactNode {
  const { only, from, to } = narrowing;
  const chosen = chosenTypes(narrowing).map(({ id }) => id);
  const toggleFailed = (): unknown => onChange({ only: only ? undefined : 'failed' });
  const toggleType = (id: string): unknown =>
    onChange({ type: (chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]).join(',') });
  useCommands([
    { group: 'Requests', title: only ? 'Show requests that succeeded too' : 'Show only failures', run: toggleFailed },
    { group: 'Requests', title: 'Clear every filter', run: () => onChange(UNNARROWED) },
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
          title="Show every time"
          onClick={() => onChange({ from: undefined, to: undefined })}
        >
          {from ? formatClock(from) : 'Start'} to {to ? formatClock(to) : 'the end'} <span aria-hidden>✕</span>
        </button>
      )}
      {filterOf(narrowing) && (
        <button type="button" className="chip quiet" onClick={() => onChange(UNNARROWED)}>
          Clear filters
        </button>
      )}
    </div>
  );
}
