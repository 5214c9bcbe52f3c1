// Shows an HTML page as text. The service makes that text, so a person reads exactly what an agent gets.
import { type ReactNode, useMemo } from 'react';
import { Empty, ErrorNotice, Loading, ShowMore } from '../../../ui/states.tsx';
import type { Side } from '../../location/open-entry.ts';
import { type BodyPages, useBodyPages } from './pages.ts';

const PAGE_CHARACTERS = 2 ** 20;

export interface ReadableText {
  readonly query: BodyPages;
  /** The text of the pages that have loaded so far. */
  readonly text: string;
}

export function useReadableText(side: Side | undefined, isWanted: boolean): ReadableText {
  const query = useBodyPages({ side, readable: true, limit: PAGE_CHARACTERS }, isWanted);
  const text = useMemo(() => query.data?.pages.map((page) => page.text).join('') ?? '', [query.data]);
  return { query, text };
}

/** Shows `children` once there is text for them to display. */
export function ReadableFrame({ query, text, children }: ReadableText & { children: ReactNode }): ReactNode {
  if (!query.data) return query.error ? <ErrorNotice error={query.error} retry={query.refetch} /> : <Loading />;
  if (text === '')
    return <Empty title="This page has no visible text">A script may fill it in. Choose Raw to see its markup.</Empty>;
  return (
    <>
      {children}
      <ErrorNotice error={query.error} />
      {query.hasNextPage && (
        <div className="viewer-bar viewer-foot">
          <span className="muted grow">This is only the start of the text.</span>
          <ShowMore query={query} />
        </div>
      )}
    </>
  );
}
