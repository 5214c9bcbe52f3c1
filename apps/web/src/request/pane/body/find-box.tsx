import { type ReactNode, type Ref, useDeferredValue, useMemo, useState } from 'react';
import { formatNumber } from '../../../ui/format.ts';
import { findSpans, MAX_FOUND, type Matches } from '../text/find.ts';

export interface FindState {
  readonly draft: string;
  readonly found: Matches;
  readonly position: number;
  readonly type: (text: string) => void;
  readonly step: (by: number) => void;
}

/** Searches the text while the user types. The input is reset whenever `kept`, the search text in the URL, changes. */
export function useFind(text: string, kept = ''): FindState {
  const [state, setState] = useState({ kept, draft: kept, position: 0 });
  if (state.kept !== kept) setState({ kept, draft: kept, position: kept === state.draft ? state.position : 0 });
  const wanted = useDeferredValue(state.draft);
  const spans = useMemo(() => findSpans(text, wanted), [text, wanted]);
  const position = state.position < spans.length ? state.position : 0;
  return {
    draft: state.draft,
    found: useMemo(() => ({ spans, current: spans[position] }), [spans, position]),
    position,
    type: (draft) => setState({ kept, draft, position: 0 }),
    step: (by) => setState({ ...state, position: (position + by + spans.length) % (spans.length || 1) }),
  };
}

interface FindBoxProps {
  readonly findState: FindState;
  readonly onKeep: (text: string) => void;
  readonly ref: Ref<HTMLInputElement>;
}

export function FindBox({ findState: { draft, found, position, type, step }, onKeep, ref }: FindBoxProps): ReactNode {
  const { length } = found.spans;
  const count = `${formatNumber(position + 1)} of ${formatNumber(length)}${length === MAX_FOUND ? '+' : ''}`;
  return (
    <div className="find-box" role="search" aria-label="Body">
      <input
        ref={ref}
        type="search"
        aria-label="Find in body"
        placeholder="Find"
        autoComplete="off"
        spellCheck={false}
        maxLength={1000}
        value={draft}
        onChange={({ target }) => {
          type(target.value);
          if (target.value === '') onKeep('');
        }}
        onKeyDown={({ key, shiftKey }) => {
          if (key !== 'Enter') return;
          step(shiftKey ? -1 : 1);
          onKeep(draft);
        }}
      />
      <span role="status">{draft && (length > 0 ? count : 'No matches')}</span>
      {length > 0 && (
        <>
          <button type="button" aria-label="Previous match" onClick={() => step(-1)}>
            ↑
          </button>
          <button type="button" aria-label="Next match" onClick={() => step(1)}>
            ↓
          </button>
        </>
      )}
    </div>
  );
}
