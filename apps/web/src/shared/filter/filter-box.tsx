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
  /** A capture's id, or `*` for all captures of the project. */
  readonly capture: string;
  readonly value: string | undefined;
  /** Whether any filter is active. When this becomes false, text that was typed but not applied is cleared too. */
  readonly isFiltered: boolean;
  /** `replace` is true for all but the first change of one editing session, so that it adds a single history entry. */
  readonly onChange: (filter: string | undefined, replace: boolean) => unknown;
  readonly autoFocus?: boolean;
  readonly children?: ReactNode;
}

/**
 * Edits the filter in the URL. The filter is applied while the user types, unless that would start a slow search at
 * every pause.
 */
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
  // The URL lags slightly behind the typing, so replace the text only for an outside change, such as the Back button.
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

  // Do not apply the filter while a key or value is being completed, because a half-typed word would match no request.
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
    // Remove the focus, so that the arrow keys move through the rows.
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
