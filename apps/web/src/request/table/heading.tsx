import { TABLE_SORTS, type TableSort } from '@harken/contract';
import { type ReactNode, useRef } from 'react';
import { formatDuration } from '../../ui/format.ts';
import { Resizer } from '../../ui/resizer.tsx';
import type { Column } from './columns.tsx';
import type { Layout } from './layout.ts';
import type { Span } from './span.ts';

const reversed = (sort: TableSort): TableSort =>
  TABLE_SORTS.find((each) => each !== sort && each.replace('-', '') === sort.replace('-', '')) ?? sort;

interface HeadingProps {
  readonly column: Column;
  readonly layout: Layout;
  readonly isResizable: boolean;
  readonly span: Span | undefined;
  readonly sort: TableSort;
  readonly onSort: (sort: TableSort) => unknown;
}

export function Heading({ column, layout, isResizable, span, sort, onSort }: HeadingProps): ReactNode {
  const cell = useRef<HTMLTableCellElement>(null);
  const { id, title, sort: first } = column;
  const isSorted = first !== undefined && (sort === first || sort === reversed(first));

  /**
   * Also fixes the width of the URL column. Otherwise it would absorb the change, and the edge would not follow the
   * pointer.
   */
  function resize(width: number): void {
    const url = cell.current?.parentElement?.querySelector('.request')?.clientWidth;
    layout.resize({ ...(url && { url }), [id]: width });
  }

  return (
    <th
      ref={cell}
      className={column.className}
      aria-sort={isSorted ? (sort.startsWith('-') ? 'descending' : 'ascending') : undefined}
    >
      {first ? (
        <button
          type="button"
          title={id === 'url' ? 'Sort by path' : undefined}
          onClick={() => onSort(isSorted ? reversed(sort) : first)}
        >
          {title}
        </button>
      ) : (
        title
      )}
      {id === 'waterfall' && span && <span className="push">{formatDuration(span.length)} across</span>}
      {id !== 'waterfall' && isResizable && (
        <Resizer
          label={`Width of ${title}`}
          value={layout.widths[id] ?? column.width}
          min={40}
          max={2000}
          measure={() => cell.current?.offsetWidth ?? column.width}
          onChange={resize}
        />
      )}
    </th>
  );
}
