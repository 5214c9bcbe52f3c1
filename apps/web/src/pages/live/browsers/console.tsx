import { type ConsoleEntry, getConsole, LEVELS, type Level } from '@harken/contract';
import { type ReactNode, useState } from 'react';
import { refresh } from '../../../data/client.ts';
import { useAction, useOperation, usePages } from '../../../data/hooks.ts';
import { useProject } from '../../../data/session.ts';
import { useDebounced } from '../../../ui/debounced.ts';
import { escapeBidi, formatTimeOfDay } from '../../../ui/format.ts';
import { Empty, ErrorNotice, Loaded, Paged } from '../../../ui/states.tsx';

function FullLogEntry({ id }: { id: number }): ReactNode {
  return (
    <Loaded query={useOperation(getConsole, { project: useProject().id, id })}>
      {({ items: [entry] }) =>
        entry && (
          <pre>{escapeBidi([entry.text, ...(entry.stack ?? [entry.location ?? entry.source])].join('\n  '))}</pre>
        )
      }
    </Loaded>
  );
}

function Entry({ entry: { id, level, timestamp, text } }: { entry: ConsoleEntry }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li data-level={level}>
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <span className="muted optional">{formatTimeOfDay(timestamp)} </span>
          <span className="console-level">{level}</span> <span className="mono">{escapeBidi(text)}</span>
        </summary>
        {isOpen && <FullLogEntry id={id} />}
      </details>
    </li>
  );
}

export function Console({ target }: { target: string }): ReactNode {
  const project = useProject().id;
  const [level, setLevel] = useState<Level>();
  const [typed, setTyped] = useState('');
  const asked = { project, target, level, text: useDebounced(typed, 200) || undefined };
  const entries = usePages(getConsole, { ...asked, limit: 100 }, { keepPrevious: true, every: 1500 });
  const clear = useAction(getConsole, () => refresh(getConsole));
  const empty =
    level || typed ? (
      <Empty title="No entry matches" />
    ) : (
      <Empty title="Nothing was logged">The tab's logs and uncaught errors appear here.</Empty>
    );
  return (
    <>
      <div className="row target-tools">
        <input
          className="grow"
          type="search"
          aria-label="Text in the console"
          placeholder="Filter"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <select
          aria-label="Level"
          value={level ?? ''}
          onChange={(event) => setLevel(LEVELS.find((each) => each === event.target.value))}
        >
          <option value="">All levels</option>
          {LEVELS.map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
        <button type="button" onClick={() => clear.mutate({ ...asked, clear: true })}>
          Clear
        </button>
      </div>
      <ErrorNotice error={clear.error} />
      <div className="target-rows">
        <Paged query={entries} empty={empty}>
          {(items) => (
            <ul className="console" aria-label="Console entries">
              {items.map((entry) => (
                <Entry key={entry.id} entry={entry} />
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </>
  );
}
