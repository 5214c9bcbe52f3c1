import { listMessages } from '@harken/contract';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { api } from '../../../data/client.ts';
import { onFormSubmit } from '../../../ui/form.tsx';
import { formatTimeOfDay } from '../../../ui/format.ts';
import { QueryInput } from '../../../ui/query-input.tsx';
import { Empty } from '../../../ui/states.tsx';
import { OpenEntryContext, useOpenEntry, useUpdateDetailSearch } from '../../location/open-entry.ts';
import type { DetailSearch } from '../../location/request-search.ts';
import { BodyViewer } from '../body/viewer.tsx';
import { MessageList } from './message-list.tsx';

function OpenMessage({ position }: { position: number }): ReactNode {
  const shown = useOpenEntry();
  const adjust = useUpdateDetailSearch();
  const [reading, setReading] = useState<DetailSearch>({});
  const input = { ...shown.target, skip: position, limit: 1, length: 20_000 };
  const { items, handles } = useSuspenseQuery({
    queryKey: [listMessages.name, input],
    queryFn: () => api.call(listMessages, input),
  }).data;
  const [message] = items;
  // Use the message's own time, so that a token in it is checked against that time rather than when the socket opened.
  const asMessage = useMemo(
    () => ({ ...shown, detail: { ...shown.detail, handles, timestamp: message?.timestamp ?? shown.detail.timestamp } }),
    [shown, handles, message],
  );
  if (!message) return null;
  const { direction, type, timestamp, data, encoding, truncated, decoded } = message;
  const source = {
    part: { message: position },
    isBinary: encoding !== undefined,
    mimeType: null,
    decodedAs: decoded === undefined ? undefined : 'binary',
    whole: encoding || truncated ? undefined : (data ?? undefined),
  };
  return (
    <section className="open-message" aria-label={`Message ${position}`}>
      <header className="viewer-bar">
        <strong>Message {position}</strong>
        <span className="muted grow">
          {[direction === 'send' ? 'sent' : 'received', type, timestamp && formatTimeOfDay(timestamp)]
            .filter(Boolean)
            .join(' · ')}
        </span>
        <button type="button" aria-label="Close the message" onClick={() => adjust({ message: undefined })}>
          ✕
        </button>
      </header>
      {data ? (
        <OpenEntryContext value={asMessage}>
          <BodyViewer
            key={position}
            source={source}
            reading={reading}
            onChange={(part) => setReading({ ...reading, ...part })}
          />
        </OpenEntryContext>
      ) : (
        <Empty
          title={
            data === null ? 'The message was not captured, was too large, or has been deleted' : 'The message is empty'
          }
        />
      )}
    </section>
  );
}

export function MessagesTab(): ReactNode {
  const { search, target } = useOpenEntry();
  const adjust = useUpdateDetailSearch();
  return (
    <div className="viewer" key={target.index}>
      <MessageList match={search.find}>
        <form className="grow" onSubmit={onFormSubmit(({ text }) => adjust({ find: text('find') || undefined }))}>
          <QueryInput
            name="find"
            data-argument="match"
            aria-label="Find in messages"
            placeholder="Find text or /regex/"
            value={search.find}
          />
        </form>
      </MessageList>
      {search.message && <OpenMessage position={Number(search.message)} />}
    </div>
  );
}
