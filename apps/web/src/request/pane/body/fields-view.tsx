import { MAX_FORM_FIELDS } from '@harken/analyzer/forms';
import { type ReactNode, useMemo } from 'react';
import { formatNumber, formatSize } from '../../../ui/format.ts';
import { VirtualList } from '../../../ui/virtual-list.tsx';
import type { Matches } from '../text/find.ts';
import { HighlightedText } from '../text/highlighted-text.tsx';
import { type FieldList } from './fields.ts';

export function FieldsView({ list: { text, rows }, found }: { list: FieldList; found: Matches }): ReactNode {
  const { current } = found;
  const reveal = useMemo(
    () => current && { row: rows.findLastIndex(({ name }) => name[0] <= current[0]), align: 'center' as const },
    [rows, current],
  );
  return (
    <>
      <VirtualList
        role="list"
        aria-label="Fields"
        className="fields mono"
        count={rows.length}
        rowHeight={22}
        reveal={reveal}
      >
        {(position) => {
          const row = rows[position];
          if (!row) return null;
          const { type, size, fileName } = row.field;
          const about = [type?.slice(0, 100), size === 0 ? 'empty, or not captured' : size && formatSize(size)];
          return (
            <div role="listitem" className="wire-pair">
              <span>
                <HighlightedText text={text} span={row.name} found={found} />
              </span>
              <span>
                {(type ?? size) !== undefined && (
                  <span className="file">
                    {fileName && (
                      <strong>
                        <HighlightedText text={text} span={row.fileName} found={found} />{' '}
                      </strong>
                    )}
                    <small>{about.filter(Boolean).join(' · ')}</small>
                  </span>
                )}
                <HighlightedText text={text} span={row.value} found={found} />
              </span>
            </div>
          );
        }}
      </VirtualList>
      {rows.length >= MAX_FORM_FIELDS && (
        <p className="note">These are the first {formatNumber(MAX_FORM_FIELDS)} fields. The raw view has them all.</p>
      )}
    </>
  );
}
