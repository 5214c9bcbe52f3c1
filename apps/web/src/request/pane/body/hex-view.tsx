import { Fragment, type ReactNode, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { formatNumber } from '../../../ui/format.ts';
import { VirtualList } from '../../../ui/virtual-list.tsx';
import type { Span } from '../text/find.ts';
import { type Matches, markClass, spansWithin } from '../text/find.ts';

/** A large body is shown in parts of this size, because browsers limit the height of a scrolling element. */
const PART_BYTES = 2 ** 19;
/** The width in pixels that is needed to show 16 bytes per row. */
const WIDE = 600;

const asHex = (byte: number): string => `${byte.toString(16).padStart(2, '0')} `;
const asCharacter = (byte: number): string => (byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '·');

function HexRow({
  bytes,
  span: [from, to],
  width,
  found,
}: {
  bytes: Uint8Array;
  span: Span;
  width: number;
  found: Matches;
}): ReactNode {
  const matches = spansWithin(found, from, to);
  const column = (write: (byte: number) => string): ReactNode => {
    const written = (start: number, end: number): string => Array.from(bytes.subarray(start, end), write).join('');
    const marked = matches.map((match, position) => (
      <Fragment key={position}>
        {written(matches[position - 1]?.[1] ?? from, match[0])}
        <mark className={markClass(found, match)}>{written(Math.max(match[0], from), Math.min(match[1], to))}</mark>
      </Fragment>
    ));
    return [...marked, written(matches.at(-1)?.[1] ?? from, to)];
  };
  return (
    <div className="hex-row">
      <span className="muted">{from.toString(16).padStart(8, '0')}</span>
      <span style={{ width: `${width * 3}ch` }}>{column(asHex)}</span>
      <span className="muted">{column(asCharacter)}</span>
    </div>
  );
}

export function HexView({ bytes, found }: { bytes: Uint8Array; found: Matches }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(16);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry && entry.contentRect.width < WIDE ? 8 : 16));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const { current } = found;
  const matchPart = Math.floor((current?.[0] ?? 0) / PART_BYTES);
  const [chosen, setChosen] = useState({ part: matchPart, current });
  const part = current && current !== chosen.current ? matchPart : chosen.part;
  const parts = Math.ceil(bytes.length / PART_BYTES);
  const start = part * PART_BYTES;
  const end = Math.min(start + PART_BYTES, bytes.length);
  const reveal = useMemo(
    () => ({
      row: current && part === matchPart ? Math.floor((current[0] - start) / width) : 0,
      align: 'center' as const,
    }),
    [current, part, matchPart, start, width],
  );
  const turn = (label: string, to: number): ReactNode => (
    <button
      type="button"
      aria-disabled={to < 0 || to >= parts}
      onClick={() => to >= 0 && to < parts && setChosen({ part: to, current })}
    >
      {label}
    </button>
  );

  return (
    <div className="hex-view" ref={box}>
      <VirtualList
        role="group"
        aria-label="Hex dump"
        className="mono"
        count={Math.ceil((end - start) / width)}
        rowHeight={18}
        reveal={reveal}
      >
        {(row) => {
          const from = start + row * width;
          return <HexRow bytes={bytes} span={[from, Math.min(from + width, end)]} width={width} found={found} />;
        }}
      </VirtualList>
      {parts > 1 && (
        <div className="viewer-bar viewer-foot">
          <span className="muted grow">
            Part {formatNumber(part + 1)} of {formatNumber(parts)}
          </span>
          {turn('Previous part', part - 1)}
          {turn('Next part', part + 1)}
        </div>
      )}
    </div>
  );
}
