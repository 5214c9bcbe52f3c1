// The loading, error and empty states that all lists share.
import type { InfiniteData, UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense } from 'react';
import { hasStatus, messageOf, withoutApiAdvice } from './errors.ts';
import { formatNumber } from './format.ts';

const LabelledError = lazy(async () => ({ default: (await import('./labelled-error.tsx')).LabelledError }));

export function Loading(): ReactNode {
  return (
    <p className="state loading" role="status">
      Loading…
    </p>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="state">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

/** Shows an error in words for a user. The code that rewrites argument names is loaded only when it is needed. */
export function ErrorText({ error }: { error: Error }): ReactNode {
  const message = messageOf(error);
  if (!message.includes('`')) return <span>{message}</span>;
  return (
    <Suspense>
      <LabelledError message={message} isAboutFilter={hasStatus(error, 400) && error.code === 'bad_filter'} />
    </Suspense>
  );
}

export function ErrorNotice({ error, retry }: { error: Error | null; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  // Offer no retry for these statuses, because the same arguments would fail again.
  const canRetry = ![400, 403, 404, 422].some((status) => hasStatus(error, status));
  return (
    <div className="notice bad" role="alert">
      <ErrorText error={error} />
      {retry && canRetry && (
        <button type="button" onClick={() => void retry()}>
          Try again
        </button>
      )}
    </div>
  );
}

/** Shows the service's notes about a result, such as what it omitted or could not search. */
export function Notes({ notes }: { notes: readonly string[] | undefined }): ReactNode {
  return notes
    ?.map(withoutApiAdvice)
    .filter(Boolean)
    .map((note) => (
      <p key={note} className="note">
        {note.replaceAll('`', '')}
      </p>
    ));
}

export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorNotice error={query.error} retry={query.refetch} /> : <Loading />;
}

export type Pages<Page> = UseInfiniteQueryResult<InfiniteData<Page>>;

interface ListPage {
  readonly total: number;
  readonly items: readonly unknown[];
  readonly notes?: readonly string[];
}

interface PagedProps<Page extends ListPage> {
  readonly query: Pages<Page>;
  readonly empty: ReactNode;
  readonly children: (items: Page['items'][number][], pages: Page[]) => ReactNode;
}

export function Paged<Page extends ListPage>({ query, empty, children }: PagedProps<Page>): ReactNode {
  if (!query.data) return query.error ? <ErrorNotice error={query.error} retry={query.refetch} /> : <Loading />;
  const { pages } = query.data;
  const items = pages.flatMap((page) => page.items);
  const last = pages.at(-1);
  return (
    <>
      {items.length === 0 ? empty : children(items, pages)}
      <ErrorNotice error={query.error} />
      {items.length > 0 && (
        <div className="more">
          <span role="status">
            {formatNumber(items.length)} of {formatNumber(last?.total ?? 0)}
          </span>
          <ShowMore query={query} />
        </div>
      )}
      <Notes notes={last?.notes} />
    </>
  );
}

export function ShowMore({ query }: { query: Pages<unknown> }): ReactNode {
  if (!query.hasNextPage) return null;
  // Use `aria-disabled`, because `disabled` would make the button lose the keyboard focus while a page loads.
  return (
    <button
      type="button"
      aria-disabled={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage({ cancelRefetch: false })}
    >
      Show more
    </button>
  );
}
