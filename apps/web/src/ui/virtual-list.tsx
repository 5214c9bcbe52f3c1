import { useVirtualizer } from '@tanstack/react-virtual';
import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';

interface VirtualListProps extends Omit<ComponentProps<'div'>, 'children'> {
  readonly count: number;
  /** The estimated height in pixels of a row whose text does not wrap. */
  readonly rowHeight: number;
  /** The row to scroll into view whenever this object changes. */
  readonly reveal?: { readonly row: number; readonly align: 'auto' | 'center' };
  readonly onRange?: (first: number, last: number) => void;
  readonly children: (row: number) => ReactNode;
}

/** A scrolling list that renders only the visible rows. */
export function VirtualList({
  count,
  rowHeight,
  reveal,
  onRange,
  children,
  className,
  ...list
}: VirtualListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
  });
  const rows = virtualizer.getVirtualItems();
  const [first, last] = [rows[0]?.index ?? 0, rows.at(-1)?.index ?? 0];
  useEffect(() => onRange?.(first, last), [onRange, first, last]);
  useEffect(() => {
    if (reveal && reveal.row >= 0) virtualizer.scrollToIndex(reveal.row, { align: reveal.align });
  }, [virtualizer, reveal]);
  return (
    <div ref={scroller} className={`virtual-list ${className ?? ''}`} tabIndex={0} {...list}>
      <div style={{ height: virtualizer.getTotalSize(), paddingTop: rows[0]?.start }}>
        {rows.map(({ index }) => (
          <div key={index} data-index={index} ref={virtualizer.measureElement}>
            {children(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
