import { type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from 'react';
import { useDebounced } from '../../ui/debounced.ts';
import { onFormSubmit } from '../../ui/form.tsx';
import { useIsLeaving } from '../../ui/is-leaving.ts';
import { useCommands } from '../keyboard/commands.ts';
import { useKeys } from '../keyboard/use-keys.ts';
import { FilterHelp } from './filter-help.tsx';
import { FilterInput } from './filter-input.tsx';
import { useParsedFilter } from './parsed-filter.ts';

const PAUSE_MS = 250;

interface FilterBoxProps {
  /** A capture's id, or `*` for the project. */
  readonly capture: string;
  readonly value: string | undefined;
  /** Whether anything narrows the list. When that ends, text that was never applied goes too. */
  readonly isFiltered: boolean;
  /** All that is typed in one go is one step in the history, so the later changes `replace` the first. */
  readonly onChange: (filter: string | undefined, replace: boolean) => unknown;
  readonly autoFocus?: boolean;
  readonly children?: ReactNode;
}

/** A draft of the filter in the URL. It applies as it is typed, unless that would start a long search at every pause. */
export function FilterBox({
  capture,
  value = '',
  isFiltered: isNarrowed,
  onChange,
  autoFocus,
  children,
}: FilterBoxProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const helpId = useId();
  const [wantsHelp, setWantsHelp] = useState(false);
  const [draft, setDraft] = useState({ text: value, from: value, sent: value });
  // The URL follows the typing a little late. Only a change from elsewhere, such as Back, replaces the text.
  if (draft.from !== value) setDraft({ text: value === draft.sent ? draft.text : value, from: value, sent: value });

  const filter = draft.text.trim();
  const parsed = useParsedFilter(draft.text, false);
  const isQuick = filter === '' || (parsed.isQuick === true && capture !== '*');

  const hasHistoryEntry = useRef(false);
  function apply(): void {
    setDraft((old) => ({ ...old, sent: filter }));
    onChange(filter || undefined, hasHistoryEntry.current);
    hasHistoryEntry.current = true;
  }

  // Half of a key or a value would match nothing.
  const [isCompleting, setCompleting] = useState(false);
  const isLeaving = useIsLeaving();
  const paused = useDebounced(filter, PAUSE_MS);
  const applyDraft = useEffectEvent(
    () => isQuick && !isCompleting && paused === filter && filter !== value && !isLeaving() && apply(),
  );
  useEffect(() => void applyDraft(), [paused, isQuick, isCompleting]);

  const dropDraft = useEffectEvent(
    () => document.activeElement !== input.current && setDraft({ text: '', from: '', sent: '' }),
  );
  useEffect(() => {
    if (!isNarrowed) dropDraft();
  }, [isNarrowed]);

  function submit(): void {
    if (parsed.fault) return input.current?.setSelectionRange(parsed.fault.from, parsed.fault.to);
    apply();
    // The keys now move through the rows.
    input.current?.blur();
  }

  const focus = (): void => {
    input.current?.focus();
    input.current?.select();
  };
  useKeys({ '/': focus });
  useCommands([{ group: 'Requests', title: 'Filter requests', key: '/', run: focus }]);

  return (
    <div className="filter-bar">
      <form
        role="search"
        onSubmit={onFormSubmit(submit)}
        onFocus={() => {
          hasHistoryEntry.current = false;
        }}
      >
        <FilterInput
          label="Filter requests"
          placeholder="Filter: orders, status:>=400, duration:>1s, body:&quot;card declined&quot;"
          capture={capture}
          text={draft.text}
          onText={(text) => setDraft({ ...draft, text })}
          remark={!isQuick && filter !== value ? 'Press Enter to search.' : undefined}
          onCompleting={setCompleting}
          autoFocus={autoFocus}
          inputRef={input}
        />
      </form>
      {children}
      <button type="button" className="quiet optional" popoverTarget={helpId} onClick={() => setWantsHelp(true)}>
        Syntax
      </button>
      <aside id={helpId} popover="auto" className="help" aria-label="Filter syntax" tabIndex={0}>
        {wantsHelp && <FilterHelp />}
      </aside>
    </div>
  );
}
