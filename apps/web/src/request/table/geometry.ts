// Computes row positions in the scrolling table. Browsers limit an element's height, so in a very long list each row
// gets a slot that is shorter than the row, and only the visible rows are drawn at full height.
const MAX_HEIGHT = 15_000_000;

export interface Geometry {
  readonly slot: number;
  readonly height: number;
  /** The number of rows that fit in the box, which may be fractional. */
  readonly visible: number;
  readonly topOf: (offset: number, scrollTop: number) => number;
  /** Returns the nearest scroll position at which a row is fully visible. */
  readonly scrollFor: (offset: number, scrollTop: number) => number;
}

export function geometryOf(count: number, rowHeight: number, boxHeight: number): Geometry {
  const slot = Math.min(rowHeight, Math.max(1, Math.floor(MAX_HEIGHT / count)));
  const visible = Math.min(count, Math.max(1, boxHeight / rowHeight));
  return {
    slot,
    visible,
    height: (count - visible) * slot + visible * rowHeight,
    topOf: (offset, scrollTop) => offset * rowHeight - scrollTop * (rowHeight / slot - 1),
    scrollFor: (offset, scrollTop) =>
      Math.min(offset * slot, Math.max(scrollTop, Math.ceil((offset + 1 - visible) * slot))),
  };
}
