import { counted } from '@harken/analyzer/plural';
import { type KeyboardEvent, type ReactNode, useCallback, useId, useState } from 'react';
import { formatNumber, formatTimeOfDay } from '../../../ui/format.ts';
import { Empty, ErrorNotice, Loading } from '../../../ui/states.tsx';
import { VirtualList } from '../../../ui/virtual-list.tsx';
import { CapturedText } from '../../handles/captured-text.tsx';
import { requestRoute, useUpdateDetailSearch } from '../../location/open-entry.ts';
import { type Message, PAGE, useMessages } from './pages.ts';

function Cells({
  message: { direction, type, id, data, decoded, encoding, length, timestamp },
}: {
  message: Message;
}): ReactNode {
  return (
    <>
      <span role="gridcell" className={direction} aria-label={direction === 'send' ? 'Sent' : 'Received'}>
        {direction === 'send' ? '↑' : '↓'}
      </span>
      <span role="gridcell" className="mono">
        {type !== 'text' && <span className="tag">{id ? `${type} #${id}` : type}</span>}
        {data === null ? (
          <span className="muted">Not captured</span>
        ) : (
          (decoded || !encoding) && <CapturedText text={decoded ?? data} handles={undefined} at={timestamp} />
        )}
      </span>
      <span role="gridcell" className="muted" title={encoding ? 'Bytes' : 'Characters'}>
        {formatNumber(length)}
      </span>
      <span role="gridcell" className="muted">
        {formatTimeOfDay(timestamp)}
      </span>
    </>
  );
}

export function MessageList({ match, children }: { match: string | undefined; children: ReactNode }): ReactNode {
  const id = useId();
  const adjust = useUpdateDetailSearch();
  // Read this directly from the URL, so that the selection moves before the message has loaded.
  const selected = Number(requestRoute.useSearch().message);
  const [inView, setInView] = useState([0]);
  const onRange = useCallback(
    (first: number, last: number) => setInView([first, last].map((row) => Math.floor(row / PAGE))),
    [],
  );
  const { total, at, error, retry } = useMessages(match, inView);
  // Without a search, a message's position is its row number. With a search, the row must be tracked separately.
  const [cursor, setCursor] = useState({ row: -1, align: 'auto' as const });
  const [searched, setSearched] = useState(match);
  if (searched !== match) {
    setSearched(match);
    setCursor({ row: -1, align: 'auto' });
  } else if (!match && selected >= 0 && cursor.row !== selected) setCursor({ row: selected, align: 'auto' });

  function select(row: number): void {
    const message = at(row);
    if (!message) return;
    if (match) setCursor({ row, align: 'auto' });
    adjust({ message: String(message.position) });
  }
  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!by) return;
    event.preventDefault();
    select(cursor.row + by);
  }

  return (
    <>
      <div className="viewer-bar">
        {children}
        <span className="muted" role="status">
          {total !== undefined && (match ? counted(total, 'match', 'matches') : counted(total, 'message'))}
        </span>
      </div>
      <ErrorNotice error={error} retry={retry} />
      {total === undefined && !error && <Loading />}
      {total === 0 && <Empty title="No message matches">Change or clear the search.</Empty>}
      {total !== undefined && total > 0 && (
        <VirtualList
          role="grid"
          aria-label="Messages"
          aria-rowcount={total}
          aria-activedescendant={at(cursor.row) && `${id}-${cursor.row}`}
          className="message-list"
          count={total}
          rowHeight={24}
          reveal={cursor}
          onRange={onRange}
          onKeyDown={onKeyDown}
        >
          {(row) => {
            const message = at(row);
            return (
              <div
                id={`${id}-${row}`}
                role="row"
                aria-rowindex={row + 1}
                aria-selected={message?.position === selected}
                onClick={() => select(row)}
              >
                {message ? <Cells message={message} /> : <span role="gridcell" aria-label="Loading" />}
              </div>
            );
          }}
        </VirtualList>
      )}
    </>
  );
}
