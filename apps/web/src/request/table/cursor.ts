// The table's keyboard cursor. While a request is open, the cursor and the open request are kept in sync.
import { findTableRow, type TableRow } from '@harken/contract';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { api } from '../../data/client.ts';
import { useKeys } from '../../shared/keyboard/use-keys.ts';
import { type FirstPage, loadRow, type RowsInView } from './rows.ts';

interface CursorOptions {
  readonly first: FirstPage;
  readonly rows: RowsInView;
  /** The index of the open request, if one is open. */
  readonly open: number | undefined;
  /** The range of visible rows. */
  readonly view: { readonly start: number; readonly count: number };
  /**
   * Scrolls a hidden row into view, either by the least distance or to the middle. Undefined until the table has been
   * measured.
   */
  readonly reveal: ((offset: number, where?: 'middle') => void) | undefined;
  /** Moves the focus to the table, so that Enter opens the row rather than pressing the last clicked button. */
  readonly focus: () => void;
  readonly onOpen: (row: TableRow) => Promise<void>;
}

/**
 * Finds the open request's row. If a link opened a request whose page is not loaded, the service is asked for its
 * offset.
 */
function useOffsetOfOpen({ first, rows, open }: CursorOptions): number | undefined {
  const near = open === undefined ? undefined : rows.offsetOf(open);
  const isFar = open !== undefined && near === undefined && first.total > first.items.length;
  const input = isFar && { ...first.input, index: open };
  const far = useQuery({
    queryKey: [findTableRow.name, input],
    queryFn: input ? ({ signal }) => api.call(findTableRow, input, { signal }) : skipToken,
  });
  return near ?? far.data?.offset ?? undefined;
}

/** While the request pane has the focus, the arrow keys scroll the pane instead of moving the cursor. */
const isPaneFocused = (): boolean => Boolean(document.activeElement?.closest('.pane'));

export function useCursor(options: CursorOptions): number | undefined {
  const { first, open, view, reveal, onOpen } = options;
  const [cursor, setCursor] = useState<number>();
  // The row that is being opened. While it is set, the previously opened request must not move the cursor back.
  const pendingOffset = useRef<number>(undefined);

  const openOffset = useOffsetOfOpen(options);
  const followOpen = useEffectEvent(() => {
    if (!reveal || openOffset === undefined || openOffset === cursor || pendingOffset.current !== undefined) return;
    setCursor(openOffset);
    reveal(openOffset, 'middle');
  });
  const canReveal = reveal !== undefined;
  useEffect(() => followOpen(), [openOffset, canReveal]);
  const startOver = useEffectEvent(() => {
    if (!reveal) return;
    setCursor(openOffset);
    reveal(openOffset ?? 0, 'middle');
  });
  const queryKey = JSON.stringify(first.input);
  useEffect(() => startOver(), [queryKey]);

  async function openAt(offset: number): Promise<void> {
    pendingOffset.current = offset;
    // Ignore the error here, because it is shown below the table.
    const row = await loadRow(first, offset).catch(() => undefined);
    if (row && pendingOffset.current === offset) await onOpen(row);
    if (pendingOffset.current === offset) pendingOffset.current = undefined;
  }

  async function moveTo(wanted: number): Promise<void> {
    const offset = Math.max(0, Math.min(wanted, first.total - 1));
    setCursor(offset);
    reveal?.(offset);
    if (!isPaneFocused()) options.focus();
    if (open !== undefined) await openAt(offset);
  }

  const by = (rows: number) => () => moveTo(cursor === undefined ? view.start : cursor + rows);
  useKeys({ j: by(1), k: by(-1) });
  useKeys(
    {
      ArrowDown: by(1),
      ArrowUp: by(-1),
      PageDown: by(view.count),
      PageUp: by(-view.count),
      Home: () => moveTo(0),
      End: () => moveTo(first.total),
    },
    () => !isPaneFocused(),
  );
  useKeys(
    { Enter: () => openAt(cursor ?? view.start) },
    () => !isPaneFocused() && !document.activeElement?.matches('a, button, summary'),
  );
  return cursor;
}
